// German. The glossary is in ../de.ts.

import type { LinksCatalogue } from "./en";

export const de: LinksCatalogue = {
  links: {
    title: "Per Link spielen",
    intro:
      "Spiel mit jemandem, der weit weg ist. Jeder Zug ist ein Link, den du in eurem Chat schickst.",
    byLink: "per Link",
    friend: "Gegner",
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
    theyResigned: "Dein Gegner hat aufgegeben.",
    awaitLink: "Wenn der Link kommt, öffne ihn oder füge ihn ein.",
    copied: "Link kopiert. Füge ihn in euren Chat ein.",
    cancelled: "Teilen abgebrochen. Du kannst ihn neu senden.",
    nameless: "Dein Link trägt keinen Namen.",
    resignWarning: "Die Partie endet, und dein Gegner gewinnt.",
    score: "Stand",
    more: "Mehr",
    qr: "QR-Code",
    showLink: "Link zeigen",
    linkTitle: "Der Link für deinen Gegner",
    scan: "Er lässt sich mit der Handykamera scannen.",

    joined: (mark) => `Neue Partie: Du spielst ${mark}.`,
    claim: "Ist von mir",
    arrivals: {
      rematch: "Eine Revanche, mit getauschten Seiten.",
      newer: "Dein Gegner hat geantwortet.",
      same: "Diesen Link hast du schon geöffnet.",
      older: "Das ist ein älterer Link. So steht die Partie jetzt.",
      own: "Das ist dein eigener Link, für deinen Gegner.",
    },
    isOver: "Diese Partie ist vorbei, ihr Link zeigt sie nur noch.",

    toApp: "In der App öffnen",
    toAppShort: "Zur App",
    toAppDetail:
      "Ist die App auf diesem Gerät installiert, kann sie den Link übernehmen. Sonst spiel einfach hier.",

    invites: (name, mark) => `Eine Partie mit ${name}. Wer hier spielt, ist ${mark}.`,
    forkTitle: "Zwei Fassungen",
    fork: "Dieser Link weicht von der hier gespeicherten Partie ab. Einigt euch, welche ihr weiterspielt.",
    forkOver: "Dieser Link weicht von der beendeten Partie ab. Ihr Ergebnis bleibt.",
    kept: "Hier gespeichert",
    arrived: "Im Link",
    differs: (number, move) => `Zug ${number} ist ${move}`,
    keep: "Meine behalten",
    take: "Diese nehmen",
    look: "Ansehen",
  },

  postcard: {
    title: "Partie teilen",
    describe: (result) => `Ein Bild der Endstellung. ${result}`,
    toLookAt: "Zum Ansehen, nicht zum Spielen",
    shareLink: "Link teilen",
    save: "Bild speichern",
    copy: "Bild kopieren",
    ends: {
      shared: "Geteilt.",
      downloading: "Du findest das Bild in deinen Downloads.",
      copied: "Kopiert.",
      failed: "Das ging auf diesem Gerät nicht. Versuch es anders.",
    },
  },
};
