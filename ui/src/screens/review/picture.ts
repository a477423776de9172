// What a review's board shows of a line. Whatever it lights, the words beside it mention.

import { slotsOf } from "../../components/board/geometry";
import { boardAfter } from "../../components/board/playback";
import type { BoardView, LitLine, Ply } from "../../protocol";

export type LineName = "played" | "better";

export interface Picture {
  board: BoardView;
  /** The line to draw over it. */
  plies: Ply[];
  /** How many of those moves the board shows the results of. */
  played: number;
}

function startOf(now: BoardView, { before, plies, highlight }: LitLine): BoardView {
  const toMove = plies[0]?.player ?? now.toMove;
  return { ...boardAfter({ ...now, grid: before, toMove }, []), highlight };
}

/** The first `length` moves of a line at once, on the position that it starts from. */
export function stillPicture(now: BoardView, line: LitLine, length: number): Picture {
  const plies = line.plies.slice(0, length);
  const cells = line.highlight.cells.filter((cell) => plies.every(({ move }) => move !== cell));
  // The flags are those that the moves leave, short of the end of the match.
  const { needed } = plies.filter(({ outcome }) => !outcome).at(-1)?.grid ?? line.before;
  const [grid, highlight] = [
    { ...line.before, needed },
    { ...line.highlight, cells },
  ];
  const board = { ...startOf(now, line), grid, highlight };
  return { board, plies, played: 0 };
}

/** The position once `played` moves of a line have been made. */
export function movingPicture(now: BoardView, line: LitLine, played: number): Picture {
  const plies = line.plies.slice(0, played);
  const highlight = { cells: [], boards: line.highlight.boards };
  return { board: { ...boardAfter(startOf(now, line), plies), highlight }, plies, played };
}

/** A story says in words which board would win the match, and has none to explain other flags. */
export const unflagged = (board: BoardView): BoardView => ({
  ...board,
  grid: { ...board.grid, needed: { x: [], o: [] } },
});

/** The boards that a line closes, which its legend names. */
export const closedBy = (plies: Ply[]) =>
  plies.flatMap((ply) => (ply.closes ? slotsOf(ply.move)[0] : []));
