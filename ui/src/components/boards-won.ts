// The big board in small: the boards that one side has won, and rings on those that it needs.

import "./boards-won.css";
import { drawing, set, svg } from "../dom";
import type { Grid, Player, Slot } from "../protocol";
import { columnOf, rowOf, SLOTS } from "./board/geometry";

const squares = (boards: Slot[]) =>
  boards.map((board) => `M${2 + 10 * columnOf(board)} ${2 + 10 * rowOf(board)}h6v6h-6z`).join("");

export function boardsWon() {
  const [rest, won, needed] = [svg("path", "rest"), svg("path", "won"), svg("path", "needed")];

  function update(grid: Grid, side: Player): void {
    const isWon = (board: Slot) => grid.boards[board - 1] === side;
    const isNeeded = (board: Slot) => grid.needed[side].includes(board);
    set(won, { d: squares(SLOTS.filter(isWon)) });
    set(needed, { d: squares(SLOTS.filter(isNeeded)) });
    set(rest, { d: squares(SLOTS.filter((board) => !isWon(board) && !isNeeded(board))) });
  }

  return { root: drawing("boards-won", "0 0 30 30", rest, won, needed), update };
}
