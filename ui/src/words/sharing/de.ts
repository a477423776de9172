// German, model-translated. The glossary is in ../common/de.ts.

import type { SharingCatalogue } from "./en";

export const de: SharingCatalogue = {
  sharing: {
    copy: "Kopieren",
    copyTitle: "Diese Partie kopieren",
    formats: {
      game: "Partie kopieren",
      position: "Stellung kopieren",
      link: "Link kopieren",
      utttAi: "uttt.ai-Link kopieren",
    },
    copied: "Kopiert.",
    notCopied: "Das Kopieren ging nicht. Markiere den Text und kopiere ihn selbst.",
    pasteTitle: "Partie einfügen",
    pasteLabel: "Züge, eine Stellung oder ein Link",
    paste: "Einfügen",
    share: "Teilen",
    notPasted: "Das Einfügen ging nicht. Füge den Text selbst in das Feld ein.",
    nothingToPaste: "In der Zwischenablage ist kein Text.",
    reading: ({ text, notation, line }) => `${text} (${notation}, Zeile ${line})`,
    ambiguous: (first, second) =>
      `Das können zwei verschiedene Partien sein: ${first} oder ${second}.`,
    badMove: (number, move, why) => `Zug ${number}, ${move}: ${why}`,
    hadToPlay: (mark, board) => `${mark} musste auf Brett ${board} spielen.`,
    outOfTurn: (mark) => `${mark} war am Zug.`,
    impossible: (why) => `Diese Stellung ist unmöglich. ${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `Das ist zu lang: Die Grenze liegt bei ${limitKib} KiB.`,
      cutShort: ({ line }) => `Zeile ${line}: Die Partie wurde hier vielleicht abgeschnitten.`,
      doubtful: ({ line, text }) =>
        `Zeile ${line}: „${text}“ könnte ein Datum, ein Spielstand oder ein zurückgenommener Zug sein.`,
      illegalVariation: ({ line, played }) =>
        `Zeile ${line}: ${played} kann in seiner Variante nicht gespielt werden.`,
      otherNotation: ({ line, text }) =>
        `Zeile ${line}: „${text}“ sieht nach Zügen in einer unbekannten Notation aus.`,
      missingMoves: ({ line, number }) => `Zeile ${line}: Vor Nummer ${number} fehlen Züge.`,
      damagedLink:
        "Der Link wurde abgeschnitten oder verändert. Kopiere ihn ganz oder lass ihn dir noch einmal schicken.",
      newerLink:
        "Der Link stammt aus einer neueren Version. Aktualisiere die App, um ihn zu öffnen.",
      nothingFound:
        "Keine Partie gefunden. Versuch es mit Zügen wie 5-5 5-1, einer Stellung oder einem Link.",
      unreadable: ({ line, text }) =>
        `Zeile ${line}: „${text}“ ist weder Zug noch Tag, Stellung oder Link.`,
      wrongResult: "Das angegebene Ergebnis passt nicht zu den Zügen.",
    },
    impossibilities: {
      markCounts: ({ x, o }) =>
        `X hat ${x} und O hat ${o}, aber X braucht so viele Zeichen wie O oder eins mehr.`,
      wrongTurn: ({ expected }) => `Den Zeichen nach ist ${expected.toUpperCase()} am Zug.`,
      twoBoardWinners: ({ board }) => `Beide haben eine Reihe auf Brett ${board}.`,
      playAfterBoardWon: ({ board }) =>
        `Auf Brett ${board} wurde gespielt, als es schon gewonnen war.`,
      twoWinners: "Beide haben eine Reihe aus Brettern.",
      playAfterEnd: ({ winner }) =>
        `Nach dem Sieg von ${winner.toUpperCase()} wurde weitergespielt.`,
      forcedBoardClosed: ({ board }) => `Brett ${board} wäre dran, ist aber geschlossen.`,
      noLastMove: ({ player }) => `Kein letzter Zug von ${player.toUpperCase()} führt zu ihr.`,
      wrongBoardState: ({ board }) =>
        `Der Zustand von Brett ${board} passt nicht zu seinen Feldern.`,
      wrongResult: "Das angegebene Ergebnis passt nicht zu den Brettern.",
    },
  },

  postcard: {
    title: "Partie teilen",
    describe: (result) => `Ein Bild der Endstellung. ${result}`,
    toLookAt: "Zum Ansehen, nicht zum Spielen",
    shareLink: "Link teilen",
    save: "Bild speichern",
    copy: "Bild kopieren",
    ends: {
      saved: "Das Bild ist gespeichert.",
      downloading: "Du findest das Bild in deinen Downloads.",
      copied: "Kopiert.",
      failed: "Das ging auf diesem Gerät nicht. Versuch es anders.",
    },
  },

  linkLines: {
    invitation: "Spiel Super Tic-Tac-Toe mit mir:",
    move: "Du bist dran bei Super Tic-Tac-Toe:",
    ended: "So endete unsere Partie Super Tic-Tac-Toe:",
    look: "Eine Partie Super Tic-Tac-Toe, Zug für Zug:",
  },

  savedAs: (path) => `Gespeichert als ${path}`,
};
