// French. The glossary is in ../fr.ts.

import { grammar } from "../grammar";
import type { StudyCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: StudyCatalogue = {
  review: {
    title: "Bilan",
    previous: "Coup précédent",
    next: "Coup suivant",
    playOn: "Jouer d’ici",
    backToGame: "Voir la partie",
    graph: "Chances de victoire, coup par coup",
    progress: (done, total) => `Examen du coup ${done} sur ${total}`,
    accuracy: "précision",
    allMoves: "Tous les coups",
    columns: { move: "Coup", grade: "Note", chances: "Chances de X" },
    start: "Position de départ",
    played: (number, mark, move) => `Coup ${number} : ${mark} a joué ${move}`,
    youPlayed: (move) => `Tu as joué ${move}`,
    theyPlayed: (mark, move) => `${mark} a joué ${move}`,
    better: (move) => `Mieux : ${move}`,
    stronger: (move) => `${move} était un peu plus fort.`,
    watch: "Voir",
    rewind: "Revenir",
    tapGold: "Joue la case dorée pour essayer cette suite.",
    step: (number, mark, cell) => `Étape ${number}, ${mark} : ${cell}.`,
    events: {
      wins: (board) => `gagne la grille ${board}`,
      draws: (board) => `rend la grille ${board} nulle`,
      winsMatch: "gagne la partie",
      drawsMatch: "fait match nul",
    },
    exploring: "Essai d’autres coups",
    best: (mark, move, reason) => `Meilleur coup pour ${mark} : ${move}. ${reason}`,
    chances: (mark, percent) => `${mark} a ${percent} de chances.`,
    fell: (mark, before, after) => `Les chances de ${mark} passent de ${before} à ${after}.`,
    provenWin: (mark) => `${mark} peut forcer la victoire.`,
    provenDraw: "Sans erreur, c’est un nul.",
    invitation: "Joue sur le plateau pour essayer d’autres coups.",
    grades: {
      best: "Meilleur",
      good: "Bon",
      inaccuracy: "Imprécision",
      mistake: "Erreur",
      blunder: "Gaffe",
    },
    story: "Résumé",
    dealt: "Ce coup a été joué pour toi",
    ready: "Le bilan est prêt.",
  },

  puzzles: {
    title: "Défis",
    winIn: (moves) => count(moves, { one: "Gagne en # coup", other: "Gagne en # coups" }),
    winInAtLeast: (moves) => `Gagne en ${moves} ou plus`,
    solvedCount: (solved, total) =>
      count(solved, { one: `# résolu sur ${total}`, other: `# résolus sur ${total}` }),
    goal: (mark, moves) =>
      count(moves, { one: `${mark} gagne en # coup`, other: `${mark} gagne en # coups` }),
    improve: (mark) => `Trouve mieux pour ${mark}`,
    youPlayed: (move) => `Dans la partie, c’était ${move}.`,
    keepGoing: "Exact. Continue.",
    checking: "Vérification du coup",
    slower: "Ce coup gagne aussi",
    quicker: "Il y a plus rapide. Sauras-tu trouver ?",
    better: "Mieux, mais pas le meilleur",
    findTheBest: "Sauras-tu trouver le meilleur coup ?",
    wrong: "Pas celui-là",
    solved: "Résolu !",
    improved: "Ce coup est meilleur.",
    lastOne: "C’était le dernier.",
    skip: "Passer",
    backToReview: "Retour au bilan",
  },
};
