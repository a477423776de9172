// German. The glossary is in ../de.ts.

import type { PlatformCatalogue } from "./en";

export const de: PlatformCatalogue = {
  savedAs: (path) => `Gespeichert als ${path}`,

  linkLines: {
    invitation: "Spiel Super Tic-Tac-Toe mit mir:",
    move: "Du bist dran bei Super Tic-Tac-Toe:",
    ended: "So endete unsere Partie Super Tic-Tac-Toe:",
    look: "Eine Partie Super Tic-Tac-Toe, Zug für Zug:",
  },

  halted: {
    continueHere: "Hier weiterspielen",
    openElsewhere: {
      title: "Das Spiel ist in einem anderen Tab offen",
      detail: "Es läuft immer nur an einer Stelle, damit kein Zug verloren geht.",
    },
    failed: {
      title: "Das Spiel konnte nicht starten",
      detail:
        "Deine gespeicherten Daten sind unverändert. Prüfe beim ersten Besuch deine Verbindung.",
    },
    tooOld: {
      title: "Dieser Browser ist zu alt",
      detail:
        "Das Spiel braucht Chrome 105, Firefox 128, Safari 16.4 oder neuer. Aktualisiere deinen Browser oder dein System.",
    },
    noWebAssembly: {
      title: "In diesem Browser ist WebAssembly aus",
      detail:
        "Das Spiel braucht es. Nimm diese Website in den Website-Einstellungen vom Blockierungsmodus aus.",
    },
  },

  moving: {
    atRisk:
      "Safari löscht deine Daten nach einer Woche ohne Besuch. Das installierte Spiel behält sie.",
    keep: "Daten behalten",
    decline: "Nein danke",
    first: "Kopiere deine Daten.",
    copy: "Daten kopieren",
    notCopied: "Die Zwischenablage hat abgelehnt. Nimm stattdessen eine Datei.",
    toHomeScreen: "Wähle im Browser „Teilen“, dann „Zum Home-Bildschirm“.",
    toDock: "Wähle in Safaris Menü „Ablage“ den Punkt „Zum Dock hinzufügen“.",
    last: "Öffne das Spiel von dort und drücke „Einfügen“.",
    byFile: "Per Datei",
    moved: "Sie sind dort",

    empty:
      "Schon in Safari gespielt oder einen Link bekommen? Kopiere die Daten oder den Link und füge sie hier ein.",
    chooseFile: "Datei wählen",
    nothingCopied:
      "Weder Daten noch ein Link. Kopiere in Safari den Link, oder deine Daten im Menü des Spiels.",

    linkByPaste:
      "Hast du das Spiel aus diesem Browser hinzugefügt, kopiere den Link und füge ihn dort ein.",
    linkCopied: "Kopiert. Öffne das installierte Spiel und füge ihn unter „Mit Freunden“ ein.",
  },
};
