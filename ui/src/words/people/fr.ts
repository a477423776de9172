// French. Person: personne; guest: invité; backup: sauvegarde; running score: score.

import { grammar } from "../grammar";
import type { PeopleCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: PeopleCatalogue = {
  people: {
    unnamed: "Joueur",
    title: "Qui joue ?",
    current: (name, level) => `Qui joue : ${name}, ${level}`,
    playing: (name) => `C’est ${name} qui joue.`,
    intro: "Chaque personne a son niveau, son historique et ses défis.",
    full: (limit) =>
      `Il y a de la place pour ${limit} personnes. Supprimes-en une pour en ajouter une autre.`,
    add: "Ajouter une personne",
    addVerb: "Ajouter",
    addName: "Ajoute ton nom",
    addGuest: "De passage · ajouter comme personne",
    itIsMe: "C’est moi",
    itIsMeDetail: "Garder mon niveau et mes parties",
    nameFirst: "Et le nom de la première personne ?",
    nameFirstDetail: "Elle garde tout ce qui a été joué ici jusqu’à présent.",
    notNow: "Plus tard",
    edit: (name) => `Modifier ${name}`,
    name: "Nom",
    colour: "Couleur",
    colours: {
      green: "Vert",
      purple: "Violet",
      teal: "Turquoise",
      amber: "Ambre",
      pink: "Rose",
      blue: "Bleu",
      brown: "Marron",
      slate: "Ardoise",
    },
    save: "Enregistrer",

    remove: "Supprimer",
    removeQuestion: (name) => `Supprimer ${name} ?`,
    goes: "Ceci sera effacé pour de bon",
    record: (level) => `Niveau ${level}, statistiques et réglages`,
    matches: (n) => count(n, { one: "# partie terminée", other: "# parties terminées" }),
    unfinished: (n) => count(n, { one: "# partie en cours", other: "# parties en cours" }),
    lessons: (n) => count(n, { one: "# leçon terminée", other: "# leçons terminées" }),
    puzzles: (n) => count(n, { one: "# défi résolu", other: "# défis résolus" }),
    stays:
      "Les parties jouées avec d’autres restent dans leur historique, et leurs résultats ne changent pas.",
    removed: (name) => `${name} n’est plus dans la liste.`,

    against: (name) => `Contre ${name}`,
    againstGuest: "Contre les invités",
    wins: (n) => count(n, { one: "# victoire", other: "# victoires" }),
    draws: (n) => count(n, { one: "# nul", other: "# nuls" }),
    losses: (n) => count(n, { one: "# défaite", other: "# défaites" }),
    resetQuestion: (name) => `Effacer les statistiques pour ${name} ?`,
    resetWarning:
      "Ses résultats, ses séries et son niveau repartent de zéro, comme les scores contre des invités ou entre eux. Les scores contre d’autres personnes et l’historique sont conservés.",
    onlyFor: (name) => `Seulement pour ${name}`,
    restShared: "Les autres réglages valent pour tout le monde.",
  },

  backup: {
    title: "Sauvegarde",
    intro: "Garde tout dans un fichier, ou emporte-le sur un autre appareil.",
    backUp: "Sauvegarder",
    holds: "Le fichier contient",
    allMatches: "Parties et statistiques",
    allProgress: "Leçons et défis",
    preparing: "Préparation du fichier…",
    advice: "Garde une copie hors de cet appareil.",
    saveFile: "Enregistrer",
    saved: "La sauvegarde est enregistrée.",
    downloading: "La sauvegarde arrive dans tes téléchargements.",
    notSaved:
      "La sauvegarde n’a pas pu être enregistrée ici. L’emplacement est peut-être plein ou protégé : essaie ailleurs.",
    notShared: "La sauvegarde n’a pas pu être partagée. Enregistre-la plutôt.",

    restore: "Restaurer",
    reading: "Lecture de la sauvegarde…",
    restoring: "Restauration…",
    question: "Restaurer cette sauvegarde ?",
    willAdd: "Ceci sera ajouté",
    leftOut: "Ceci n’a pas de place, et reste dans le fichier",
    keeps: "Rien n’est effacé de cet appareil.",
    scores: (n) => count(n, { one: "# score entre joueurs", other: "# scores entre joueurs" }),
    progress: (n) =>
      count(n, { one: "# leçon, défi ou erreur", other: "# leçons, défis ou erreurs" }),
    nothingNew: "Rien à ajouter",
    allHere: "Tout ce que contient cette sauvegarde est déjà ici.",
    restored: "Sauvegarde restaurée",
    added: "Ceci a été ajouté",
    notRestored: "Rien n’a été restauré",
    notRead: "Ce fichier n’a pas pu être ouvert. S’il est stocké en ligne, télécharge-le d’abord.",
    notText:
      "Ce fichier n’est pas du texte UTF-8 : ce n’est donc pas une sauvegarde telle que le jeu l’a enregistrée.",
    unchanged: "Rien n’a été modifié.",
    chooseAnother: "Choisir un autre fichier",
  },
};
