// Mouse, touch and pen. A finger previews while it is down, and plays when it lifts.

import type { Move } from "../../protocol";
import { cellAt } from "./geometry";

interface PointerTarget {
  /** The cell under the pointer, if any. */
  point(move: Move | null): void;
  /** A click, or a finger lifting. `null` if it slid off the board. */
  tap(move: Move | null): void;
  /** A key or a screen reader pressed the cell. */
  press(move: Move): void;
  /** Whether a touch that begins now is likely an accident. */
  ignoresTouch(): boolean;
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
    } else if (finger === null && !target.ignoresTouch()) {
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
    target.tap(locate(event));
    target.point(null);
  });

  for (const type of ["pointercancel", "pointerleave"] as const) {
    board.addEventListener(type, (event) => {
      if (event.pointerId === finger) finger = null;
      if (finger === null) target.point(null);
    });
  }

  board.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (event.detail === 0 && cell) target.press(cell);
    else if (event.timeStamp - touchedAt > ECHO_MS) target.tap(cell ?? locate(event));
  });
}
