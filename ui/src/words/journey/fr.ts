// French, model-translated. The glossary is in ../common/fr.ts.

import type { JourneyCatalogue } from "./en";

export const fr: JourneyCatalogue = {
  characters: {
    beginner: {
      name: "Pip",
      lines: {
        start: "C’est à moi ? C’est à toi ?",
        won: "J’ai gagné ? J’ai gagné !",
        lost: "Oh, comment as-tu fait ?",
        drew: "On a grandi tous les deux !",
      },
    },
    easy: {
      name: "Bruno",
      lines: {
        start: "Miam, neuf grilles. Où vais-je t’envoyer ?",
        won: "Un régal. Encore une ?",
        lost: "J’ai été trop gourmand.",
        drew: "Partageons le miel.",
      },
    },
    medium: {
      name: "Kiko",
      lines: {
        start: "Regarde où tu mets les pieds.",
        won: "Mon petit piège a marché.",
        lost: "Tu as vu clair dans mon jeu.",
        drew: "Personne n’est tombé dedans.",
      },
    },
    hard: {
      name: "Toro",
      lines: {
        start: "J’arrive !",
        won: "À toute allure !",
        lost: "Je n’ai rien vu venir.",
        drew: "Tu as tenu bon.",
      },
    },
    expert: {
      name: "Luna",
      lines: {
        start: "Prends ton temps. Moi aussi.",
        won: "La patience paie.",
        lost: "Quelle sagesse.",
        drew: "Une partie bien réfléchie.",
      },
    },
    master: {
      name: "Rex",
      lines: {
        start: "Bienvenue à ma cour.",
        won: "Beau combat. Reviens me voir.",
        lost: "La couronne est à toi.",
        drew: "Tu es à ma hauteur.",
      },
    },
    matchMe: {
      name: "Echo",
      lines: {
        start: "Je joue comme toi.",
        won: "Belle partie. Une autre ?",
        lost: "Tu progresses.",
        drew: "Un écho parfait.",
      },
    },
  },

  rivals: {
    beginner: {
      title: "Pip la pousse",
      habit: "T’envoie souvent dans une grille que tu peux gagner.",
      advice: "Dès que tu peux gagner une grille, gagne-la.",
      look: "Prairie",
    },
    easy: {
      title: "Bruno l’ours",
      habit: "T’offre souvent un coup libre.",
      advice: "Aligne deux marques dans plein de grilles. Gagnes-en une à chaque coup libre.",
      look: "Miel",
    },
    medium: {
      title: "Kiko la renarde",
      habit: "Adore aligner deux marques, même s’il y a mieux à jouer.",
      advice: "Si Kiko a une grille, ne la laisse pas en gagner une autre sur la même ligne.",
      look: "Forêt",
    },
    hard: {
      title: "Toro le taureau",
      habit: "Oublie souvent de bloquer tes deux marques alignées.",
      advice: "Aligne deux marques dans une autre grille, sauf s’il y a bien mieux à jouer.",
      look: "Rivière",
    },
    expert: {
      title: "Luna la chouette",
      habit: "Déteste te laisser une grille, même quand il le faudrait.",
      advice: "Aligne souvent deux marques, sauf si cela lui offre une grille.",
      look: "Soir",
    },
    master: {
      title: "Rex le roi",
      habit: "N’a aucune manie. Un nul vaut la médaille.",
      advice: "Joue prudemment, et vise le nul.",
      look: "Royal",
    },
  },

  journey: {
    title: "Voyage",
    continue: "Continuer",
    start: "Commencer",
    invitation: "Apprends en une minute",
    chapter: (number, total) => `Chapitre ${number} sur ${total}`,
    beat: (rival) => `Bats ${rival}`,
    hold: (rival) => `Fais nul contre ${rival}`,
    finished: "Tu as fini le voyage",
    next: "Ta prochaine étape",
    passed: "fait",
    firstMinute: "La première minute",
    rules: "Les règles",
    lesson: "Leçon",
    match: "Partie",
    challenge: "Mission",
    warmingUp: (name) => `${name} s’échauffe`,
    inEarnest: (name) => `${name} s’applique`,
    atBest: (name) => `${name} donne tout`,
    forMedal: "Pour la médaille",
    hasMedal: "Médaille gagnée",
    medalOf: (name) => `La médaille de ${name}`,
    medalWaits: "Gagne sans aide pour avoir la médaille.",
    youBeat: (name) => `Tu as battu ${name} !`,
    quote: (line) => `« ${line} »`,
  },

  detours: {
    skip: "Droit à la médaille",
    fault: "Une leçon qui t’aidera",
    net: "Avec le filet",
  },

  challenges: {
    oneMore: "Gagne la grille qui te manque",
    boardDown: "Gagne avec une grille de retard",
    race: "Gagne la course à la dernière grille",
    fightBack: "Tu es en danger. Remonte et gagne",
    holdTheDraw: "Ne perds pas : fais match nul",
  },

  firstMinute: {
    goal: "Trois grilles alignées gagnent !",
    send: "Ta case choisit sa grille.",
    sent: "Sa case choisit ta grille.",
    freeMove: "Grille fermée ? Joue où tu veux.",
    drawnBoard: "Une grille pleine sans ligne n’est à personne.",
  },

  looks: {
    first: "Papier",
    title: "Couleurs du plateau",
    earned: (look) => `Nouveau plateau : ${look}`,
    tryIt: "Essayer",
  },
};
