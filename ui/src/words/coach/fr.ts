// French. The glossary is in ../fr.ts.

import type { Deed, Finish } from "../../protocol";
import { facts, grammar, say } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count, and } = grammar("fr");

function how(moves: number, finish: Finish | null): string {
  const soon = count(moves, { one: "en # coup", other: "en # coups au plus" });
  return finish?.kind === "line" ? `${soon}, avec les grilles ${and(finish.boards)}` : soon;
}

const way = ({ board, free, target }: Extract<Finish, { kind: "trap" }>) => {
  if (board === target) return "ne bloque qu’une des façons de la gagner";
  return free ? "offre un coup libre" : `offre un coup libre ou mène à la ${target}`;
};

const DEEDS = facts<Deed>({
  wins: ({ board }) => `gagne la ${board}`,
  blocks: ({ board }) => `bloque dans la ${board}`,
  setsUp: ({ board }) => `aligne deux marques dans la ${board}`,
});

export const fr: CoachCatalogue = {
  reasons: {
    winsMatch: "Gagne la partie.",
    forcesWin: ({ moves, finish }, rival) =>
      finish?.kind === "trap"
        ? `Piège ${rival}, qui perd dans la ${finish.target} : chaque case de la ${finish.board} ${way(finish)}.`
        : `Force la victoire ${how(moves, finish)}.`,
    onlyMove: "C’est le seul coup possible.",
    onlyDefence: (_, rival) => `Tout autre coup laisse ${rival} forcer la victoire.`,
    fightsOn: (_, rival) =>
      `Rien n’empêche ${rival} de gagner, mais ce coup résiste le plus longtemps.`,
    holdsDraw: "Assure le nul.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Gagne la grille ${board} ; la grille ${target} donnerait alors la victoire.`,
    winsBoardSafely: ({ board }, rival) =>
      `Gagne la grille ${board} et envoie ${rival} là où il n’y a encore rien à prendre.`,
    winsBoard: ({ board }) => `Gagne la grille ${board}.`,
    blocksBoard: ({ board }, rival) =>
      `Bloque ${rival}, qui gagnerait la grille ${board} avec cette case.`,
    setsUpLine: ({ board }) =>
      `Aligne deux marques dans la grille ${board} : une de plus la gagne.`,
    safeSend: ({ to }, rival) =>
      `Envoie ${rival} dans la grille ${to}, pas encore à prendre. D’autres cases en offrent une.`,
    avoidsFreeMove: ({ to }, rival) =>
      `Retient ${rival} dans la grille ${to} ; d’autres cases offrent un coup libre.`,
    noCrispReason: "Semble le plus fort, sans raison simple à donner.",
    oneOfSeveral: "Ici, aucun coup ne se détache.",
    makesTwoThreats: ({ first, second }) =>
      `Ouvre deux façons de gagner la partie : la grille ${first} ou la ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Mène au gain de la grille ${board} ; il ne manque alors que la ${target}.`,
    leadsToBoard: ({ board }) => `Mène au gain de la grille ${board} au coup suivant.`,
    earnsFreeMove: ({ board }, rival) =>
      `Mène à un coup libre, quand ${rival} choisit la case de la grille ${board}, qui est fermée.`,
    traps: ({ board }, rival) =>
      `Tend un piège : dans la grille ${board}, ${rival} offre toujours une grille ou un coup libre.`,
    takesSafeCells: ({ board }, rival) =>
      `Aligne deux marques dans la grille ${board}. Si ${rival} y envoie, elle est à prendre.`,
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
    setsUpTwoLines: ({ board }, rival) =>
      `Crée deux façons de gagner la grille ${board}, et ${rival} n’en bloque qu’une.`,
    keepsOut: ({ board }, rival) =>
      `Tient ${rival} loin de la grille ${board}, qui déciderait la partie.`,
    avoidsThreat: ({ board }, rival) =>
      `Tient ${rival} loin de ses deux marques alignées dans la grille ${board}.`,
    spoilsBoard: ({ board }, rival) => `Ôte à ${rival} tout moyen de gagner la grille ${board}.`,
    sendsToIdleBoard: ({ to }, rival) =>
      `Envoie ${rival} dans la grille ${to}, qui ne lui sert pas à aligner trois grilles.`,
    deniesLine: ({ to }, rival) =>
      `Envoie ${rival} dans la grille ${to}, sans moyen d’y aligner deux marques.`,
    keepsFromCentre: (_, rival) =>
      `Tient ${rival} loin de la grille centrale, qui est dans le plus de lignes.`,
    takesCentre: ({ board }) => `Prend le centre de la grille ${board} : quatre lignes y passent.`,
    sendsToSide: ({ to }, rival) =>
      `Envoie ${rival} dans la grille ${to}. Sur un côté, elle n’est que dans deux lignes et sert le moins.`,
    keepsFromKeyBoard: ({ board }, rival) => `Tient ${rival} loin de la grille ${board}.`,
    guardsThreat: ({ board }, rival) =>
      `Empêche ${rival} de bloquer les deux marques alignées de la grille ${board}.`,
    noLineLeft: "Chaque ligne de grilles est bloquée pour les deux camps : tout coup mène au nul.",
    trapped: (_, rival) =>
      `Aucune case n’est sûre : chacune offre un coup libre ou envoie ${rival} gagner.`,
  },

  faults: {
    missedWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board") return `Prendre la grille ${finish.board} gagnait la partie.`;
      if (finish?.kind === "trap")
        return `Envoyer ${rival} dans la ${finish.board} gagnait dans la ${finish.target} : chaque case y ${way(finish)}.`;
      return `On pouvait forcer la victoire ${how(moves, finish)}.`;
    },
    allowsWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return finish.free
          ? `Donne un coup libre à ${rival}, qui gagne la partie dans la grille ${finish.board}.`
          : `Envoie ${rival} gagner la partie dans la grille ${finish.board}.`;
      if (finish?.kind === "trap")
        return `Un piège : chaque case de la ${finish.board} ${way(finish)}, et ${rival} gagne dans la ${finish.target}.`;
      return `Laisse ${rival} forcer la victoire ${how(moves, finish)}.`;
    },
    givesBoard: ({ board }, rival) => `Laisse ${rival} gagner la grille ${board}.`,
    givesFreeMove: ({ board, then }, rival) =>
      then
        ? `La grille ${board} est fermée : ${rival} a un coup libre et ${say(DEEDS, then)}.`
        : `Donne un coup libre à ${rival} : la grille ${board} est fermée.`,
    missedBoard: ({ board }) => `Manque l’occasion de gagner la grille ${board}.`,
    missedBlock: ({ board }, rival) =>
      `Ne bloque pas la ligne de ${rival} dans la grille ${board}.`,
    noCrispFault: "Il y avait un coup plus fort, pour une raison qui vient bien plus tard.",
    allowsTwoThreats: ({ board, first, second }, rival) =>
      `Laisse ${rival} gagner la grille ${board} ; la ${first} ou la ${second} lui suffit alors.`,
    missedTwoThreats: ({ board, first, second }) =>
      `Manque le gain de la grille ${board} ; la ${first} ou la ${second} suffirait alors.`,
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
    missedThreat: ({ board }) =>
      `Manque l’occasion d’aligner deux marques dans la grille ${board}.`,
    missedSacrifice: ({ board, gain }) =>
      `Manque un échange : céder la grille ${board} pour gagner la ${gain}.`,
    takesTooSoon: ({ board }) =>
      `Prend la grille ${board} trop tôt : rien ne pressait, et une grille fermée donne des coups libres.`,
    givesBoardLater: ({ board }, rival) =>
      `Laisse ${rival} gagner la grille ${board} en deux coups.`,
    missedBoardLater: ({ board }) => `Manque un moyen de gagner la grille ${board} en deux coups.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Mène à un coup libre pour ${rival}, car la grille ${board} est fermée.`,
    missedFreeMove: (_, rival) => `Avec un autre coup, ${rival} finit par offrir un coup libre.`,
    allowsBlock: ({ board }, rival) => `Laisse ${rival} bloquer la ligne de la grille ${board}.`,
    opensNeededBoard: ({ board }, rival) =>
      `Envoie ${rival} dans la grille ${board}, qui déciderait la partie.`,
    allowsThreat: ({ board }, rival) =>
      `Laisse ${rival} aligner deux marques dans la grille ${board}.`,
    allowsEscape: ({ to }, rival) =>
      to
        ? `Alors ${rival} t’envoie dans la grille ${to}, et la victoire sûre s’envole.`
        : `Laisse ${rival} s’échapper : il n’y a plus de victoire sûre.`,
    opensKeyBoard: ({ board }, rival) =>
      `Envoie ${rival} dans la grille ${board}, qui lui ferait deux grilles d’une ligne.`,
    sendsToThreat: ({ board }, rival) =>
      `Envoie ${rival} dans la grille ${board}, vers ses deux marques alignées.`,
    sendsToCentre: (_, rival) =>
      `Envoie ${rival} dans la grille centrale, qui est dans le plus de lignes.`,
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
    block: ({ board }, rival) =>
      `Attention : ${rival} a deux marques alignées dans la grille ${board}. Peux-tu bloquer ?`,
    setUp: ({ board }) => `Cherche à aligner deux marques dans la grille ${board}.`,
    avoidFreeMove: ({ gift }, rival) =>
      gift
        ? `Un coup libre donnerait la grille ${gift} à ${rival}.`
        : `Une grille fermée donnerait un coup libre à ${rival}.`,
    compare: (_, rival) => `Compare les deux cases allumées : où chacune envoie-t-elle ${rival} ?`,
    twoThreats: "Cherche deux façons de gagner la partie.",
    trap: (_, rival) => `Cherche à envoyer ${rival} là où aucune case n’est sûre.`,
    sacrifice: (_, rival) => `Cherche un échange : laisse une grille à ${rival} et gagnes-en une.`,
    earnFreeMove: "Cherche à obtenir un coup libre.",
    lastLine: (_, rival) => `Cherche à ôter à ${rival} sa dernière chance d’aligner trois grilles.`,
    avoidThreat: ({ board }, rival) =>
      `N’envoie pas ${rival} vers deux de ses marques alignées, comme dans la grille ${board}.`,
    avoidLoss: ({ board }, rival) =>
      `N’envoie pas ${rival} dans la grille ${board} : un coup y gagne la partie.`,
    keepOut: ({ board }, rival) =>
      `N’envoie pas ${rival} dans la grille ${board}, la seule qui lui manque.`,
    spoil: ({ board }, rival) => `Ôte à ${rival} son dernier moyen de gagner la grille ${board}.`,
    sendToIdleBoard: (_, rival) =>
      `Envoie ${rival} dans une grille qui ne lui sert pas à en aligner trois.`,
    denyLine: ({ board }, rival) =>
      `Dans la grille ${board}, ${rival} pourrait aligner deux marques.`,
    keepFromCentre: (_, rival) => `La grille centrale compte le plus. N’y envoie pas ${rival}.`,
    takeCentre: "Quelle case est dans le plus de lignes ?",
    sendToSide: (_, rival) =>
      `Les grilles des côtés sont dans le moins de lignes. Peux-tu y envoyer ${rival} ?`,
    noDanger: (_, rival) => `Ici, aucune case n’offre à ${rival} une grille ou un coup libre.`,
    keepFromKeyBoard: ({ board, beside }, rival) =>
      `N’envoie pas ${rival} dans la grille ${board}, alignée avec sa ${beside}.`,
    guard: ({ board }, rival) => `N’envoie pas ${rival} bloquer ta ligne de la grille ${board}.`,
    countLines: "Quelqu’un peut-il encore aligner trois grilles ?",
    findSafety: (_, rival) => `Attention : ${rival} va gagner. Regarde où mène chaque case.`,
  },

  stakes: {
    lostWin: "Une victoire sûre s’est envolée",
    allowedLoss: (_, rival) => `Cela a donné à ${rival} une victoire sûre`,
    lostLead: (_, rival) => `Cela a laissé revenir ${rival}`,
    fellBehind: (_, rival) => `Cela a donné une nette avance à ${rival}`,
  },

  tricks: {
    line: ({ board }) => `La grille ${board} a complété trois grilles alignées.`,
    twoThreats: ({ first, second }, rival) =>
      `Il te fallait la grille ${first} ou la ${second}, et ${rival} ne pouvait garder les deux.`,
    sacrifice: ({ board, target }, rival) =>
      `Tu as laissé la grille ${board} à ${rival} pour atteindre la ${target}.`,
    trap: ({ board, target }) => `Chaque case libre de la grille ${board} t’ouvrait la ${target}.`,
    noDefence: ({ target }, rival) =>
      `Aucun coup de ${rival} ne t’empêchait de gagner la grille ${target}.`,
  },

  landings: {
    unmarked: ({ to }, rival) => `Ce coup mène à la grille ${to}, où ${rival} n’a encore rien.`,
    blocked: ({ to }, rival) => `Ce coup mène à la grille ${to}, où ${rival} ne peut rien aligner.`,
    unready: ({ to }, rival) =>
      `Ce coup mène à la grille ${to}, que ${rival} ne gagne pas en un coup.`,
  },

  missedPoint: "Un autre coup fait mieux.",

  tryThis: "Essaie ce coup",

  asGood: "Les autres cases allumées se valent.",

  sureWin: "Une victoire se cache ici",

  worths: {
    yours: {
      decides: ({ board }) => `Avec la ${board}, tu gagnerais la partie.`,
      pairs: ({ board }) => `Avec la ${board}, tu aurais deux grilles alignées.`,
      inReach: ({ board }) => `Avec un coup libre, tu gagnerais la ${board}.`,
    },
    theirs: {
      decides: ({ board }, name) => `Avec la ${board}, ${name} gagnerait la partie.`,
      pairs: ({ board }, name) => `Avec la ${board}, ${name} aurait deux grilles alignées.`,
      inReach: ({ board }, name) => `Avec un coup libre, ${name} gagnerait la ${board}.`,
    },
    centre: "La grille centrale est dans le plus de lignes.",
  },

  prices: {
    waits: ({ board, isSafe }, rival) =>
      isSafe
        ? `Rien ne presse pour gagner la ${board} : ${rival} n’y a pas deux marques alignées.`
        : `Tu pourrais gagner la ${board}, mais ce coup compte plus.`,
    evens: ({ board, isBetter }, rival) =>
      isBetter
        ? `Cela cède aussi la ${board} à ${rival}, mais la tienne est dans plus de lignes.`
        : `Cela cède aussi la ${board} à ${rival}, mais une grille chacun est ici un bon échange.`,
    givesBoard: ({ board }, rival) =>
      `Cela cède la ${board} à ${rival}, mais semble le mieux à la longue.`,
    givesFreeMove: (_, rival) =>
      `Cela offre un coup libre à ${rival}, mais semble le mieux à la longue.`,
    winningFrees: ({ board }, rival) =>
      `Gagner déjà la ${board} offrirait un coup libre à ${rival}.`,
    winningGives: ({ board, gift }, rival) =>
      `Gagner déjà la ${board} offrirait la ${gift} à ${rival}.`,
    winningOpens: ({ board, to, beside }, rival) =>
      beside
        ? `Gagner déjà la ${board} enverrait ${rival} dans la ${to}, alignée avec sa ${beside}.`
        : `Gagner déjà la ${board} enverrait ${rival} dans la grille du centre.`,
    idleBoard: ({ board }) => `La ${board} peut attendre : elle ne t’aide pas à en aligner trois.`,
    givesIdleBoard: ({ board }, rival) => `La ${board} n’aide pas ${rival} à en aligner trois.`,
    trades: ({ board, gain }, rival) =>
      `Si ${rival} prend la ${board}, tu entres dans la ${gain} et tu la gagnes.`,
    tradesForFreeMove: ({ board, gain }, rival) =>
      gain
        ? `Si ${rival} prend la ${board}, tu as un coup libre et tu gagnes la ${gain}.`
        : `Si ${rival} prend la ${board}, tu as un coup libre.`,
    givesIdleMove: (_, rival) => `Le coup libre ne fait gagner aucune grille à ${rival}.`,
    noSafeMove: (_, rival) => `Ici, chaque case offre à ${rival} une grille ou un coup libre.`,
  },
};
