// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: RoundsCatalogue = {
  rounds: {
    rated: "À ma mesure",
    ratedDetail: "Une petite série, choisie pour toi",
    rating: "Cote des défis",
    provisional: "provisoire",
    again: "Nouvel essai",
    waiting: (n) => count(n, { one: "# position à retenter", other: "# positions à retenter" }),
    themes: "Thèmes",
    moment: "Ta dernière partie",
    draw: (mark) => `Sauve le nul avec ${mark}`,
    best: (mark) => `Trouve le meilleur coup de ${mark}`,
    firstTries: (solved, total) => `${solved} sur ${total} du premier coup.`,
    lessonDone: "Leçon terminée !",
    faults: (times, of) => `${times} erreurs récentes sur ${of}`,
  },
};
