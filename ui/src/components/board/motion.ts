// The movements that depend on where things are, which a stylesheet cannot know.

import type { Move, Slot } from "../../protocol";
import { isMotionReduced } from "../../reduced-motion";
import { centreOf, MINI, SLOTS } from "./geometry";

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
export function travel(outline: Element, from: Move, to: Slot): void {
  travelling.cancel();
  const [start, end] = [centreOf(from), centreOf(`${to}-5`)];
  const shift = (axis: 0 | 1) => `${(100 * (start[axis] - end[axis])) / MINI}%`;
  const onCell = `translate(${shift(0)}, ${shift(1)}) scale(${1 / 3})`;
  const path = [{ transform: onCell }, { transform: onCell, offset: 0.1 }, { transform: "none" }];
  play(travelling, outline, path, 460);
}

export function pulse(boards: Element[]): void {
  const beats = [1, 1.045, 1, 1.025, 1].map((scale) => ({ scale }));
  pulsing.forEach((animation, index) => {
    if (boards[index]) play(animation, boards[index], beats, 520);
  });
}
