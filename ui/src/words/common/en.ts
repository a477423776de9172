// What many screens say. Each translation of this topic begins with its language's glossary.

import type * as P from "../../protocol";
import { grammar, table } from "../grammar";

const { count } = grammar("en");

export const en = {
  common: {
    back: "Back",
    menu: "Menu",
    close: "Close",
    cancel: "Cancel",
    next: "Next",
    done: "Done",
    tryAgain: "Try again",
    fullscreen: "Fullscreen",
    exitFullscreen: "Exit fullscreen",
    you: "You",
    cpu: "CPU",
    friend: "Friend",
    online: "online",
    player: (which: number | string) => `Player ${which}`,
    versus: (first: string, second: string) => `${first} vs ${second}`,
    versusCpu: (name: string, level: string) => `vs ${name}, ${level}`,
    practice: (level: string) => `Practice, ${level}`,
    moveNumber: (number: number) => `Move ${number}`,
    moves: (n: number) => count(n, { one: "# move", other: "# moves" }),
    draws: (n: number) => count(n, { one: "# draw", other: "# draws" }),
    outOf: (done: number, total: number) => `${done} of ${total}`,
    record: (wins: number, draws: number, losses: number) =>
      [
        count(wins, { one: "# win", other: "# wins" }),
        count(draws, { one: "# draw", other: "# draws" }),
        count(losses, { one: "# loss", other: "# losses" }),
      ].join(" · "),
  },

  levels: table<P.Level, { name: string; suits: string }>({
    beginner: { name: "Beginner", suits: "For children and first games" },
    easy: { name: "Easy", suits: "For when you know the rules" },
    medium: { name: "Medium", suits: "For those who think ahead" },
    hard: { name: "Hard", suits: "For regular players" },
    expert: { name: "Expert", suits: "For strong, careful players" },
    master: { name: "Master", suits: "Full strength, for champions" },
  }),

  opponents: {
    matchMe: { label: "Match me", detail: "Plays at your strength, and grows with you" },
    anyStrength: "Any strength",
    strength: (strength: number) => `Strength ${strength}`,
    range: (min: number, max: number) => `${min} to ${max}`,
    medal: "Medal: beaten without help",
  },

  rating: {
    title: "Your rating",
    name: "rating",
    provisional: "rough rating",
    inMonth: (change: string) => `${change} in 30 days`,
    settling: "It gets more exact as you play more matches against the CPU.",
    meaning: "It shows how well you play against this game’s CPU.",
    overTime: "Your rating over time, oldest first",
    below: (value: number, level: string) => `${value}, below ${level}`,
    between: (value: number, lower: string, upper: string) =>
      `${value}, between ${lower} and ${upper}`,
    above: (value: number, level: string) => `${value}, above ${level}`,
    countsAsLoss: "For your rating, that counts as a loss.",
    restartWarning: "The moves so far are lost. For your rating, that counts as a loss.",
    show: "Show my rating",
    showDetail: "Echo plays at your strength, even if you hide it.",
  },

  rank: {
    level: (level: number) => `Level ${level}`,
    toNext: (n: number) =>
      count(n, { one: "# point to the next level", other: "# points to the next level" }),
    earned: (n: number) => count(n, { one: "+# point", other: "+# points" }),
    levelUp: "Level up!",
  },

  quick: {
    name: "Quick match",
    detail: "Starts halfway, with nobody ahead",
    dealt: "The first moves were played for you.",
  },
};

export type CommonCatalogue = typeof en;
