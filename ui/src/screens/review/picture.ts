// What a review's board shows. Whatever it lights, the comment beside it mentions.

import { slotsOf } from "../../components/board/geometry";
import { boardAfter } from "../../components/board/playback";
import type { BoardView, Highlight, Ply, ReviewView } from "../../protocol";
import { type Shortfall, subjectOf } from "./place";

export type LineName = "played" | "better";

export interface Picture {
  board: BoardView;
  /** The line to draw over it. */
  plies: Ply[];
  /** How many of those moves the board shows the results of. */
  played: number;
}

const UNLIT: Highlight = { cells: [], boards: [] };

export function plainPicture(view: ReviewView): Picture {
  const subject = subjectOf(view);
  const hasReason = subject ? subject.best === subject.played : view.advice !== null;
  const board = {
    ...view.board,
    highlight: hasReason ? view.board.highlight : UNLIT,
    suggestion: subject || view.advice ? view.board.suggestion : null,
  };
  return { board, plies: [], played: 0 };
}

/** The whole of a line at once, on the position that it starts from. */
export function stillPicture(now: BoardView, shortfall: Shortfall, name: LineName): Picture {
  const { move, before, [name]: plies } = shortfall;
  // After the first move, arrows say where each player is sent.
  const target =
    name === "played" && plies.length === 1 ? now.target : { ...now.target, boards: [] };
  const board = { ...now, target, highlight: highlightOf(shortfall, name) };
  if (name === "played") {
    // A board that the move wins stays open, or its large mark would hide the cells in question.
    const grid = { ...before, marks: now.grid.marks };
    return { board: { ...board, grid }, plies, played: 0 };
  }
  const choices = now.choices.filter((choice) => choice.move === move.best);
  const earlier = { grid: before, toMove: move.player, lastMove: null, suggestion: move.best };
  return { board: { ...board, ...earlier, choices }, plies, played: 0 };
}

/** The position once `played` moves of a line have been made. */
export function movingPicture(
  now: BoardView,
  shortfall: Shortfall,
  name: LineName,
  played: number,
): Picture {
  const plies = shortfall[name].slice(0, played);
  const board = {
    ...boardAfter({ ...now, grid: shortfall.before, toMove: shortfall.move.player }, plies),
    highlight: { cells: [], boards: highlightOf(shortfall, name).boards },
  };
  return { board, plies, played };
}

/** What the sentence names, and the boards that the line closes. Its own cells wear numbers. */
function highlightOf({ move, ...lines }: Shortfall, name: LineName): Highlight {
  const { cells, boards } = name === "played" ? move.faultHighlight : move.reasonHighlight;
  const closed = lines[name].flatMap((ply) => (ply.closes ? slotsOf(ply.move)[0] : []));
  return {
    cells: cells.filter((cell) => !lines[name].some((ply) => ply.move === cell)),
    boards: [...boards, ...closed],
  };
}
