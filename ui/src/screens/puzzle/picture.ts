// What a puzzle's board shows: the position, or a line on the position that it starts from.

import { boardAfter } from "../../components/board/playback";
import type { PuzzleView } from "../../protocol";
import type { Picture } from "../review/picture";

/** `watched` is how many of the line's moves have been played out, if it is being watched. */
export function pictureOf(
  { board, line, side, status }: PuzzleView,
  watched: number | null,
): Picture {
  if (!line) return { board, plies: [], played: 0 };
  const start = { ...board, grid: line.before, toMove: side };
  if (watched !== null) {
    const plies = line.plies.slice(0, watched);
    return { board: boardAfter(start, plies), plies, played: watched };
  }
  if (status.kind === "example") return { board, plies: line.plies, played: 0 };
  // A board that the line wins stays open, or its large mark would hide the moves.
  const grid = { ...line.before, marks: board.grid.marks };
  return { board: { ...boardAfter(start, []), grid }, plies: line.plies, played: 0 };
}
