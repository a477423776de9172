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
    oneOfSeveral: "Das ist einer von mehreren etwa gleich guten Zügen.",
    makesTwoThreats: ({ first, second }) =>
      `Schafft zwei Wege zum Sieg: Brett ${first} oder Brett ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Führt zum Gewinn von Brett ${board}; dann fehlt nur noch Brett ${target}.`,
    leadsToBoard: ({ board }) => `Führt im nächsten Zug zum Gewinn von Brett ${board}.`,
    earnsFreeMove: ({ board }) => `Führt über das geschlossene Brett ${board} zu freier Wahl.`,
    traps: ({ board }, rival) =>
      `Stellt eine Falle: Auf Brett ${board} verschenkt ${rival} mit jedem Feld ein Brett oder freie Wahl.`,
    takesSafeCells: ({ board }, rival) =>
      `Bedroht Brett ${board}; so wird Feld ${board} der anderen Bretter für ${rival} gefährlich.`,
    sacrifices: ({ board, gain }) => `Opfert Brett ${board}, um Brett ${gain} zu gewinnen.`,
    blocksLastLine: ({ board }, rival) =>
      `Nimmt ${rival} auf Brett ${board} die letzte Chance auf drei Bretter in einer Reihe.`,
    stopsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Hindert ${rival} daran, die Partie sofort zu gewinnen.`,
        other: `Lässt ${rival} keinen erzwungenen Sieg in höchstens # Zügen.`,
      }),
    keepsBoard: ({ board }, rival) => `Hindert ${rival} vorerst daran, Brett ${board} zu gewinnen.`,
    keepsLastLine: "Wahrt die Chance auf drei Bretter in einer Reihe.",
    avoidsTrap: ({ board }) => `Umgeht die Falle auf Brett ${board}.`,
    deniesFreeMove: (_, rival) => `Gibt ${rival} vorerst keine freie Wahl.`,
    waits: ({ board }) => `Hebt Brett ${board} für später auf.`,
    keepsThreat: ({ board }) => `Droht weiter, Brett ${board} zu gewinnen.`,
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
    allowsTwoThreats: ({ first, second }, rival) =>
      `Gibt ${rival} zwei Wege zum Sieg: Brett ${first} oder Brett ${second}.`,
    missedTwoThreats: ({ first, second }) =>
      `Verpasst zwei Wege zum Sieg: Brett ${first} oder Brett ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `Lässt ${rival} Brett ${board} gewinnen; dann fehlt ${rival} nur noch Brett ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `Verpasst den Gewinn von Brett ${board}; danach fehlte nur noch Brett ${target}.`,
    winsIdleBoard: ({ board }) =>
      `Nimmt Brett ${board}, das für drei Bretter in einer Reihe nichts nützt.`,
    losesLastLine: ({ board }) =>
      `Verliert auf Brett ${board} die letzte Chance auf drei Bretter in einer Reihe.`,
    missedLastLine: ({ board }, rival) =>
      `Verpasst es, ${rival} auf Brett ${board} die letzte Chance auf drei Bretter in einer Reihe zu nehmen.`,
    allowsTrap: ({ board }, rival) =>
      `Tappt in eine Falle: Jedes Feld auf Brett ${board} gibt ${rival} ein Brett oder freie Wahl.`,
    missedTrap: ({ board }, rival) =>
      `Verpasst eine Falle: Auf Brett ${board} hätte ${rival} ein Brett oder freie Wahl verschenken müssen.`,
    spendsSafeCell: ({ board }) =>
      `Verbraucht ein sicheres Feld auf Brett ${board}; bei der Rückkehr ist keines mehr da.`,
    missedThreat: ({ board }, rival) =>
      `Verpasst eine Drohung auf Brett ${board}, die Feld ${board} der anderen Bretter für ${rival} gefährlich macht.`,
    missedSacrifice: ({ board, gain }) =>
      `Verpasst einen Tausch: Brett ${board} opfern, um Brett ${gain} zu gewinnen.`,
    takesTooSoon: ({ board }) =>
      `Nimmt Brett ${board} zu früh: Es hatte Zeit, und geschlossene Bretter geben freie Wahl.`,
    givesBoardLater: ({ board }, rival) => `Lässt ${rival} in zwei Zügen Brett ${board} gewinnen.`,
    missedBoardLater: ({ board }) =>
      `Verpasst einen Weg, in zwei Zügen Brett ${board} zu gewinnen.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Führt zu freier Wahl für ${rival}, weil Brett ${board} geschlossen ist.`,
    missedFreeMove: ({ board }) =>
      `Verpasst einen Weg zu freier Wahl über das geschlossene Brett ${board}.`,
    allowsBlock: ({ board }, rival) => `Lässt ${rival} die Reihe auf Brett ${board} blockieren.`,
  },

  ideas: {
    win: ({ moves }) =>
      count(moves, {
        one: "Du kannst die Partie sofort gewinnen.",
        other: "Du kannst den Sieg in höchstens # Zügen erzwingen.",
      }),
    onlyMove: "Es gibt nur einen erlaubten Zug.",
    defend: (_, rival) => `Vorsicht: Nur ein Zug hindert ${rival} daran, den Sieg zu erzwingen.`,
    winBoard: ({ board }) => `Suche einen Weg, Brett ${board} zu gewinnen.`,
    block: ({ board }, rival) => `Achte auf die Reihe von ${rival} auf Brett ${board}.`,
    setUp: ({ board }) => `Bereite eine Reihe auf Brett ${board} vor.`,
    sendSafely: (_, rival) => `Schicke ${rival} dorthin, wo nichts zu holen ist.`,
    avoidFreeMove: (_, rival) => `Gib ${rival} keine freie Wahl.`,
    compare: (_, rival) => `Vergleiche die zwei markierten Felder: Wohin schicken sie ${rival}?`,
    twoThreats: "Suche zwei Wege zum Sieg.",
    trap: (_, rival) => `Suche einen Weg, ${rival} dorthin zu schicken, wo kein Feld sicher ist.`,
    sacrifice: "Suche ein Brett, das ein Opfer wert ist.",
    earnFreeMove: "Suche einen Weg zu freier Wahl.",
    lastLine: (_, rival) => `Nimm ${rival} die letzte Chance auf drei Bretter in einer Reihe.`,
  },
};
