// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import type { RecordsCatalogue } from "./en";

export const pt: RecordsCatalogue = {
  statistics: {
    title: "Estatísticas",
    empty: "Termine uma partida para ver seus resultados aqui.",
    againstCpu: "Contra a CPU",
    wins: "Vitórias",
    draws: "Empates",
    losses: "Derrotas",
    streak: "Vitórias seguidas",
    bestStreak: "Melhor sequência",
    withHelp: "Vitórias com ajuda",
    recent: "Últimos resultados",
    byLevel: "Por dificuldade",
    levelDetail: (best, withHelp) => `Melhor sequência: ${best} · Com ajuda: ${withHelp}`,
    notPlayed: "Ainda sem partidas",
    winsOf: (mark) => `Vitórias de ${mark}`,
    reset: "Zerar",
    resetAll: "Zerar estatísticas",
    resetQuestion: "Zerar todas as estatísticas?",
    resetWarning:
      "Seus resultados, placares, nível e força recomeçam. O histórico e as medalhas são mantidos.",
    results: { win: "Vitória", draw: "Empate", loss: "Derrota" },
  },

  history: {
    title: "Histórico",
    empty: "As partidas terminadas aparecem aqui, prontas para revisão.",
    newer: "Recentes",
    older: "Antigas",
    withHint: "com dica",
    withUndo: "com jogada desfeita",
    withBoth: "com dica e jogada desfeita",
  },

  historyFilter: {
    opponent: "Adversário",
    anyone: "Todos",
    result: "Resultado",
    anyResult: "Todos",
    found: (some, all) => `Encontradas: ${some} de ${all}`,
  },
};
