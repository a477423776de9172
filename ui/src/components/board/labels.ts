// What a screen reader says of the board.

import type { BoardView, Grid, Move, Outcome, Player, Slot, Target } from "../../protocol";
import { t } from "../../words";
import { describeBoard, describeMove, markOf, opponentOf, placeOf } from "../../words/phrases";
import { indexOf, SLOTS, slotsOf } from "./geometry";
import type { CellValue } from "./value";

/** "Board 5, top right, empty, sends O to board 3" */
export function cellLabel(
  view: BoardView,
  move: Move,
  mover: Player,
  sends?: Target,
  value?: CellValue,
): string {
  const [board, cell] = slotsOf(move);
  const owner = view.grid.marks[indexOf(move)];
  const facts = [owner ? markOf(owner) : t.board.empty];
  if (sends) {
    const rival = markOf(opponentOf(mover));
    const unforced = sends.boards.length > 0 ? t.board.frees(rival) : t.board.ends;
    facts.push(sends.forced ? t.board.sends(rival, sends.forced) : unforced);
  }
  if (value?.spoken) facts.push(value.spoken);
  if (move === view.lastMove) facts.push(t.board.lastMove);
  if (move === view.suggestion) facts.push(t.board.suggested);
  return t.board.cell(board, placeOf(cell), facts);
}

export const sidesNeeding = ({ needed }: Grid, board: Slot): Player[] =>
  (["x", "o"] as const).filter((side) => needed[side].includes(board));

/** "Board 8 is open. It would win the match for O." */
export function boardLabel(board: Slot, owner: Outcome | null, neededBy: Player[]): string {
  const stakes = neededBy.map((side) => t.goal.wouldWin(markOf(side)));
  return [describeBoard(board, owner), ...stakes].join(" ");
}

export function readLastMove({ lastMove, toMove }: BoardView): string {
  return lastMove ? describeMove(opponentOf(toMove), lastMove) : t.board.noMoves;
}

export function readBigBoard({ grid }: BoardView): string {
  return SLOTS.map((board) =>
    boardLabel(board, grid.boards[board - 1] ?? null, sidesNeeding(grid, board)),
  ).join(" ");
}
