import { h, setText } from "../dom";
import { isMotionReduced } from "../reduced-motion";

const DURATION_MS = 600;

/** A number that runs from one value to another. With reduced motion it is there at once. */
export function countUp(
  from: number,
  to: number,
  format: (value: number) => string,
  delayMs: number,
): HTMLElement {
  const element = h("span", "count", format(to));
  if (isMotionReduced()) return element;
  // Room for the longer of the two, so that nothing moves as it runs.
  element.style.minWidth = `${Math.max(format(from).length, format(to).length)}ch`;
  let startAt: number | undefined;
  requestAnimationFrame(function step(now) {
    startAt ??= now + delayMs;
    const left = 1 - Math.min(Math.max((now - startAt) / DURATION_MS, 0), 1);
    setText(element, format(Math.round(to - (to - from) * left ** 2)));
    if (left > 0 && element.isConnected) requestAnimationFrame(step);
  });
  return element;
}
