// Where in the game a review stands, and what there is to explain there.

import type { MoveReview, ReviewView } from "../../protocol";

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

/** The person's side, in a match against the CPU. */
export const sideAgainstCpu = ({ setup }: ReviewView) =>
  setup?.kind === "twoPlayer" ? undefined : setup?.side;

/** The moments; or with none, the costliest mistakes, though they were hard to see. */
function highlightsOf(view: ReviewView): number[] {
  if (view.moments?.length) return view.moments;
  return (view.summary?.turningPoints ?? []).filter((index) => {
    const move = view.moves[index];
    return move && isError(move) && move.player === (sideAgainstCpu(view) ?? move.player);
  });
}

/** Where Next leads: to the next of those, then to the end, and from there round again. */
export function nextStop(view: ReviewView): number | null {
  const stops = highlightsOf(view).map((index) => index + 1);
  if (isAtTheEnd(view)) return stops.find((stop) => stop < view.at) ?? null;
  return stops.find((stop) => stop > view.at) ?? view.moves.length;
}

/** A move that fell short, with the lines that show why. */
export type Shortfall = NonNullable<ReviewView["lines"]> & { move: MoveReview };

export function shortfallOf(view: ReviewView): Shortfall | null {
  const move = subjectOf(view);
  const matters = move && (move.grade !== "good" || momentOf(view) > 0);
  return matters && view.lines ? { ...view.lines, move } : null;
}
