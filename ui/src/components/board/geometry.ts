// Where things are on the grid. Boards and cells are numbered 1 to 9 in reading order.

import type { Move, Slot } from "../../protocol";

export const SLOTS: Slot[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const rowOf = (slot: Slot): number => Math.floor((slot - 1) / 3);
export const columnOf = (slot: Slot): number => (slot - 1) % 3;

export function slotsOf(move: Move): [board: Slot, cell: Slot] {
  return [Number(move[0]), Number(move[2])];
}

/** A cell's place in a grid's marks. */
export function indexOf(move: Move): number {
  const [board, cell] = slotsOf(move);
  return (board - 1) * 9 + cell - 1;
}

/** The cell at a row and column of the whole grid, each 0 to 8; or the nearest on its edge. */
function cellAt(row: number, column: number): Move {
  const clamp = (n: number) => Math.min(8, Math.max(0, Math.floor(n)));
  const [y, x] = [clamp(row), clamp(column)];
  const slot = (down: number, across: number) => 3 * Math.floor(down) + Math.floor(across) + 1;
  return `${slot(y / 3, x / 3)}-${slot(y % 3, x % 3)}`;
}

/** In hundredths of the board's width, as are the lengths below. */
export type Point = [x: number, y: number];

/** That of board.css. */
const GAP = 1.8;
export const MINI = (100 - 2 * GAP) / 3;
export const CELL = MINI / 3;

export function centreOf(move: Move): Point {
  const [board, cell] = slotsOf(move);
  const along = (of: typeof rowOf) => of(board) * (MINI + GAP) + (of(cell) + 0.5) * CELL;
  return [along(columnOf), along(rowOf)];
}

/** The top left corner of the board that a point is in. */
export function cornerOf([x, y]: Point): Point {
  return [x - (x % (MINI + GAP)), y - (y % (MINI + GAP))];
}

/** Gutters belong to the nearest cell. */
export function cellUnder([x, y]: Point): Move | null {
  if (Math.min(x, y) < 0 || Math.max(x, y) > 100) return null;
  const along = (length: number) => {
    const board = Math.floor((length + GAP / 2) / (MINI + GAP));
    return 3 * board + Math.min(2, Math.max(0, (length - board * (MINI + GAP)) / CELL));
  };
  return cellAt(along(y), along(x));
}

export function stepFrom(move: Move, down: number, across: number): Move {
  const [board, cell] = slotsOf(move);
  return cellAt(
    3 * rowOf(board) + rowOf(cell) + down,
    3 * columnOf(board) + columnOf(cell) + across,
  );
}

/** The points of a stroke through a line of boards, each `size` wide and `step` apart. */
export function strikeThrough([first = 1, , last = 1]: Slot[], size: number, step: number): string {
  const overshoot = 0.16;
  const end = (near: Slot, far: Slot) =>
    [columnOf, rowOf].map((of) => size / 2 + step * (of(near) + overshoot * (of(near) - of(far))));
  return `${end(first, last)} ${end(last, first)}`;
}
