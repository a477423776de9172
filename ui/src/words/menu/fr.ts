// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { MenuCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: MenuCatalogue = {
  menu: {
    resume: "Reprendre",
    playCpu: "Contre l’ordi",
    cpuSetup: (level, mark) => `${level} · tu joues ${mark}`,
    cpuOptions: "Choisir la difficulté et le camp",
    twoPlayer: "2 joueurs",
    onThisDevice: "Sur cet appareil",
    twoPlayerOptions: "Noms et places",
    unfinished: "Tu as une partie en cours",
    newMatch: "Nouvelle partie",
    replaces: "Une nouvelle la remplace.",
    pages: {
      links: "Entre amis",
      puzzles: "Défis",
      analyse: "Analyser",
      history: "Historique",
      statistics: "Statistiques",
    },
    yourMove: "À toi de jouer",
    news: {
      ready: (name) => `${name} est là`,
      moved: (name) => `${name} a joué`,
      offersDraw: (name) => `${name} propose le nul`,
      ended: (name) => `La partie avec ${name} est finie`,
      wantsRematch: (name) => `${name} veut une revanche`,
    },
  },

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

  dailies: {
    title: "Problèmes du jour",
    three: "Facile, moyen, difficile",
    solved: (solved, total) =>
      count(solved, { one: `# résolu sur ${total}`, other: `# résolus sur ${total}` }),
    easy: "Facile",
    medium: "Moyen",
    hard: "Difficile",
    week: (days) => `Cette semaine : ${days} jours sur 7`,
    rule: "Un seul suffit pour la journée. Une semaine pleine vaut un tampon.",
    stamps: (count) => `Tampons : ${count}`,
  },
};
