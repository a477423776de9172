// German, model-translated. The glossary is in ../common/de.ts.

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
      `Bis zu ${limit} Personen lassen sich anlegen. Vereine oder entferne welche, um eine weitere anzulegen.`,
    add: "Person hinzufügen",
    addVerb: "Hinzufügen",
    addName: "Namen eintragen",
    addGuest: "Gast · in die Liste aufnehmen",
    itIsMe: "Das bin ich",
    itIsMeDetail: "Mein Level und meine Partien behalten",
    nameFirst: "Und wie heißt die erste Person?",
    nameFirstDetail: "Die bisherigen Partien gehören dieser Person.",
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
    analysisOf: (name) => `Die Analyse von ${name}`,

    join: "Mit anderer Person vereinen",
    joinTitle: "Zwei Personen vereinen",
    joinWho: (name) => `${name} ist dieselbe Person wie`,
    joinOutcome: (name) =>
      `Sie werden zu einer Person namens ${name}, mit den Partien und dem Fortschritt beider. Das ist endgültig.`,
    joinBrings: (name) => `${name} bringt mit`,
    joinVerb: "Vereinen",
    joined: "Die beiden sind jetzt eine Person.",

    rename: (name) => `Namen von ${name} korrigieren`,
    renameFriend:
      "Punktestand und Partien gehen auf den neuen Namen über. Auf dem Gerät deines Gegners ändert sich nichts.",
    renameGuest:
      "Punktestand und Partien gehen auf den neuen Namen über. Heißt hier schon jemand so, gehören sie endgültig dieser Person.",

    against: (name) => `Gegen ${name}`,
    againstGuest: "Gegen Gäste",
    wins: (n) => count(n, { one: "# Sieg", other: "# Siege" }),
    draws: (n) => count(n, { other: "# Remis" }),
    losses: (n) => count(n, { one: "# Niederlage", other: "# Niederlagen" }),
    resetQuestion: (name) => `Statistik von ${name} löschen?`,
    resetWarning:
      "Ergebnisse, Level und Wertung beginnen von vorn, ebenso Punktestände mit Gästen. Verlauf, Medaillen und Punktestände gegen andere Personen bleiben.",
    onlyFor: (name) => `Nur für ${name}`,
    restShared: "Die übrigen Einstellungen gelten für alle.",
  },
};
