// The menu, with its card and today's puzzles.

import type * as P from "../../protocol";
import { grammar, table } from "../grammar";

const { count } = grammar("en");

export const en = {
  menu: {
    resume: "Resume",
    playCpu: "Play vs CPU",
    withSide: (facts: string, mark: string) => `${facts} · you are ${mark}`,
    cpuOptions: "Choose difficulty and side",
    twoPlayer: "2 Player",
    onThisDevice: "On this device",
    twoPlayerOptions: "Choose players and options",
    unfinished: "You have an unfinished match",
    newMatch: "New match",
    replaces: "A new match replaces it.",
    pages: {
      links: "Play a friend",
      puzzles: "Puzzles",
      analyse: "Analyse",
      history: "History",
      statistics: "Statistics",
    },
    yourMove: "Your move",
    news: table<P.FriendsNews, (name: string) => string>({
      ready: (name) => `${name} is ready to play`,
      moved: (name) => `${name} has moved`,
      offersDraw: (name) => `${name} offers a draw`,
      ended: (name) => `The match with ${name} is over`,
      wantsRematch: (name) => `${name} wants a rematch`,
    }),
  },

  nextStep: {
    unfinished: "Carry on with your match",
    startLesson: "Start the lesson",
    moment: "One move changed your last match",
    momentDetail: "Can you find the better move?",
    tryIt: "Try it",
    practise: "Practise with puzzles",
    linkDetail: "Send a link to play",
    links: (n: number) => count(n, { one: "# match", other: "# matches" }),
  },

  dailies: {
    title: "Today’s puzzles",
    three: "Easy, medium, hard",
    solved: (solved: number, total: number) => `${solved} of ${total} solved`,
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    week: (days: number) => `This week: ${days} of 7 days`,
    rule: "Solve one a day. A full week earns a stamp.",
    stamps: (count: number) => `Stamps: ${count}`,
  },
};

export type MenuCatalogue = typeof en;
