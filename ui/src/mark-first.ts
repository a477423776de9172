// A move changes much of the page, which can take a slow device several frames to paint.
// So the mark that a player is waiting for gets a frame of its own, and the rest follows.

import type { Frame, Move } from "./protocol";

let awaited: { move: Move; show(): void } | null = null;

/** Calls `show` ahead of the next frame, if that frame makes this move. */
export function awaitMark(move: Move, show: () => void): void {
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

  return (frame) => {
    const mark = awaited;
    awaited = null;
    release();
    held = frame;
    if (mark && frame.cues.some((cue) => cue.kind === "placed" && cue.move === mark.move)) {
      mark.show();
      // The first callback comes before the paint.
      requestAnimationFrame(() => requestAnimationFrame(release));
    } else {
      release();
    }
  };
}
