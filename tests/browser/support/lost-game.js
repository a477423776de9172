// A game for the tests of review.

/** X loses, with a win in hand at move 47. */
export const LOST = [
  "1-1 1-4 4-6 6-9 9-2 2-3 3-3 3-1 1-8 8-8 8-3 3-7 7-6 6-1 1-9 9-4 4-8 8-9 9-1 1-7 7-5 5-8 8-7 7-2",
  "2-1 1-5 5-7 7-3 3-2 2-9 9-3 3-4 4-4 4-5 5-5 5-3 7-4 4-2 2-8 8-5 5-4 4-1 1-6 6-5 5-1 1-3 4-7 2-6",
].flatMap((moves) => moves.split(" "));
/** In place of that move. */
export const DRAWING_MOVE = "2-6";
