// French, model-translated. The glossary is in ../common/fr.ts.

import { grammar } from "../grammar";
import type { AnalyseCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: AnalyseCatalogue = {
  analyse: {
    title: "Analyser",
    replace: {
      question: "Remplacer ton analyse ?",
      warning: "Les coups et variantes que tu as dans Analyser seront perdus.",
      verb: "Remplacer",
    },
    copyTitle: "Copier les coups jusqu’ici",
    copyLine: "Copier les coups",
    copyAll: { label: "Copier toute l’analyse", detail: "Tous les coups, avec les variantes" },

    chancesOf: (mark) => `Chances de ${mark}`,
    bestLines: "Meilleures suites",
    depth: (depth) => `Profondeur ${depth}`,
    stopped: (depth) => `Arrêt à la prof. ${depth}`,
    showValues: "Afficher les chances",
    hideValues: "Masquer les chances",
    hidden: "Chances masquées",
    signs: { win: "G", loss: "P" },
    estimate: (percent) => `${percent} de chances`,
    winsWithin: (mark, moves) =>
      count(moves, { one: `${mark} gagne en # coup`, other: `${mark} gagne en # coups au plus` }),
    draws: "nul prouvé",
    bestMove: "meilleur coup",

    moves: "Coups",
    start: "Début",
    variation: "Variante",
    invitation:
      "Joue pour les deux camps. Reviens en arrière et joue un autre coup pour ouvrir une variante.",
    more: "Plus",
    promote: "En faire la suite principale",
    delete: "Supprimer à partir d’ici",
    deletes: (move) => `${move} et tout ce qui suit`,
    restart: "Repartir de zéro",

    keys: {
      step: "Coup précédent ou suivant",
      ends: "Première ou dernière position",
      variations: "Variante précédente ou suivante",
      values: "Afficher ou masquer les chances",
    },
    withheld: "Chances masquées jusqu’à la fin de la partie avec ton ami",
  },

  editor: {
    title: "Modifier la position",
    instructions:
      "Les flèches déplacent. Entrée pose ou retire une marque, tout comme X, O et Suppr.",
    place: "Poser",
    toMove: "Au tour de",
    board: "Grille",
    anyBoard: "Libre",
    clear: "Vider",
    invitation: "Touche une case pour poser une marque, ou une marque pour la retirer.",
    possible: "La position est possible.",
    unsent: (mark, board, place) =>
      `Seule une case ${place} envoie dans la grille ${board}, et ${mark} ne peut pas venir d’en jouer une.`,
    unfreed: (mark) =>
      `Le dernier coup de ${mark} n’a pas pu donner un coup libre. Choisis la grille où jouer.`,
    keys: { place: "Poser cette marque", remove: "Retirer la marque" },
    discard: {
      question: "Abandonner tes changements ?",
      warning: "La position que tu as préparée sera perdue.",
      verb: "Abandonner",
    },
  },
};
