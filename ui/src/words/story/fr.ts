// French. The glossary is in ../fr.ts.

import type { StoryCatalogue } from "./en";

export const fr: StoryCatalogue = {
  story: {
    wholeGame: "Toute la partie",
    unfinished: "La partie jusqu’ici",
    yourGists: {
      wasWinning: ({ times }) =>
        times === 1
          ? "Tu étais en train de gagner."
          : times === 2
            ? "Tu as été deux fois en train de gagner."
            : `Tu as été ${times} fois en train de gagner.`,
      cameBack: "Tu reviens de loin.",
      led: ({ from }) => `Dès le coup ${from}, tu menais.`,
    },
    gists: {
      wasWinning: ({ times }, name) =>
        times === 1
          ? `À un moment, ${name} était en train de gagner.`
          : `À ${times} moments, ${name} était en train de gagner.`,
      cameBack: (_, name) => `Après un gros retard, ${name} a fait une remontée.`,
      led: ({ from }, name) => `Dès le coup ${from}, ${name} menait.`,
    },
    close: "C’était serré à la fin.",
    yourBest: "Ton meilleur coup",
    bestMove: "Son meilleur coup",
    betterMove: "Un meilleur coup",
    damage: {
      lostMatch: "Ce coup a perdu la partie",
      turnedWinToLoss: "Ce coup a changé une victoire en défaite",
      slippedAway: "Ici, la partie a commencé à basculer",
      other: "Ce coup a coûté cher",
    },
    findBetter: "Trouve mieux",
    playOnFrom: (move) => `Jouer depuis le coup ${move}`,
    show: {
      played: "Montre-moi",
      better: "Voir la réponse",
      back: "Revoir le coup",
    },
  },
};
