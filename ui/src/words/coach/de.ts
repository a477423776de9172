// German. The glossary is in ../de.ts.

import type { Deed, Finish } from "../../protocol";
import { facts, grammar, say } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count, and } = grammar("de");

function how(moves: number, finish: Finish | null): string {
  const soon = count(moves, { one: "in # Zug", other: "in höchstens # Zügen" });
  return finish?.kind === "line" ? `${soon}, mit den Brettern ${and(finish.boards)}` : soon;
}

const way = ({ board, free, target }: Extract<Finish, { kind: "trap" }>) => {
  if (board === target) return "blockiert nur einen von mehreren Wegen zum Sieg";
  return free ? "gibt freie Wahl" : `gibt freie Wahl oder führt zu Brett ${target}`;
};

const DEEDS = facts<Deed>({
  wins: ({ board }) => `gewinnt Brett ${board}`,
  blocks: ({ board }) => `blockiert auf Brett ${board}`,
  setsUp: ({ board }) => `setzt auf Brett ${board} zwei in eine Reihe`,
});

export const de: CoachCatalogue = {
  reasons: {
    winsMatch: "Gewinnt die Partie.",
    forcesWin: ({ moves, finish }, rival) =>
      finish?.kind === "trap"
        ? `Jedes Feld auf Brett ${finish.board} ${way(finish)}, und ${rival} verliert.`
        : `Erzwingt den Sieg ${how(moves, finish)}.`,
    onlyMove: "Das ist der einzige erlaubte Zug.",
    onlyDefence: (_, rival) => `Nach jedem anderen Zug kann ${rival} den Sieg erzwingen.`,
    fightsOn: (_, rival) =>
      `Nichts hält ${rival} mehr auf, aber dieser Zug hält am längsten durch.`,
    holdsDraw: "Hält das Remis.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Gewinnt Brett ${board}; Brett ${target} brächte nun den Sieg.`,
    winsBoardSafely: ({ board }, rival) =>
      `Gewinnt Brett ${board} und schickt ${rival} dorthin, wo noch nichts zu holen ist.`,
    winsBoard: ({ board }) => `Gewinnt Brett ${board}.`,
    blocksBoard: ({ board }, rival) =>
      `Blockiert ${rival}: Mit diesem Feld gewänne ${rival} Brett ${board}.`,
    setsUpLine: ({ board }) => `Setzt auf Brett ${board} zwei in eine Reihe: Eines fehlt noch.`,
    safeSend: ({ to }, rival) =>
      `Schickt ${rival} auf Brett ${to}, wo noch nichts zu holen ist. Andere Felder verschenken ein Brett.`,
    avoidsFreeMove: ({ to }, rival) =>
      `Hält ${rival} auf Brett ${to}; andere Felder geben freie Wahl.`,
    noCrispReason: "Sieht am stärksten aus, ohne einfachen Grund.",
    oneOfSeveral: "Hier sticht kein Zug heraus.",
    makesTwoThreats: ({ first, second }) =>
      `Schafft zwei Wege zum Sieg: Brett ${first} oder Brett ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Führt zum Gewinn von Brett ${board}; dann fehlt nur noch Brett ${target}.`,
    leadsToBoard: ({ board }) => `Führt im nächsten Zug zum Gewinn von Brett ${board}.`,
    earnsFreeMove: ({ board }, rival) =>
      `Führt zu freier Wahl, sobald ${rival} das Feld für das geschlossene Brett ${board} nimmt.`,
    traps: ({ board }, rival) =>
      `Stellt eine Falle: Auf Brett ${board} verschenkt ${rival} mit jedem Feld ein Brett oder freie Wahl.`,
    takesSafeCells: ({ board }, rival) =>
      `Setzt auf Brett ${board} zwei in eine Reihe. Schickt ${rival} nun dorthin, ist das Brett weg.`,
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
    setsUpTwoLines: ({ board }, rival) =>
      `Schafft zwei Wege, Brett ${board} zu gewinnen, und ${rival} kann nur einen sperren.`,
    keepsOut: ({ board }, rival) =>
      `Hält ${rival} von Brett ${board} fern, das die Partie entscheiden würde.`,
    avoidsThreat: ({ board }, rival) =>
      `Hält ${rival} von den zwei in einer Reihe auf Brett ${board} fern.`,
    spoilsBoard: ({ board }, rival) => `Nimmt ${rival} jeden Weg, Brett ${board} zu gewinnen.`,
    sendsToIdleBoard: ({ to }, rival) =>
      `Schickt ${rival} auf Brett ${to}, das für drei Bretter in einer Reihe nichts nützt.`,
    deniesLine: ({ to }, rival) =>
      `Schickt ${rival} auf Brett ${to}, ohne Chance auf zwei in einer Reihe.`,
    keepsFromCentre: (_, rival) =>
      `Hält ${rival} vom mittleren Brett fern, das in den meisten Reihen liegt.`,
    takesCentre: ({ board }) => `Nimmt die Mitte von Brett ${board}: Sie liegt in vier Reihen.`,
    sendsToSide: ({ to }, rival) =>
      `Schickt ${rival} auf Brett ${to}. Ein Brett am Rand liegt in nur zwei Reihen und nützt am wenigsten.`,
    keepsFromKeyBoard: ({ board }, rival) => `Hält ${rival} von Brett ${board} fern.`,
    guardsThreat: ({ board }, rival) =>
      `Lässt ${rival} die zwei in einer Reihe auf Brett ${board} nicht blockieren.`,
    noLineLeft: "Jede Reihe von Brettern ist für beide blockiert: Jeder Zug führt zum Remis.",
    trapped: (_, rival) =>
      `Kein Feld ist sicher: Jedes gibt freie Wahl oder schickt ${rival} zum Sieg.`,
  },

  faults: {
    missedWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board") return `Brett ${finish.board} hätte die Partie gewonnen.`;
      if (finish?.kind === "trap")
        return `Auf Brett ${finish.board} hätte ${rival} verloren: Jedes Feld ${way(finish)}.`;
      return `Der Sieg war zu erzwingen: ${how(moves, finish)}.`;
    },
    allowsWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return finish.free
          ? `Gibt ${rival} freie Wahl, und Brett ${finish.board} gewinnt die Partie.`
          : `Schickt ${rival} zum Sieg auf Brett ${finish.board}.`;
      if (finish?.kind === "trap")
        return `Eine Falle: Jedes Feld auf Brett ${finish.board} ${way(finish)}, und ${rival} gewinnt.`;
      return `Lässt ${rival} den Sieg erzwingen: ${how(moves, finish)}.`;
    },
    givesBoard: ({ board }, rival) => `Lässt ${rival} Brett ${board} gewinnen.`,
    givesFreeMove: ({ board, then }, rival) =>
      then
        ? `Brett ${board} ist geschlossen: ${rival} hat freie Wahl und ${say(DEEDS, then)}.`
        : `Gibt ${rival} freie Wahl: Brett ${board} ist geschlossen.`,
    missedBoard: ({ board }) => `Verpasst die Chance, Brett ${board} zu gewinnen.`,
    missedBlock: ({ board }, rival) => `Lässt die Reihe von ${rival} auf Brett ${board} offen.`,
    noCrispFault: "Ein anderer Zug war stärker; der Grund zeigt sich erst viel später.",
    allowsTwoThreats: ({ board, first, second }, rival) =>
      `Lässt ${rival} Brett ${board} gewinnen; dann fehlt nur noch Brett ${first} oder ${second}.`,
    missedTwoThreats: ({ board, first, second }) =>
      `Verpasst den Gewinn von Brett ${board}; danach fehlte nur noch Brett ${first} oder ${second}.`,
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
    missedThreat: ({ board }) => `Verpasst die Chance auf zwei in einer Reihe auf Brett ${board}.`,
    missedSacrifice: ({ board, gain }) =>
      `Verpasst einen Tausch: Brett ${board} opfern, um Brett ${gain} zu gewinnen.`,
    takesTooSoon: ({ board }) =>
      `Nimmt Brett ${board} zu früh: Es hatte Zeit, und geschlossene Bretter geben freie Wahl.`,
    givesBoardLater: ({ board }, rival) => `Lässt ${rival} in zwei Zügen Brett ${board} gewinnen.`,
    missedBoardLater: ({ board }) =>
      `Verpasst einen Weg, in zwei Zügen Brett ${board} zu gewinnen.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Führt zu freier Wahl für ${rival}, weil Brett ${board} geschlossen ist.`,
    missedFreeMove: (_, rival) => `Nach einem anderen Zug verschenkt ${rival} bald freie Wahl.`,
    allowsBlock: ({ board }, rival) => `Lässt ${rival} die Reihe auf Brett ${board} blockieren.`,
    opensNeededBoard: ({ board }, rival) =>
      `Schickt ${rival} auf Brett ${board}, das die Partie entscheiden würde.`,
    allowsThreat: ({ board }, rival) =>
      `Lässt ${rival} auf Brett ${board} zwei in eine Reihe setzen.`,
    allowsEscape: ({ to }, rival) =>
      to
        ? `Dann schickt ${rival} dich auf Brett ${to}, und der sichere Sieg ist weg.`
        : `Lässt ${rival} entkommen: Es gibt keinen sicheren Sieg mehr.`,
    opensKeyBoard: ({ board }, rival) =>
      `Schickt ${rival} auf Brett ${board}, das zweite Brett einer Reihe.`,
    sendsToThreat: ({ board }, rival) =>
      `Schickt ${rival} auf Brett ${board}, wo ${rival} schon zwei in einer Reihe hat.`,
    sendsToCentre: (_, rival) =>
      `Schickt ${rival} auf das mittlere Brett, das in den meisten Reihen liegt.`,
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
    block: ({ board }, rival) =>
      `Vorsicht: ${rival} hat auf Brett ${board} zwei in einer Reihe. Kannst du sie sperren?`,
    setUp: ({ board }) => `Suche auf Brett ${board} einen Weg zu zwei in einer Reihe.`,
    avoidFreeMove: ({ gift }, rival) =>
      gift
        ? `Gib ${rival} keine freie Wahl: Das kostet Brett ${gift}.`
        : `Ein geschlossenes Brett gäbe ${rival} freie Wahl.`,
    compare: (_, rival) => `Vergleiche die zwei markierten Felder: Wohin schicken sie ${rival}?`,
    twoThreats: "Suche zwei Wege zum Sieg.",
    trap: (_, rival) => `Suche einen Weg, ${rival} dorthin zu schicken, wo kein Feld sicher ist.`,
    sacrifice: (_, rival) => `Suche einen Tausch: Lass ${rival} ein Brett und gewinne dafür eines.`,
    earnFreeMove: "Suche einen Weg zu freier Wahl.",
    lastLine: (_, rival) => `Nimm ${rival} die letzte Chance auf drei Bretter in einer Reihe.`,
    avoidThreat: ({ board }, rival) =>
      `Schicke ${rival} nicht zu zwei in einer Reihe, wie auf Brett ${board}.`,
    avoidLoss: ({ board }, rival) =>
      `Schicke ${rival} nicht auf Brett ${board}: Ein Zug dort gewinnt die Partie.`,
    keepOut: ({ board }, rival) => `Schicke ${rival} nicht auf Brett ${board}: Nur das fehlt noch.`,
    spoil: ({ board }, rival) => `Nimm ${rival} den letzten Weg, Brett ${board} zu gewinnen.`,
    sendToIdleBoard: (_, rival) =>
      `Schicke ${rival} auf ein Brett, das für drei in einer Reihe nichts nützt.`,
    denyLine: ({ board }, rival) => `Auf Brett ${board} könnte ${rival} zwei in eine Reihe setzen.`,
    keepFromCentre: (_, rival) => `Das mittlere Brett zählt am meisten. Halte ${rival} davon fern.`,
    takeCentre: "Welches Feld liegt in den meisten Reihen?",
    sendToSide: (_, rival) =>
      `Bretter am Rand liegen in den wenigsten Reihen. Kannst du ${rival} auf eines schicken?`,
    noDanger: (_, rival) => `Kein Feld hier gibt ${rival} ein Brett oder freie Wahl.`,
    keepFromKeyBoard: ({ board, beside }, rival) =>
      `Schicke ${rival} nicht auf Brett ${board}: Es liegt in einer Reihe mit ${beside}.`,
    guard: ({ board }, rival) => `Lass ${rival} deine Reihe auf Brett ${board} nicht blockieren.`,
    countLines: "Kann noch jemand drei Bretter in eine Reihe bringen?",
    findSafety: (_, rival) =>
      `Vorsicht: ${rival} steht vor dem Sieg. Schau, wohin jedes Feld führt.`,
  },

  stakes: {
    lostWin: "Hier ging ein sicherer Sieg verloren",
    allowedLoss: (_, rival) => `Das gab ${rival} einen sicheren Sieg`,
    lostLead: (_, rival) => `Das brachte ${rival} zurück ins Spiel`,
    fellBehind: (_, rival) => `Das brachte ${rival} klar in Führung`,
  },

  tricks: {
    line: ({ board }) => `Brett ${board} machte drei Bretter in einer Reihe.`,
    twoThreats: ({ first, second }, rival) =>
      `Du brauchtest Brett ${first} oder ${second}, und ${rival} konnte nicht beide schützen.`,
    sacrifice: ({ board, target }, rival) =>
      `Du hast ${rival} Brett ${board} gelassen, um auf Brett ${target} zu kommen.`,
    trap: ({ board, target }) =>
      `Jedes freie Feld auf Brett ${board} ließ dich auf Brett ${target}.`,
    noDefence: ({ target }, rival) => `Kein Zug von ${rival} hielt dich von Brett ${target} ab.`,
  },

  landings: {
    unmarked: ({ to }, rival) => `Dieser Zug führt zu Brett ${to}, wo ${rival} noch nichts hat.`,
    blocked: ({ to }, rival) =>
      `Dieser Zug führt zu Brett ${to}, wo ${rival} keine zwei in eine Reihe bringt.`,
    unready: ({ to }, rival) =>
      `Dieser Zug führt zu Brett ${to}, das ${rival} nicht sofort gewinnt.`,
  },

  missedPoint: "Ein anderer Zug bringt mehr.",

  tryThis: "Probiere diesen Zug",

  asGood: "Die anderen markierten Felder sind ebenso gut.",

  sureWin: "Hier steckt ein Sieg",

  worths: {
    yours: {
      decides: ({ board }) => `Mit Brett ${board} gewinnst du die Partie.`,
      pairs: ({ board }) => `Mit Brett ${board} hättest du zwei in einer Reihe.`,
      inReach: ({ board }) => `Mit freier Wahl gewännest du Brett ${board}.`,
    },
    theirs: {
      decides: ({ board }, name) => `Mit Brett ${board} gewänne ${name} die Partie.`,
      pairs: ({ board }, name) => `Mit Brett ${board} hätte ${name} zwei in einer Reihe.`,
      inReach: ({ board }, name) => `Mit freier Wahl gewänne ${name} Brett ${board}.`,
    },
    centre: "Das mittlere Brett liegt in den meisten Reihen.",
  },

  prices: {
    waits: ({ board, isSafe }, rival) =>
      isSafe
        ? `Brett ${board} zu nehmen eilt nicht: ${rival} hat dort keine zwei in einer Reihe.`
        : `Du könntest Brett ${board} nehmen, doch dieser Zug zählt mehr.`,
    evens: ({ board, isBetter }, rival) =>
      isBetter
        ? `Dafür bekommt ${rival} Brett ${board}, doch deines liegt in mehr Reihen.`
        : `Dafür bekommt ${rival} Brett ${board}, doch Brett gegen Brett ist hier ein guter Tausch.`,
    givesBoard: ({ board }, rival) =>
      `Das lässt ${rival} Brett ${board}, sieht auf Dauer aber am besten aus.`,
    givesFreeMove: (_, rival) =>
      `Das gibt ${rival} freie Wahl, sieht auf Dauer aber am besten aus.`,
    winningFrees: ({ board }, rival) => `Brett ${board} jetzt zu nehmen gäbe ${rival} freie Wahl.`,
    winningGives: ({ board, gift }, rival) =>
      `Brett ${board} jetzt zu nehmen gäbe ${rival} Brett ${gift}.`,
    winningOpens: ({ board, to, beside }, rival) =>
      beside
        ? `Brett ${board} jetzt zu nehmen brächte ${rival} auf Brett ${to}, in einer Reihe mit ${beside}.`
        : `Brett ${board} jetzt zu nehmen brächte ${rival} auf das mittlere Brett.`,
    idleBoard: ({ board }) => `Brett ${board} kann warten: Es liegt in keiner deiner Reihen.`,
    givesIdleBoard: ({ board }, rival) =>
      `Brett ${board} nützt ${rival} nichts für drei in einer Reihe.`,
    trades: ({ board, gain }, rival) =>
      `Nimmt ${rival} Brett ${board}, kommst du auf Brett ${gain} und gewinnst es.`,
    tradesForFreeMove: ({ board, gain }, rival) =>
      gain
        ? `Nimmt ${rival} Brett ${board}, hast du freie Wahl und gewinnst Brett ${gain}.`
        : `Nimmt ${rival} Brett ${board}, hast du freie Wahl.`,
    givesIdleMove: (_, rival) => `Mit der freien Wahl gewinnt ${rival} kein Brett.`,
    noSafeMove: (_, rival) => `Hier gibt jedes Feld ${rival} ein Brett oder freie Wahl.`,
  },
};
