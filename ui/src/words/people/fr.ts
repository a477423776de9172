// French, model-translated. The glossary is in ../common/fr.ts.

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
      `Tu peux ajouter jusqu’à ${limit} personnes. Réunis-en ou supprimes-en pour en ajouter une autre.`,
    add: "Ajouter une personne",
    addVerb: "Ajouter",
    addName: "Ajoute ton nom",
    addGuest: "Invité · ajouter à la liste",
    itIsMe: "C’est moi",
    itIsMeDetail: "Garder mon niveau et mes parties",
    nameFirst: "Et le nom de la première personne ?",
    nameFirstDetail: "Les parties déjà jouées sont à cette personne.",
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
      slate: "Gris",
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
    analysisOf: (name) => `L’analyse faite par ${name}`,

    join: "Réunir avec une autre personne",
    joinTitle: "Réunir deux personnes",
    joinWho: (name) => `${name} est la même personne que`,
    joinOutcome: (name) =>
      `Elles deviennent une seule personne, ${name}, avec les parties et les progrès des deux. C’est définitif.`,
    joinBrings: (name) => `${name} apporte`,
    joinVerb: "Réunir",
    joined: "Les deux ne font plus qu’une personne.",

    rename: (name) => `Corriger le nom ${name}`,
    renameFriend:
      "Le score et les parties passent au nouveau nom. Rien ne change sur l’appareil de ton adversaire.",
    renameGuest:
      "Le score et les parties passent au nouveau nom. Si quelqu’un ici le porte déjà, ils deviennent les siens pour de bon.",

    against: (name) => `Contre ${name}`,
    againstGuest: "Contre les invités",
    wins: (n) => count(n, { one: "# victoire", other: "# victoires" }),
    draws: (n) => count(n, { one: "# nul", other: "# nuls" }),
    losses: (n) => count(n, { one: "# défaite", other: "# défaites" }),
    resetQuestion: (name) => `Effacer les statistiques pour ${name} ?`,
    resetWarning:
      "Ses résultats, son niveau et sa cote repartent de zéro, comme les scores avec des invités. L’historique, les médailles et les scores contre d’autres personnes restent.",
    onlyFor: (name) => `Seulement pour ${name}`,
    restShared: "Les autres réglages valent pour tout le monde.",
  },
};
