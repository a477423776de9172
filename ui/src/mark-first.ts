// A move changes much of the page, which can take a slow device several frames to paint.
// So the mark that a player is waiting for gets a frame of its own, and the rest follows.

import type { Frame, Move, Player } from "./protocol";

let awaited: { move: Move; show(side: Player): void } | null = null;

/** Calls `show` ahead of the next frame, if that frame makes this move and no other. */
export function awaitMark(move: Move, show: (side: Player) => void): void {
  awaited = { move, show };
}

/** Wraps `draw`, which still gets every frame, in order. */
export function markFirst(draw: (frame: Frame) => void): (frame: Frame) => void {
  let held: Frame | null = null;

  function release(): void {
    const frame = held;
    held = null;
    if (frame) draw(frame);
  }

  // Input must never act on the position before the mark.
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, release, true);

  return (frame) => {
    const mark = awaited;
    awaited = null;
    release();
    held = frame;
    const [placed, reply] = frame.cues.filter((cue) => cue.kind === "placed");
    if (mark && placed?.move === mark.move && !reply) {
      mark.show(placed.player);
      // The first callback comes before the paint.
      requestAnimationFrame(() => requestAnimationFrame(release));
    } else {
      release();
    }
  };
}
