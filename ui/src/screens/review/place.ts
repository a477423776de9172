// Where in the game a review stands, and what there is to explain there.

import type { Lines, MoveReview, ReviewView } from "../../protocol";

export const isError = ({ grade }: MoveReview): boolean =>
  grade === "mistake" || grade === "blunder";

export const isAtTheEnd = ({ at, moves, tried }: ReviewView): boolean =>
  at === moves.length && tried === 0;

/** The game's move that is on the board, once it has been looked at. */
export function subjectOf(view: ReviewView): MoveReview | null {
  const move = view.tried === 0 && view.moves[view.at - 1];
  if (!move) return null;
  // A review opens at the end, where its progress, and then the result, matter more.
  const isOutshone = !view.summary || (view.ending !== null && move.fault === null);
  return isAtTheEnd(view) && isOutshone ? null : move;
}

/** Which of the moments is on the board, counted from 1; or 0 for none. */
export function momentOf({ moments, at, tried }: ReviewView): number {
  return tried === 0 && moments ? moments.indexOf(at - 1) + 1 : 0;
}

/** A move that fell short, with the lines that show why. */
export type Shortfall = Lines & { move: MoveReview };

export function shortfallOf(view: ReviewView): Shortfall | null {
  const move = subjectOf(view);
  const matters = move && (move.grade !== "good" || momentOf(view) > 0);
  return matters && view.lines ? { ...view.lines, move } : null;
}
