// The movements that depend on where things are, which a stylesheet cannot know.

import { isMotionReduced } from "../../reduced-motion";
import { SLOTS } from "./geometry";

// WebKit never frees an animation that a script has made, so the same few are played again.
const travelling = new Animation();
const pulsing = SLOTS.map(() => new Animation());

function play(animation: Animation, element: Element, keyframes: Keyframe[], duration: number) {
  if (isMotionReduced()) return;
  const timing = { duration, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)" };
  animation.effect = new KeyframeEffect(element, keyframes, timing);
  animation.currentTime = 0;
  animation.play();
}

/** The outline leaves the cell that was played for the board that it names: the rule, shown. */
export function travel(outline: Element, from: Element): void {
  travelling.cancel();
  const [start, end] = [from.getBoundingClientRect(), outline.getBoundingClientRect()];
  const across = start.left + start.width / 2 - (end.left + end.width / 2);
  const down = start.top + start.height / 2 - (end.top + end.height / 2);
  const onCell = `translate(${across}px, ${down}px) scale(${start.width / end.width})`;
  const path = [{ transform: onCell }, { transform: onCell, offset: 0.1 }, { transform: "none" }];
  play(travelling, outline, path, 460);
}

export function pulse(boards: Element[]): void {
  const beats = [1, 1.045, 1, 1.025, 1].map((scale) => ({ scale }));
  pulsing.forEach((animation, index) => {
    if (boards[index]) play(animation, boards[index], beats, 520);
  });
}
