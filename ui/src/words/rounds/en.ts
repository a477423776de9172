// Rounds of puzzles.

import { grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  rounds: {
    rated: "At my strength",
    ratedDetail: "A short round, picked for you",
    rating: "Puzzle rating",
    provisional: "provisional",
    again: "Another try",
    waiting: (n: number) =>
      count(n, { one: "# position to try again", other: "# positions to try again" }),
    themes: "Themes",
    moment: "Your last match",
    draw: (mark: string) => `Save a draw as ${mark}`,
    best: (mark: string) => `Find the best move for ${mark}`,
    firstTries: (solved: number, total: number) => `${solved} of ${total} at the first try.`,
    lessonDone: "Lesson done!",
    faults: (times: number, of: number) => `${times} of ${of} recent mistakes`,
  },
};

export type RoundsCatalogue = typeof en;
