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
    oneOfSeveral: "C’est un coup parmi d’autres qui se valent à peu près.",
    makesTwoThreats: ({ first, second }) =>
      `Ouvre deux façons de gagner la partie : la grille ${first} ou la ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Mène au gain de la grille ${board} ; il ne manque alors que la ${target}.`,
    leadsToBoard: ({ board }) => `Mène au gain de la grille ${board} au coup suivant.`,
    earnsFreeMove: ({ board }) =>
      `Mène à un coup libre, grâce à la grille ${board}, qui est fermée.`,
    traps: ({ board }, rival) =>
      `Tend un piège : dans la grille ${board}, ${rival} offre toujours une grille ou un coup libre.`,
    takesSafeCells: ({ board }, rival) =>
      `Menace la grille ${board} : la case ${board} des autres grilles n’est plus sûre pour ${rival}.`,
    sacrifices: ({ board, gain }) => `Cède la grille ${board} pour gagner la ${gain}.`,
    blocksLastLine: ({ board }, rival) =>
      `Dans la grille ${board}, ôte à ${rival} sa dernière chance d’aligner trois grilles.`,
    stopsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Empêche ${rival} de gagner la partie tout de suite.`,
        other: `Empêche ${rival} de forcer la victoire en # coups au plus.`,
      }),
    keepsBoard: ({ board }, rival) =>
      `Empêche pour l’instant ${rival} de gagner la grille ${board}.`,
    keepsLastLine: "Garde une chance d’aligner trois grilles.",
    avoidsTrap: ({ board }) => `Évite le piège de la grille ${board}.`,
    deniesFreeMove: (_, rival) => `Ne donne pas de coup libre à ${rival} pour l’instant.`,
    waits: ({ board }) => `Garde la grille ${board} pour plus tard.`,
    keepsThreat: ({ board }) => `Garde la menace de gagner la grille ${board}.`,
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
    allowsTwoThreats: ({ first, second }, rival) =>
      `Laisse à ${rival} deux façons de gagner la partie : la grille ${first} ou la ${second}.`,
    missedTwoThreats: ({ first, second }) =>
      `Manque deux façons de gagner la partie : la grille ${first} ou la ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `Laisse ${rival} gagner la grille ${board} ; il ne lui manque alors que la ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `Manque le gain de la grille ${board} ; il ne resterait alors que la ${target}.`,
    winsIdleBoard: ({ board }) =>
      `Prend la grille ${board}, qui ne sert pas à aligner trois grilles.`,
    losesLastLine: ({ board }) =>
      `Perd dans la grille ${board} la dernière chance d’aligner trois grilles.`,
    missedLastLine: ({ board }, rival) =>
      `Dans la grille ${board}, on pouvait ôter à ${rival} sa dernière chance d’aligner trois grilles.`,
    allowsTrap: ({ board }, rival) =>
      `Tombe dans un piège : chaque case de la grille ${board} offre à ${rival} une grille ou un coup libre.`,
    missedTrap: ({ board }, rival) =>
      `Manque un piège : dans la grille ${board}, ${rival} aurait dû offrir une grille ou un coup libre.`,
    spendsSafeCell: ({ board }) =>
      `Use une case sûre de la grille ${board} ; au retour, il n’en reste aucune.`,
    missedThreat: ({ board }, rival) =>
      `Manque une menace dans la grille ${board} : la case ${board} des autres ne serait plus sûre pour ${rival}.`,
    missedSacrifice: ({ board, gain }) =>
      `Manque un échange : céder la grille ${board} pour gagner la ${gain}.`,
    takesTooSoon: ({ board }) =>
      `Prend la grille ${board} trop tôt : rien ne pressait, et une grille fermée donne des coups libres.`,
    givesBoardLater: ({ board }, rival) =>
      `Laisse ${rival} gagner la grille ${board} en deux coups.`,
    missedBoardLater: ({ board }) => `Manque un moyen de gagner la grille ${board} en deux coups.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Mène à un coup libre pour ${rival}, car la grille ${board} est fermée.`,
    missedFreeMove: ({ board }) =>
      `Manque un coup libre, obtenu grâce à la grille ${board}, qui est fermée.`,
    allowsBlock: ({ board }, rival) => `Laisse ${rival} bloquer la ligne de la grille ${board}.`,
  },

  ideas: {
    win: ({ moves }) =>
      count(moves, {
        one: "Tu peux gagner la partie tout de suite.",
        other: "Tu peux forcer la victoire en # coups au plus.",
      }),
    onlyMove: "Il n’y a qu’un coup possible.",
    defend: (_, rival) => `Attention : un seul coup empêche ${rival} de forcer la victoire.`,
    winBoard: ({ board }) => `Cherche à gagner la grille ${board}.`,
    block: ({ board }, rival) => `Regarde la ligne de ${rival} dans la grille ${board}.`,
    setUp: ({ board }) => `Prépare une ligne dans la grille ${board}.`,
    sendSafely: (_, rival) => `Envoie ${rival} là où il n’y a rien à prendre.`,
    avoidFreeMove: (_, rival) => `Ne donne pas de coup libre à ${rival}.`,
    compare: (_, rival) => `Compare les deux cases allumées : où chacune envoie-t-elle ${rival} ?`,
    twoThreats: "Cherche deux façons de gagner la partie.",
    trap: (_, rival) => `Cherche à envoyer ${rival} là où aucune case n’est sûre.`,
    sacrifice: "Cherche une grille qu’il vaut la peine de céder.",
    earnFreeMove: "Cherche à obtenir un coup libre.",
    lastLine: (_, rival) => `Cherche à ôter à ${rival} sa dernière chance d’aligner trois grilles.`,
  },
};
