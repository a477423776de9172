// French. The glossary is in ../fr.ts.

import { grammar } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: CoachCatalogue = {
  reasons: {
    winsMatch: "Gagne la partie.",
    forcesWin: ({ moves }) => count(moves, { other: "Force la victoire en # coups au plus." }),
    onlyMove: "C’est le seul coup possible.",
    onlyDefence: (_, rival) => `Tout autre coup laisse ${rival} forcer la victoire.`,
    fightsOn: (_, rival) => `${rival} peut gagner quoi qu’il arrive, mais ce coup résiste.`,
    holdsDraw: "Assure le nul.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Gagne la grille ${board} ; la grille ${target} donnerait alors la victoire.`,
    winsBoardSafely: ({ board }, rival) =>
      `Gagne la grille ${board} et envoie ${rival} là où il n’y a rien à prendre.`,
    winsBoard: ({ board }) => `Gagne la grille ${board}.`,
    blocksBoard: ({ board }, rival) => `Bloque la ligne de ${rival} dans la grille ${board}.`,
    setsUpLine: ({ board }) => `Prépare une ligne dans la grille ${board}.`,
    safeSend: ({ to }, rival) => `Envoie ${rival} dans la grille ${to}, sans rien à prendre.`,
    avoidsFreeMove: ({ to }, rival) => `Retient ${rival} dans la grille ${to}, sans coup libre.`,
    noCrispReason: "Semble le plus fort, sans raison simple à donner.",
  },

  faults: {
    missedWin: ({ moves }) =>
      count(moves, {
        one: "Manque un coup qui gagne la partie.",
        other: "Manque une victoire forcée en # coups au plus.",
      }),
    allowsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Laisse ${rival} gagner la partie tout de suite.`,
        other: `Laisse ${rival} forcer la victoire en # coups au plus.`,
      }),
    givesBoard: ({ board }, rival) => `Laisse ${rival} gagner la grille ${board}.`,
    givesFreeMove: ({ board }, rival) =>
      `Donne un coup libre à ${rival} : la grille ${board} est fermée.`,
    missedBoard: ({ board }) => `Manque l’occasion de gagner la grille ${board}.`,
    missedBlock: ({ board }, rival) =>
      `Ne bloque pas la ligne de ${rival} dans la grille ${board}.`,
    noCrispFault: "Il y avait un coup plus fort, sans raison simple à donner.",
  },

  ideas: {
    win: ({ moves }) => count(moves, { one: "Tu peux gagner la partie tout de suite.", other: "Tu peux forcer la victoire en # coups au plus." }),
    onlyMove: "Il n’y a qu’un coup possible.",
    defend: (_, rival) => `Attention : un seul coup empêche ${rival} de forcer la victoire.`,
    winBoard: ({ board }) => `Cherche à gagner la grille ${board}.`,
    block: ({ board }, rival) => `Regarde la ligne de ${rival} dans la grille ${board}.`,
    setUp: ({ board }) => `Prépare une ligne dans la grille ${board}.`,
    sendSafely: (_, rival) => `Envoie ${rival} là où il n’y a rien à prendre.`,
    avoidFreeMove: (_, rival) => `Ne donne pas de coup libre à ${rival}.`,
    compare: (_, rival) => `Compare les deux cases allumées : où chacune envoie-t-elle ${rival} ?`,
  },
};
