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
    provenDraw: "Un jeu parfait mène au nul.",
    invitation: "Joue sur le plateau pour essayer d’autres coups.",
    grades: {
      best: "Meilleur",
      good: "Bon",
      inaccuracy: "Imprécision",
      mistake: "Erreur",
      blunder: "Gaffe",
    },
    story: "Résumé",
    dealt: "Ce coup a été distribué",
    ready: "Le bilan est prêt.",
  },

  learn: {
    title: "Apprendre",
    intro: "Sept courtes leçons à jouer, environ trois minutes en tout.",
    completed: "Terminée",
    nextLesson: "Leçon suivante",
    courseDone: "Tu connais maintenant toutes les règles.",
    lessons: {
      nineBoards: "Les neuf grilles",
      sending: "L’envoi",
      winningBoard: "Gagner une grille",
      freeMove: "Le coup libre",
      badSend: "Éviter un mauvais envoi",
      draws: "Les nuls",
      winningMatch: "Gagner la partie",
    },
    steps: {
      firstMark: {
        task: "Neuf petites grilles en forment une grande. Place ton X dans celle du centre, la grille 5.",
        praise:
          "Bien. Les grilles vont de 1 à 9, et le premier coup se joue dans n’importe laquelle.",
      },
      sendOpponent: {
        task: "Ta case envoie O dans la grille correspondante. Envoie O dans la grille 3, en haut à droite.",
        praise: "Case en haut à droite, grille en haut à droite : O a dû y jouer.",
      },
      followSend: {
        task: "O a choisi une case en bas à gauche. Joue dans la grille où elle t’envoie.",
        praise: "Oui. Chaque coup désigne la grille de l’adversaire.",
      },
      takeBoard: {
        task: "Aligne trois cases pour gagner une petite grille. Gagne la grille 5.",
        praise: "La grille 5 est à toi. Elle est fermée : plus personne n’y joue.",
      },
      blockBoard: {
        task: "O a deux cases alignées dans la grille 5. Bloque sa ligne.",
        praise: "Bloqué. O ne peut plus finir cette ligne.",
      },
      useFreeMove: {
        task: "O t’envoie dans la grille 5, qui est fermée : joue où tu veux. Trouve une grille à gagner.",
        praise: "C’est un coup libre : si on t’envoie dans une grille fermée, tu choisis.",
      },
      keepBoardSafe: {
        task: "Deux cases gagnent la grille 5. Choisis celle qui ne laisse pas O en gagner une aussi.",
        praise: "Bien vu. Regarde toujours la grille où tu envoies O.",
      },
      denyFreeMove: {
        task: "Deux cases gagnent la grille 8. Choisis celle qui ne donne pas de coup libre à O.",
        praise: "Exact. O doit jouer dans la grille 6, sans avoir le choix.",
      },
      drawBoard: {
        task: "Tu ne peux plus gagner la grille 5, mais O le peut. Empêche-le.",
        praise: "Une grille pleine sans ligne est nulle. Elle ne compte pour personne.",
      },
      drawMatch: {
        task: "Seule la grille 9 reste ouverte, et elle ferait gagner O. Sauve la partie.",
        praise: "Toutes les grilles sont fermées et personne n’en aligne trois : match nul.",
      },
      winMatch: {
        task: "Aligne trois grilles pour gagner la partie. Tu as un coup libre : à toi de conclure.",
        praise: "Tu as gagné la partie !",
      },
    },
    slips: {
      otherBoard: ({ board, wanted }) => `C’est la grille ${board}. Cherche la grille ${wanted}.`,
      sendsElsewhere: ({ to, wanted }) =>
        `Cette case envoie O dans la grille ${to}, pas la ${wanted}.`,
      noLine: "Ce coup n’aligne pas trois cases.",
      noBlock: ({ board }) => `O pourrait encore aligner trois cases dans la grille ${board}.`,
      givesBoard: ({ board }) => `Tu envoies O dans la grille ${board}, et O la gagne.`,
      givesFreeMove: ({ board }) => `La grille ${board} est fermée : O pourrait jouer partout.`,
      noMatchLine: ({ board }) => `Tu gagnes la grille ${board}, mais sans aligner trois grilles.`,
    },
  },

  puzzles: {
    title: "Défis",
    daily: "Défi du jour",
    winIn: (moves) => count(moves, { one: "Gagne en # coup", other: "Gagne en # coups" }),
    winInAtLeast: (moves) => `Gagne en ${moves} ou plus`,
    solvedCount: (solved, total) =>
      count(solved, { one: `# résolu sur ${total}`, other: `# résolus sur ${total}` }),
    mistakes: "Mes erreurs",
    noMistakes: "Joue une partie, et tes erreurs deviendront des défis ici.",
    goal: (mark, moves) =>
      count(moves, { one: `${mark} gagne en # coup`, other: `${mark} gagne en # coups` }),
    improve: (mark) => `Trouve mieux pour ${mark}`,
    youPlayed: (move) => `Dans la partie, c’était ${move}.`,
    keepGoing: "Exact. Continue.",
    checking: "Vérification du coup",
    slower: "Ce coup gagne aussi",
    quicker: "Il y a plus rapide. Sauras-tu trouver ?",
    better: "Mieux, et ce n’est pas tout",
    findTheBest: "Sauras-tu trouver le meilleur coup ?",
    wrong: "Pas celui-là",
    solved: "Résolu !",
    improved: "Ce coup est meilleur.",
    lastOne: "C’était le dernier.",
    skip: "Passer",
    backToReview: "Retour au bilan",
  },
};
