// Spanish. The glossary is in ../es.ts.

import type { StoryCatalogue } from "./en";

export const es: StoryCatalogue = {
  story: {
    wholeGame: "Toda la partida",
    unfinished: "La partida hasta aquí",
    yourGists: {
      wasWinning: ({ times }) =>
        times === 1
          ? "Ibas ganando."
          : times === 2
            ? "Ibas ganando dos veces."
            : `Ibas ganando ${times} veces.`,
      cameBack: "Remontaste desde muy atrás.",
      led: ({ from }) => `Desde la jugada ${from} ibas por delante.`,
    },
    gists: {
      wasWinning: ({ times }, name) =>
        times === 1
          ? `Hubo un momento en que ${name} iba ganando.`
          : `Hubo ${times} momentos en que ${name} iba ganando.`,
      cameBack: (_, name) => `Desde muy atrás, ${name} remontó.`,
      led: ({ from }, name) => `Desde la jugada ${from}, ${name} iba por delante.`,
    },
    close: "Al final estaba igualada.",
    yourBest: "Tu mejor jugada",
    bestMove: "Su mejor jugada",
    betterMove: "Una jugada mejor",
    damage: {
      lostMatch: "Esto perdió la partida",
      turnedWinToLoss: "Esto cambió una victoria por una derrota",
      slippedAway: "Aquí empezó a escaparse la partida",
      other: "Esto costó caro",
    },
    findBetter: "Busca una mejor",
    playOnFrom: (move) => `Jugar desde la jugada ${move}`,
    show: {
      played: "Muéstrame",
      better: "Ver la respuesta",
      back: "Ver la jugada",
    },
  },
};
