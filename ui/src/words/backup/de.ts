// German, model-translated. The glossary is in ../common/de.ts.

import { grammar } from "../grammar";
import type { BackupCatalogue } from "./en";

const { count } = grammar("de");

export const de: BackupCatalogue = {
  backup: {
    title: "Sicherung",
    intro: "Sichere alles in einer Datei, oder nimm es auf ein anderes Gerät mit.",
    backUp: "Sichern",
    holds: "Die Datei enthält",
    allMatches: "Partien und Statistik",
    allProgress: "Lektionen und Rätsel",
    lacks: (n) =>
      count(n, {
        one: "Es fehlt # beendete Partie, deren Datei beschädigt oder nicht lesbar ist. Behalte deine älteren Sicherungen.",
        other:
          "Es fehlen # beendete Partien, deren Dateien beschädigt oder nicht lesbar sind. Behalte deine älteren Sicherungen.",
      }),
    preparing: "Die Datei wird vorbereitet …",
    advice: "Bewahre auch auf einem anderen Gerät eine Kopie auf.",
    saveFile: "Datei speichern",
    saved: "Die Sicherung ist gespeichert.",
    downloading: "Du findest die Sicherung in deinen Downloads.",
    notSaved:
      "Die Sicherung ließ sich dort nicht speichern. Der Ort ist vielleicht voll oder gesperrt: Versuche einen anderen.",
    notShared: "Die Sicherung ließ sich nicht teilen. Speichere sie stattdessen als Datei.",

    restore: "Einspielen",
  },

  restore: {
    reading: "Die Sicherung wird gelesen …",
    restoring: "Die Sicherung wird eingespielt …",
    question: "Diese Sicherung einspielen?",
    keeps: "Auf diesem Gerät wird nichts gelöscht.",
    nothingNew: "Nichts Neues",
    allHere: "Alles aus dieser Sicherung ist schon hier.",
    restored: "Sicherung eingespielt",
    notRestored: "Nicht eingespielt",
    notRead:
      "Die Datei ließ sich nicht öffnen. Liegt sie in einer Cloud, lade sie zuerst herunter.",
    unchanged: "Es wurde nichts geändert.",
    chooseAnother: "Andere Datei wählen",

    will: {
      add: "Das kommt hinzu",
      change: "Das ändert sich",
      remove: "Das wird endgültig gelöscht",
      details:
        "Es kommt keine Partie hinzu. Namen, Einstellungen, Statistiken oder Analysen werden aktualisiert.",
    },
    did: {
      add: "Das ist hinzugekommen",
      change: "Das hat sich geändert",
      remove: "Das wurde gelöscht",
      details: "Namen, Einstellungen, Statistiken oder Analysen wurden aktualisiert.",
    },
    progress: (n) => count(n, { one: "# Lektion oder Rätsel", other: "# Lektionen oder Rätsel" }),
    updated: (n) =>
      count(n, {
        one: "# offene Partie übernimmt die Züge der Sicherung",
        other: "# offene Partien übernehmen die Züge der Sicherung",
      }),
    ended: (n) =>
      count(n, {
        one: "# offene Partie entfällt, da sie in der Sicherung beendet ist",
        other: "# offene Partien entfallen, da sie in der Sicherung beendet sind",
      }),
    removed: (names) => `${names}, mit den eigenen Partien und dem Fortschritt`,
    noChange: "Mit diesen Antworten ändert sich nichts.",

    sameName: (name) => `Ist ${name} hier und dort dieselbe Person?`,
    samePerson: (here, inBackup) =>
      `Ist ${inBackup} aus der Sicherung dieselbe Person wie ${here} hier?`,
    onePerson: "Ja, eine Person",
    twoPeople: "Nein, zwei Personen",
    doneHere: "auf diesem Gerät",
    doneThere: "auf dem Gerät der Sicherung",
    wasRemoved: (name, where) => `${name} wurde ${where} entfernt.`,
    wasReset: (name, where) => `Die Statistik von ${name} wurde ${where} gelöscht.`,
    scoreWasReset: (first, second, where) =>
      `Der Punktestand von ${first} und ${second} wurde ${where} gelöscht.`,
    bringBack: "Zurückholen",
    leaveOut: "Weglassen",
    keep: "Behalten",
    removeToo: "Auch hier entfernen",
    resetToo: "Auch hier löschen",
    whichMatch: (players) => `Eine Partie hat zwei Versionen (${players}). Welche bleibt?`,
    whichAnalysis: (name) => `${name} hat zwei Analysen. Welche bleibt?`,
    lines: (n) => count(n, { one: "# Variante", other: "# Varianten" }),
    whichSettings: "Welche Einstellungen für Ton, Darstellung, Sprache und Sitzordnung?",
    here: "Von diesem Gerät",
    inBackup: "Aus der Sicherung",
  },

  badBackups: {
    cut: "Diese Sicherung ist unvollständig. Kopiere sie oder lade sie noch einmal herunter.",
    foreign: "Diese Datei ist keine Sicherung dieses Spiels.",
    newer:
      "Diese Sicherung stammt aus einer neueren Version. Aktualisiere die App, um sie zu öffnen.",
    damaged: "Diese Sicherung ist beschädigt.",
    tooLarge: ({ limitMib }) => `Diese Datei ist zu groß: Die Grenze liegt bei ${limitMib} MiB.`,
    notUtf8: "Ein anderes Programm hat diese Sicherung verändert. Nimm die Originaldatei.",
  },
};
