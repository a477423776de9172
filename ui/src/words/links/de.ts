// German, model-translated. The glossary is in ../common/de.ts.

import { grammar } from "../grammar";
import type { LinksCatalogue } from "./en";

const { count } = grammar("de");

export const de: LinksCatalogue = {
  links: {
    title: "Mit Freunden",
    intro: "Spiel mit jemandem, der weit weg ist. Ein Link in eurem Chat genügt als Einladung.",
    groups: { mine: "Du bist dran", theirs: "Warten auf Antwort", over: "Beendet" },
    stages: {
      drafted: "Sende deinen Zug",
      unsent: "Sende die Einladung",
      yourMove: "Du bist dran",
      waiting: "Ist dran",
    },
    paste: "Link einfügen",
    pasteLabel: "Der Link oder die ganze Nachricht",
    open: "Öffnen",
    ownName: "Dein Name, den dein Gegner sieht",
    friendName: "Name deines Gegners (optional)",
    start: "Starten",
    needsApp: "Auch dein Gegner braucht diese App, um den Link zu öffnen.",
    removeMatch: (name) => `Partie mit ${name} entfernen`,
    removeQuestion: "Partie entfernen?",
    removeOpen: "Sie verschwindet von diesem Gerät, und dein Gegner erfährt es nicht.",
    removeOver: "Sie bleibt im Verlauf, aber ihr Link lässt sich nicht mehr senden.",

    rule: "Dein Feld wählt das nächste Brett. Drei Bretter in Reihe gewinnen.",
    send: "Senden",
    sendAgain: "Neu senden",
    canUndo: "Bis dahin kannst du ihn zurücknehmen.",
    undoFirst: "Nimm den Zug erst zurück, um anders zu ziehen.",
    theyStart: "Dein Gegner macht den ersten Zug.",
    tellResigned: "Sende den Link, damit dein Gegner es erfährt.",
    sendResignation: "Sag, dass du aufgibst",
    theyWin: "Dein Gegner gewinnt",
    theyResigned: "Dein Gegner hat aufgegeben.",
    awaitLink: "Wenn der Link kommt, öffne ihn oder füge ihn ein.",
    copied: "Link kopiert. Füge ihn in euren Chat ein.",
    cancelled: "Teilen abgebrochen. Du kannst ihn neu senden.",
    nameless: "Im Link fehlt dein Name.",
    resignWarning: "Die Partie endet, und dein Gegner gewinnt.",
    score: "Stand",
    more: "Mehr",
    qr: "QR-Code",
    showLink: "Link zeigen",
    linkTitle: "Der Link für deinen Gegner",
    scan: "Er lässt sich mit der Handykamera scannen.",

    joined: (mark) => `Neue Partie: Du spielst ${mark}.`,
    claim: "Seite tauschen",
    claimQuestion: "Hast du diesen Link gesendet?",
    claimWarning:
      "Tausche nur, wenn du ihn selbst von einem anderen Gerät oder Browser gesendet hast. Dein Gegner spielt die Seite, die du jetzt hast.",
    switched: (name) => `Zu ${name} gewechselt.`,
    news: {
      rematch: "Eine Revanche, mit getauschten Seiten.",
      newer: "Dein Gegner hat geantwortet.",
      same: "Diesen Link hast du schon geöffnet.",
      older: "Das ist ein älterer Link. So steht die Partie jetzt.",
      own: "Das ist dein eigener Link, für deinen Gegner.",
    },
    isOver: "Diese Partie ist vorbei. Du kannst sie nur noch ansehen.",

    toApp: "In der App öffnen",
    toAppShort: "Zur App",
    toAppDetail:
      "Hast du die App auf diesem Gerät, kannst du dort spielen. Sonst spiel einfach hier.",

    invites: (name, mark) => `Eine Partie mit ${name}. Du spielst ${mark}.`,
    forkTitle: "Zwei Versionen",
    fork: "Dieser Link weicht von der hier gespeicherten Partie ab. Einigt euch, welche ihr weiterspielt.",
    forkOver: "Dieser Link weicht von der beendeten Partie ab. Ihr Ergebnis bleibt.",
    kept: "Auf diesem Gerät",
    arrived: "Im Link",
    differs: (number, move) => `Zug ${number} ist ${move}`,
    keep: "Meine behalten",
    take: "Link nehmen",
    look: "Ansehen",

    actsTitle: "Dieser Link spielt für dich",
    acts: "Nimm ihn nur, wenn du das selbst getan hast, auf einem anderen Gerät.",
    strangerTitle: "Ein Link von jemand anderem",
    stranger: (name) =>
      `Er kommt nicht von dem Gerät, auf dem ${name} bisher spielt. Frag nach, bevor du ihn nimmst.`,
    signed: (name) => `Der Link trägt den Namen ${name}.`,
    unsigned: "Der Link trägt keinen Namen.",
    whose: (owner, friend) => `Es ist die Partie von ${owner} gegen ${friend}.`,
    effects: "Wenn du den Link nimmst",
    dropsMoves: (n) =>
      count(n, {
        one: "# Zug auf diesem Gerät wird gelöscht",
        other: "# Züge auf diesem Gerät werden gelöscht",
      }),
    movesForYou: (n) =>
      count(n, { one: "# Zug wird für dich gespielt", other: "# Züge werden für dich gespielt" }),
    movesFor: (n, name) =>
      count(n, {
        one: `# Zug wird für ${name} gespielt`,
        other: `# Züge werden für ${name} gespielt`,
      }),
    resignsForYou: "Du gibst auf und verlierst die Partie",
    resignsFor: (name) => `${name} gibt auf, und du gewinnst`,
    ends: (how) => `Die Partie endet: ${how}`,
    trusts: (name) => `Wer ihn geschickt hat, spielt in dieser Partie ab jetzt für ${name}`,
  },
};
