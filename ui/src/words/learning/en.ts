// The English words for the menu's card and for rounds, whose shape every other language must have.

import { grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  nextStep: {
    unfinished: "Carry on with your match",
    startLesson: "Start the lesson",
    moment: "Your last match turned here",
    momentDetail: "Can you find the better move?",
    tryIt: "Try it",
    practise: "Practise it",
    linkDetail: "Anywhere, from one link",
    links: (n: number) => count(n, { one: "# match", other: "# matches" }),
  },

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

export type LearningCatalogue = typeof en;
