// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { MenuCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: MenuCatalogue = {
  menu: {
    resume: "Reprendre",
    playCpu: "Contre l’ordi",
    withSide: (facts, mark) => `${facts} · tu joues ${mark}`,
    cpuOptions: "Choisir la difficulté et le camp",
    twoPlayer: "2 joueurs",
    onThisDevice: "Sur cet appareil",
    twoPlayerOptions: "Choisir les joueurs et les options",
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
    moment: "Un coup a changé ta partie",
    momentDetail: "Sauras-tu trouver mieux ?",
    tryIt: "Essayer",
    practise: "S’entraîner avec des défis",
    linkDetail: "Envoie un lien pour jouer",
    links: (n) => count(n, { one: "# partie", other: "# parties" }),
  },

  dailies: {
    title: "Défis du jour",
    three: "Facile, moyen, difficile",
    solved: (solved, total) =>
      count(solved, { one: `# résolu sur ${total}`, other: `# résolus sur ${total}` }),
    easy: "Facile",
    medium: "Moyen",
    hard: "Difficile",
    week: (days) => `Cette semaine : ${days} jours sur 7`,
    rule: "Résous-en un par jour. Une semaine pleine vaut un tampon.",
    stamps: (count) => `Tampons : ${count}`,
  },
};
