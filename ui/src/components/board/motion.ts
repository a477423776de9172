// The movements that depend on where things are, which a stylesheet cannot know.

function play(element: Element, keyframes: Keyframe[], duration: number): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate(keyframes, { duration, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)" });
}

/** The outline leaves the cell that was played for the board that it names: the rule, shown. */
export function travel(outline: Element, from: Element): void {
  for (const running of outline.getAnimations()) running.cancel();
  const [start, end] = [from.getBoundingClientRect(), outline.getBoundingClientRect()];
  const across = start.left + start.width / 2 - (end.left + end.width / 2);
  const down = start.top + start.height / 2 - (end.top + end.height / 2);
  const onCell = `translate(${across}px, ${down}px) scale(${start.width / end.width})`;
  play(
    outline,
    [{ transform: onCell }, { transform: onCell, offset: 0.1 }, { transform: "none" }],
    460,
  );
}

export function pulse(element: Element): void {
  play(
    element,
    [{ scale: 1 }, { scale: 1.045 }, { scale: 1 }, { scale: 1.025 }, { scale: 1 }],
    520,
  );
}
