// German. The glossary is in ../de.ts.

import { grammar } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count } = grammar("de");

export const de: CoachCatalogue = {
  reasons: {
    winsMatch: "Gewinnt die Partie.",
    forcesWin: ({ moves }) => count(moves, { other: "Erzwingt den Sieg in höchstens # Zügen." }),
    onlyMove: "Das ist der einzige erlaubte Zug.",
    onlyDefence: (_, rival) => `Nach jedem anderen Zug kann ${rival} den Sieg erzwingen.`,
    fightsOn: (_, rival) =>
      `${rival} kann den Sieg ohnehin erzwingen, aber dieser Zug hält dagegen.`,
    holdsDraw: "Hält das Remis.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Gewinnt Brett ${board}; Brett ${target} brächte nun den Sieg.`,
    winsBoardSafely: ({ board }, rival) =>
      `Gewinnt Brett ${board} und schickt ${rival} dorthin, wo nichts zu holen ist.`,
    winsBoard: ({ board }) => `Gewinnt Brett ${board}.`,
    blocksBoard: ({ board }, rival) => `Blockiert die Reihe von ${rival} auf Brett ${board}.`,
    setsUpLine: ({ board }) => `Bereitet eine Reihe auf Brett ${board} vor.`,
    safeSend: ({ to }, rival) => `Schickt ${rival} auf Brett ${to}, wo nichts zu holen ist.`,
    avoidsFreeMove: ({ to }, rival) => `Hält ${rival} auf Brett ${to}, ohne freie Wahl.`,
    noCrispReason: "Sieht am stärksten aus, ohne einfachen Grund.",
  },

  faults: {
    missedWin: ({ moves }) =>
      count(moves, {
        one: "Verpasst einen Zug, der die Partie gewinnt.",
        other: "Verpasst einen erzwungenen Sieg in höchstens # Zügen.",
      }),
    allowsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Lässt ${rival} die Partie sofort gewinnen.`,
        other: `Lässt ${rival} den Sieg in höchstens # Zügen erzwingen.`,
      }),
    givesBoard: ({ board }, rival) => `Lässt ${rival} Brett ${board} gewinnen.`,
    givesFreeMove: ({ board }, rival) =>
      `Gibt ${rival} freie Wahl: Brett ${board} ist geschlossen.`,
    missedBoard: ({ board }) => `Verpasst die Chance, Brett ${board} zu gewinnen.`,
    missedBlock: ({ board }, rival) => `Lässt die Reihe von ${rival} auf Brett ${board} offen.`,
    noCrispFault: "Ein anderer Zug war stärker; einen einfachen Grund gibt es nicht.",
  },

  ideas: {
    win: ({ moves }) => count(moves, { one: "Du kannst die Partie sofort gewinnen.", other: "Du kannst den Sieg in höchstens # Zügen erzwingen." }),
    onlyMove: "Es gibt nur einen erlaubten Zug.",
    defend: (_, rival) => `Vorsicht: Nur ein Zug hindert ${rival} daran, den Sieg zu erzwingen.`,
    winBoard: ({ board }) => `Suche einen Weg, Brett ${board} zu gewinnen.`,
    block: ({ board }, rival) => `Achte auf die Reihe von ${rival} auf Brett ${board}.`,
    setUp: ({ board }) => `Bereite eine Reihe auf Brett ${board} vor.`,
    sendSafely: (_, rival) => `Schicke ${rival} dorthin, wo nichts zu holen ist.`,
    avoidFreeMove: (_, rival) => `Gib ${rival} keine freie Wahl.`,
    compare: (_, rival) => `Vergleiche die zwei markierten Felder: Wohin schicken sie ${rival}?`,
  },
};
