// Mouse, touch and pen. A finger previews while it rests, and plays when it lifts.

import type { Move } from "../../protocol";
import { cellUnder } from "./geometry";

/** Each `at` is its event's own time, which a busy page does not stretch. */
interface PointerTarget {
  /** The cell under the pointer, if any. */
  point(move: Move | null): void;
  /** A click, or a finger lifting. `null` if it slid off the board. */
  tap(move: Move | null, at: number): void;
  /** A key or a screen reader pressed the cell. */
  press(move: Move, at: number): void;
  /** Whether a touch that begins then is likely an accident. */
  ignoresTouch(at: number): boolean;
}

/** A shorter touch is a plain tap, whose preview would only flicker and hold up its mark. */
const REST_MS = 120;
/** How long after a touch the browser may still send a click for it. */
const ECHO_MS = 700;

export function cellOf(target: EventTarget | null): Move | undefined {
  return target instanceof HTMLElement ? (target.dataset.move as Move | undefined) : undefined;
}

export function followPointer(board: HTMLElement, target: PointerTarget): void {
  let finger: { id: number; on: Move | null; timer: number } | null = null;
  let touchedAt = Number.NEGATIVE_INFINITY;

  function locate({ clientX, clientY }: MouseEvent): Move | null {
    const { left, top, width, height } = board.getBoundingClientRect();
    return cellUnder([(100 * (clientX - left)) / width, (100 * (clientY - top)) / height]);
  }

  function lift(): void {
    clearTimeout(finger?.timer);
    finger = null;
  }

  board.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") {
      touchedAt = Number.NEGATIVE_INFINITY;
    } else if (!finger && !target.ignoresTouch(event.timeStamp)) {
      const on = locate(event);
      finger = { id: event.pointerId, on, timer: setTimeout(target.point, REST_MS, on) };
    }
  });

  board.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") target.point(locate(event));
    if (event.pointerId !== finger?.id || locate(event) === finger.on) return;
    clearTimeout(finger.timer);
    finger.on = locate(event);
    target.point(finger.on);
  });

  board.addEventListener("pointerup", (event) => {
    if (event.pointerType !== "mouse") touchedAt = event.timeStamp;
    if (event.pointerId !== finger?.id) return;
    lift();
    target.tap(locate(event), event.timeStamp);
    target.point(null);
  });

  // Or the browser would look for gestures, and act out a mouse, before it painted the mark.
  board.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault());

  for (const type of ["pointercancel", "pointerleave"] as const) {
    board.addEventListener(type, (event) => {
      if (event.pointerId === finger?.id) lift();
      if (!finger) target.point(null);
    });
  }

  board.addEventListener("click", (event) => {
    const [cell, at] = [cellOf(event.target), event.timeStamp];
    if (event.detail === 0 && cell) target.press(cell, at);
    else if (at - touchedAt > ECHO_MS) target.tap(cell ?? locate(event), at);
  });
}
