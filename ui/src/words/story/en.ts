// The English words for a review's story, whose shape every other language must have.

import type { Gist } from "../../protocol";
import { facts } from "../grammar";

type SidesGist = Exclude<Gist, { kind: "close" }>;

export const en = {
  story: {
    wholeGame: "Whole match",
    unfinished: "The match so far",
    yourGists: facts<SidesGist>({
      wasWinning: ({ times }) =>
        times === 1
          ? "You were winning."
          : times === 2
            ? "You were winning twice."
            : `You were winning ${times} times.`,
      cameBack: "You came back from far behind.",
      led: ({ from }) => `From move ${from} on, you were ahead.`,
    }),
    gists: facts<SidesGist, [name: string]>({
      wasWinning: ({ times }, name) =>
        times === 1
          ? `At one point, ${name} was winning.`
          : `In this match, ${name} was winning ${times} times.`,
      cameBack: (_, name) => `From far behind, ${name} came back.`,
      led: ({ from }, name) => `From move ${from} on, ${name} was ahead.`,
    }),
    close: "It was close at the end.",
    yourBest: "Your best move",
    bestMove: "Best move of the match",
    betterMove: "A better move",
    damage: {
      lostMatch: "This lost the match",
      turnedWinToLoss: "This turned a win into a loss",
      slippedAway: "Here the match began to slip away",
      other: "This was a costly mistake",
    },
    findBetter: "Find a better move",
    playOnFrom: (move: number) => `Play from move ${move}`,
    show: {
      played: "Show me",
      better: "Show answer",
      back: "Show the move",
    },
  },
};

export type StoryCatalogue = typeof en;
