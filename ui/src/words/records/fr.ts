// French, model-translated. The glossary is in ../common/fr.ts.

import type { RecordsCatalogue } from "./en";

export const fr: RecordsCatalogue = {
  statistics: {
    title: "Statistiques",
    empty: "Termine une partie pour voir tes résultats ici.",
    againstCpu: "Contre l’ordi",
    wins: "Victoires",
    draws: "Nuls",
    losses: "Défaites",
    streak: "Série en cours",
    bestStreak: "Meilleure série",
    withHelp: "Victoires avec aide",
    recent: "Derniers résultats",
    byLevel: "Par difficulté",
    levelDetail: (best, withHelp) => `Meilleure série : ${best} · Avec aide : ${withHelp}`,
    notPlayed: "Pas encore joué",
    winsOf: (mark) => `Victoires de ${mark}`,
    reset: "Effacer",
    resetAll: "Effacer les statistiques",
    resetQuestion: "Effacer toutes les statistiques ?",
    resetWarning:
      "Tes résultats, tes scores, ton niveau et ta cote repartent de zéro. L’historique et les médailles sont conservés.",
    results: { win: "Victoire", draw: "Nul", loss: "Défaite" },
  },

  history: {
    title: "Historique",
    empty: "Les parties terminées apparaissent ici, prêtes pour le bilan.",
    newer: "Récentes",
    older: "Anciennes",
    withHint: "avec indice",
    withUndo: "avec annulation",
    withBoth: "avec indice et annulation",
  },

  historyFilter: {
    opponent: "Adversaire",
    anyone: "Tous",
    result: "Résultat",
    anyResult: "Tous",
    found: (some, all) => `Trouvées : ${some} sur ${all}`,
  },
};
