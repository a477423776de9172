// French. The glossary is in ../fr.ts.

import { grammar } from "../grammar";
import type { LearningCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: LearningCatalogue = {
  nextStep: {
    next: "Pour toi",
    unfinished: "Ta partie continue",
    rules: (number, total) => `Les règles, leçon ${number} sur ${total}`,
    startLesson: "Commencer la leçon",
    moment: "Ta dernière partie a basculé ici",
    momentDetail: "Sauras-tu trouver mieux ?",
    tryIt: "Essayer",
    practise: "S’entraîner",
    rated: "Quelques défis pour toi",
    ratedDetail: "Ni trop faciles, ni trop durs",
    start: "Commencer",
    match: "On fait une partie ?",
    level: (level) => `On tente le niveau ${level} ?`,
    startMatch: "Lancer la partie",
    week: (solved) => `Cette semaine : ${solved}`,
    linkDetail: "À distance, avec un lien",
    links: (n) => count(n, { one: "# partie", other: "# parties" }),
  },

  rounds: {
    rated: "À ma mesure",
    ratedDetail: "Une petite série, choisie pour toi",
    rating: "Cote des défis",
    provisional: "provisoire",
    due: "Nouvel essai",
    dueDetail: (n) =>
      count(n, {
        one: "# position ratée est de retour",
        other: "# positions ratées sont de retour",
      }),
    earlier: "Les jours précédents",
    sets: "Gagne la partie",
    themes: "Thèmes",
    moment: "Ta dernière partie",
    draw: (mark) => `Sauve le nul avec ${mark}`,
    best: (mark) => `Trouve le meilleur coup de ${mark}`,
    firstTries: (solved, total) => `${solved} sur ${total} du premier coup.`,
    strategy: "Une idée par leçon : regarde-la, puis trouve-la trois fois.",
    lessonDone: "Leçon terminée !",
    toPuzzles: "Place aux défis sur cette idée.",
    faults: (times, of) => `${times} erreurs récentes sur ${of}`,
  },
};
