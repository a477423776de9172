// French. The glossary is in ../fr.ts.

import { grammar } from "../grammar";
import type { LearningCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: LearningCatalogue = {
  nextStep: {
    unfinished: "Ta partie continue",
    startLesson: "Commencer la leçon",
    moment: "Ta dernière partie a basculé ici",
    momentDetail: "Sauras-tu trouver mieux ?",
    tryIt: "Essayer",
    practise: "S’entraîner",
    linkDetail: "À distance, avec un lien",
    links: (n) => count(n, { one: "# partie", other: "# parties" }),
  },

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
