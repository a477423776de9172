// German, model-translated. The glossary is in ../common/de.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("de");

export const de: RoundsCatalogue = {
  rounds: {
    rated: "Für mich gewählt",
    ratedDetail: "Eine kurze Runde in deiner Stärke",
    rating: "Rätselwertung",
    provisional: "vorläufig",
    again: "Noch nicht gelöst",
    waiting: (n) => count(n, { other: "# Rätsel zum Wiederholen" }),
    themes: "Themen",
    moment: "Deine letzte Partie",
    draw: (mark) => `Hilf ${mark} zum Remis`,
    best: (mark) => `Finde den besten Zug für ${mark}`,
    firstTries: (solved, total) => `${solved} von ${total} im ersten Versuch.`,
    lessonDone: "Lektion geschafft!",
    faults: (times, of) => `${times} der letzten ${of} Fehler`,
  },
};
