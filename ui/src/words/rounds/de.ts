// German, model-translated. The glossary is in ../common/de.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("de");

export const de: RoundsCatalogue = {
  rounds: {
    rated: "Für meine Stärke",
    ratedDetail: "Eine kurze Runde, für dich gewählt",
    rating: "Rätselwertung",
    provisional: "vorläufig",
    again: "Neuer Versuch",
    waiting: (n) =>
      count(n, { one: "# Stellung zum Wiederholen", other: "# Stellungen zum Wiederholen" }),
    themes: "Themen",
    moment: "Deine letzte Partie",
    draw: (mark) => `Rette das Remis für ${mark}`,
    best: (mark) => `Finde den besten Zug für ${mark}`,
    firstTries: (solved, total) => `${solved} von ${total} im ersten Versuch.`,
    lessonDone: "Lektion geschafft!",
    faults: (times, of) => `${times} der letzten ${of} Fehler`,
  },
};
