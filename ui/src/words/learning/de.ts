// German. The glossary is in ../de.ts.

import { grammar } from "../grammar";
import type { LearningCatalogue } from "./en";

const { count } = grammar("de");

export const de: LearningCatalogue = {
  nextStep: {
    next: "Dein nächster Schritt",
    unfinished: "Spiel deine Partie weiter",
    rules: (number, total) => `Die Regeln, Lektion ${number} von ${total}`,
    startLesson: "Lektion starten",
    moment: "Hier kippte deine letzte Partie",
    momentDetail: "Findest du den besseren Zug?",
    tryIt: "Probier es",
    practise: "Jetzt üben",
    rated: "Ein paar Rätsel für dich",
    ratedDetail: "Nicht zu leicht, nicht zu schwer",
    start: "Los geht’s",
    match: "Lust auf eine Partie?",
    level: (level) => `Bereit für „${level}“?`,
    startMatch: "Partie starten",
    week: (solved) => `Diese Woche: ${solved}`,
    linkDetail: "Überall, mit einem Link",
    links: (n) => count(n, { one: "# Partie", other: "# Partien" }),
  },

  rounds: {
    rated: "Für meine Stärke",
    ratedDetail: "Eine kurze Runde, für dich gewählt",
    rating: "Rätselwertung",
    provisional: "vorläufig",
    due: "Neuer Versuch",
    dueDetail: (n) =>
      count(n, {
        one: "# verpasste Stellung ist wieder da",
        other: "# verpasste Stellungen sind wieder da",
      }),
    earlier: "Die letzten Tage",
    sets: "Gewinne die Partie",
    themes: "Themen",
    moment: "Deine letzte Partie",
    draw: (mark) => `Rette das Remis für ${mark}`,
    best: (mark) => `Finde den besten Zug für ${mark}`,
    firstTries: (solved, total) => `${solved} von ${total} im ersten Versuch.`,
    strategy: "Je eine Idee: erst ansehen, dann dreimal selbst finden.",
    lessonDone: "Lektion geschafft!",
    toPuzzles: "Jetzt folgen Rätsel dazu.",
    faults: (times, of) => `${times} der letzten ${of} Fehler`,
  },
};
