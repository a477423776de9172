// German. Person: Person; guest: Gast; backup: Sicherung; restore: einspielen.

import { grammar } from "../grammar";
import type { PeopleCatalogue } from "./en";

const { count } = grammar("de");

export const de: PeopleCatalogue = {
  people: {
    unnamed: "Spieler",
    title: "Wer spielt?",
    current: (name, level) => `Wer spielt: ${name}, ${level}`,
    playing: (name) => `${name} spielt.`,
    intro: "Jede Person hat ihr eigenes Level, ihren Verlauf und ihre Rätsel.",
    full: (limit) =>
      `Es ist Platz für ${limit} Personen. Entferne eine, um eine andere hinzuzufügen.`,
    add: "Person hinzufügen",
    addVerb: "Hinzufügen",
    addName: "Namen eintragen",
    addGuest: "Gast · als Person hinzufügen",
    itIsMe: "Das bin ich",
    itIsMeDetail: "Mein Level und meine Partien behalten",
    nameFirst: "Und wie heißt die erste Person?",
    nameFirstDetail: "Sie behält alles, was hier bisher gespielt wurde.",
    notNow: "Später",
    edit: (name) => `${name} bearbeiten`,
    name: "Name",
    colour: "Farbe",
    colours: {
      green: "Grün",
      purple: "Lila",
      teal: "Türkis",
      amber: "Bernstein",
      pink: "Rosa",
      blue: "Blau",
      brown: "Braun",
      slate: "Grau",
    },
    save: "Speichern",

    remove: "Entfernen",
    removeQuestion: (name) => `${name} entfernen?`,
    goes: "Das wird endgültig gelöscht",
    record: (level) => `Level ${level}, Statistik und Einstellungen`,
    matches: (n) => count(n, { one: "# beendete Partie", other: "# beendete Partien" }),
    unfinished: (n) => count(n, { one: "# offene Partie", other: "# offene Partien" }),
    lessons: (n) =>
      count(n, { one: "# abgeschlossene Lektion", other: "# abgeschlossene Lektionen" }),
    puzzles: (n) => count(n, { one: "# gelöstes Rätsel", other: "# gelöste Rätsel" }),
    stays: "Partien mit anderen bleiben in deren Verlauf, und ihre Ergebnisse ändern sich nicht.",
    removed: (name) => `${name} wurde entfernt.`,

    against: (name) => `Gegen ${name}`,
    againstGuest: "Gegen Gäste",
    wins: (n) => count(n, { one: "# Sieg", other: "# Siege" }),
    draws: (n) => count(n, { other: "# Remis" }),
    losses: (n) => count(n, { one: "# Niederlage", other: "# Niederlagen" }),
    resetQuestion: (name) => `Statistik von ${name} löschen?`,
    resetWarning:
      "Ergebnisse, Serien und Level beginnen von vorn, ebenso Punktestände gegen Gäste oder unter Gästen. Punktestände gegen andere Personen und der Verlauf bleiben erhalten.",
    onlyFor: (name) => `Nur für ${name}`,
    restShared: "Die übrigen Einstellungen gelten für alle.",
  },

  backup: {
    title: "Sicherung",
    intro: "Sichere alles in einer Datei, oder nimm es auf ein anderes Gerät mit.",
    backUp: "Sichern",
    holds: "Die Datei enthält",
    allMatches: "Partien und Statistik",
    allProgress: "Lektionen und Rätsel",
    preparing: "Die Datei wird vorbereitet …",
    advice: "Bewahre eine Kopie außerhalb dieses Geräts auf.",
    saveFile: "Datei speichern",
    saved: "Die Sicherung ist gespeichert.",
    downloading: "Du findest die Sicherung in deinen Downloads.",
    notSaved:
      "Die Sicherung ließ sich dort nicht speichern. Der Ort ist vielleicht voll oder gesperrt: Versuche einen anderen.",
    notShared: "Die Sicherung ließ sich nicht teilen. Speichere sie stattdessen als Datei.",

    restore: "Einspielen",
    reading: "Die Sicherung wird gelesen …",
    restoring: "Die Sicherung wird eingespielt …",
    question: "Diese Sicherung einspielen?",
    willAdd: "Das kommt hinzu",
    leftOut: "Das hat keinen Platz und bleibt in der Datei",
    keeps: "Auf diesem Gerät wird nichts gelöscht.",
    scores: (n) => count(n, { one: "# Punktestand", other: "# Punktestände" }),
    progress: (n) =>
      count(n, {
        one: "# Eintrag zu Lektionen, Rätseln oder Fehlern",
        other: "# Lektionen, Rätsel oder Fehler",
      }),
    nothingNew: "Nichts Neues",
    allHere: "Alles aus dieser Sicherung ist schon hier.",
    restored: "Sicherung eingespielt",
    added: "Das ist hinzugekommen",
    notRestored: "Nicht eingespielt",
    notRead:
      "Die Datei ließ sich nicht öffnen. Liegt sie in einer Cloud, lade sie zuerst herunter.",
    notText:
      "Die Datei ist kein UTF-8-Text, also keine Sicherung, wie das Spiel sie gespeichert hat.",
    unchanged: "Es wurde nichts geändert.",
    chooseAnother: "Andere Datei wählen",
  },
};
