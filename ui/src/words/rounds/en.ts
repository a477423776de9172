// Rounds of puzzles.

import { grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  rounds: {
    rated: "Picked for me",
    ratedDetail: "A short round, at your strength",
    rating: "Puzzle rating",
    provisional: "still rough",
    again: "Ones I missed",
    waiting: (n: number) =>
      count(n, { one: "# puzzle to try again", other: "# puzzles to try again" }),
    themes: "Themes",
    moment: "Your last match",
    draw: (mark: string) => `Help ${mark} get a draw`,
    best: (mark: string) => `Find ${mark}’s best move`,
    firstTries: (solved: number, total: number) => `${solved} of ${total} on the first try.`,
    lessonDone: "Lesson done!",
    faults: (times: number, of: number) => `${times} of ${of} recent mistakes`,
  },
};

export type RoundsCatalogue = typeof en;
