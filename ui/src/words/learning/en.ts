// The English words for the menu's card and for rounds, whose shape every other language must have.

import { grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  nextStep: {
    next: "Next for you",
    unfinished: "Carry on with your match",
    rules: (number: number, total: number) => `The rules, lesson ${number} of ${total}`,
    startLesson: "Start the lesson",
    moment: "Your last match turned here",
    momentDetail: "Can you find the better move?",
    tryIt: "Try it",
    practise: "Practise it",
    rated: "A few puzzles for you",
    ratedDetail: "Not too easy, and not too hard",
    start: "Start",
    match: "Ready for a match?",
    level: (level: string) => `Ready for ${level}?`,
    startMatch: "Start the match",
    week: (solved: string) => `This week: ${solved}`,
    linkDetail: "Anywhere, from one link",
    links: (n: number) => count(n, { one: "# match", other: "# matches" }),
  },

  rounds: {
    rated: "At my strength",
    ratedDetail: "A short round, picked for you",
    rating: "Puzzle rating",
    provisional: "provisional",
    due: "Another try",
    dueDetail: (n: number) =>
      count(n, {
        one: "# position that you missed is back",
        other: "# positions that you missed are back",
      }),
    earlier: "Earlier this week",
    sets: "Win the match",
    themes: "Themes",
    moment: "Your last match",
    draw: (mark: string) => `Save a draw as ${mark}`,
    best: (mark: string) => `Find the best move for ${mark}`,
    firstTries: (solved: number, total: number) => `${solved} of ${total} at the first try.`,
    strategy: "One idea in each: watch it, and then find it three times.",
    lessonDone: "Lesson done!",
    toPuzzles: "Next come puzzles on this idea.",
    faults: (times: number, of: number) => `${times} of ${of} recent mistakes`,
  },
};

export type LearningCatalogue = typeof en;
