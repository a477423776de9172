// Spanish, model-translated. The glossary is in ../common/es.ts.

import type { RecordsCatalogue } from "./en";

export const es: RecordsCatalogue = {
  statistics: {
    title: "Estadísticas",
    empty: "Termina una partida y verás aquí tus resultados.",
    againstCpu: "Contra la CPU",
    wins: "Victorias",
    draws: "Empates",
    losses: "Derrotas",
    streak: "Racha actual",
    bestStreak: "Mejor racha",
    withHelp: "Victorias con ayuda",
    recent: "Últimos resultados",
    byLevel: "Por dificultad",
    levelDetail: (best, withHelp) => `Mejor racha: ${best} · Con ayuda: ${withHelp}`,
    notPlayed: "Aún sin jugar",
    winsOf: (mark) => `Victorias de ${mark}`,
    reset: "Borrar",
    resetAll: "Borrar estadísticas",
    resetQuestion: "¿Borrar todas las estadísticas?",
    resetWarning:
      "Tus resultados, marcadores, nivel y fuerza empiezan de cero. El historial y las medallas se conservan.",
    results: { win: "Victoria", draw: "Empate", loss: "Derrota" },
  },

  history: {
    title: "Historial",
    empty: "Las partidas terminadas aparecen aquí, listas para repasar.",
    newer: "Recientes",
    older: "Antiguas",
    withHint: "con pista",
    withUndo: "con deshacer",
    withBoth: "con pista y deshacer",
  },

  historyFilter: {
    opponent: "Rival",
    anyone: "Todos",
    result: "Resultado",
    anyResult: "Todos",
    found: (some, all) => `Encontradas: ${some} de ${all}`,
  },
};
