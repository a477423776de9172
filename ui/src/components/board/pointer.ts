// Mouse, touch and pen. A finger previews while it is down, and plays when it lifts.

import type { Move } from "../../protocol";
import { cellAt } from "./geometry";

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

/** How long after a touch the browser may still send a click for it. */
const ECHO_MS = 700;

export function cellOf(target: EventTarget | null): Move | undefined {
  return target instanceof HTMLElement ? (target.dataset.move as Move | undefined) : undefined;
}

export function followPointer(board: HTMLElement, target: PointerTarget): void {
  let finger: number | null = null;
  let touchedAt = Number.NEGATIVE_INFINITY;

  /** Gutters belong to the nearest cell. */
  function locate({ clientX, clientY }: MouseEvent): Move | null {
    const box = board.getBoundingClientRect();
    const [row, column] = [(clientY - box.top) / box.height, (clientX - box.left) / box.width];
    if (Math.min(row, column) < 0 || Math.max(row, column) > 1) return null;
    return cellOf(document.elementFromPoint(clientX, clientY)) ?? cellAt(row * 9, column * 9);
  }

  board.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") {
      touchedAt = Number.NEGATIVE_INFINITY;
    } else if (finger === null && !target.ignoresTouch(event.timeStamp)) {
      finger = event.pointerId;
      target.point(locate(event));
    }
  });

  board.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" || event.pointerId === finger) target.point(locate(event));
  });

  board.addEventListener("pointerup", (event) => {
    if (event.pointerType !== "mouse") touchedAt = event.timeStamp;
    if (event.pointerId !== finger) return;
    finger = null;
    target.tap(locate(event), event.timeStamp);
    target.point(null);
  });

  for (const type of ["pointercancel", "pointerleave"] as const) {
    board.addEventListener(type, (event) => {
      if (event.pointerId === finger) finger = null;
      if (finger === null) target.point(null);
    });
  }

  board.addEventListener("click", (event) => {
    const [cell, at] = [cellOf(event.target), event.timeStamp];
    if (event.detail === 0 && cell) target.press(cell, at);
    else if (at - touchedAt > ECHO_MS) target.tap(cell ?? locate(event), at);
  });
}
