// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: RoundsCatalogue = {
  rounds: {
    rated: "À ma mesure",
    ratedDetail: "Une petite série, à ta force",
    rating: "Cote des défis",
    provisional: "provisoire",
    again: "Ceux que j’ai ratés",
    waiting: (n) => count(n, { one: "# défi à retenter", other: "# défis à retenter" }),
    themes: "Thèmes",
    moment: "Ta dernière partie",
    draw: (mark) => `Aide ${mark} à faire nul`,
    best: (mark) => `Trouve le meilleur coup de ${mark}`,
    firstTries: (solved, total) => `${solved} sur ${total} du premier coup.`,
    lessonDone: "Leçon terminée !",
    faults: (times, of) => `${times} erreurs récentes sur ${of}`,
  },
};
