// German. The glossary is in ../de.ts.

import type { StoryCatalogue } from "./en";

export const de: StoryCatalogue = {
  story: {
    wholeGame: "Ganze Partie",
    unfinished: "Die Partie bis hier",
    yourGists: {
      wasWinning: ({ times }) =>
        times === 1
          ? "Du standest auf Gewinn."
          : times === 2
            ? "Du standest zweimal auf Gewinn."
            : `Du standest ${times}-mal auf Gewinn.`,
      cameBack: "Du hast einen großen Rückstand aufgeholt.",
      led: ({ from }) => `Ab Zug ${from} lagst du vorn.`,
    },
    gists: {
      wasWinning: ({ times }, name) =>
        times === 1
          ? `Einmal stand ${name} auf Gewinn.`
          : `Gleich ${times}-mal stand ${name} auf Gewinn.`,
      cameBack: (_, name) => `Einen großen Rückstand hat ${name} aufgeholt.`,
      led: ({ from }, name) => `Ab Zug ${from} lag ${name} vorn.`,
    },
    close: "Am Ende war es knapp.",
    yourBest: "Dein bester Zug",
    bestMove: "Bester Zug der Partie",
    betterMove: "Ein besserer Zug",
    damage: {
      lostMatch: "Das verlor die Partie",
      turnedWinToLoss: "Das machte aus dem Sieg eine Niederlage",
      slippedAway: "Hier begann die Partie zu kippen",
      other: "Das kostete viel",
    },
    findBetter: "Finde einen besseren",
    playOnFrom: (move) => `Ab Zug ${move} ausspielen`,
    show: {
      played: "Zeig es mir",
      better: "Lösung zeigen",
      back: "Zug zeigen",
    },
  },
};
