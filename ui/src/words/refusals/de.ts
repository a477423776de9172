// German, model-translated. The glossary is in ../common/de.ts.

import type { RefusalsCatalogue } from "./en";

export const de: RefusalsCatalogue = {
  illegal: {
    gameOver: "Die Partie ist vorbei.",
    wrongBoard: ({ required }) => `Du musst auf Brett ${required} spielen.`,
    boardClosed: ({ board }) => `Brett ${board} ist geschlossen.`,
    cellTaken: "Das Feld ist besetzt.",
  },

  refusals: {
    outdated: "Die Stellung hat sich gerade geändert. Versuch es noch mal.",
    notYourTurn: "Warte, bis du am Zug bist.",
    paused: "Die Partie ist pausiert.",
    nothingToUndo: "Es gibt nichts zurückzunehmen.",
    helpOff: "Tipps und Zurücknehmen sind ausgeschaltet.",
    notAvailable: "Das geht gerade nicht.",
    busy: "Es wird noch gespeichert. Versuch es gleich noch mal.",
    filesOutOfReach:
      "Nicht alle gespeicherten Dateien lassen sich öffnen, darum wurde nichts geändert. Starte die App neu und versuch es noch mal.",
    noRoom:
      "Das ließ sich nicht speichern, darum wurde nichts geändert. Vielleicht ist das Gerät voll.",
    nameTooLong: ({ limit }) => `Ein Name darf bis zu ${limit} Zeichen haben.`,
    nameTaken: "Diesen Namen hat hier schon jemand.",
    nameMissing: "Gib einen Namen ein.",
    tooManyPeople: ({ limit }) => `Bis zu ${limit} Personen können sich dieses Gerät teilen.`,
    tooManyLines: ({ limit }) => `Bis zu ${limit} Varianten sind möglich. Lösche zuerst eine.`,
    tooManyLinks: ({ limit }) =>
      `Bis zu ${limit} Partien mit Freunden können offen sein. Beende oder entferne zuerst eine.`,
  },
};
