// German, model-translated. The glossary is in ../common/de.ts.

import type { RecordsCatalogue } from "./en";

export const de: RecordsCatalogue = {
  statistics: {
    title: "Statistik",
    empty: "Beende eine Partie, dann stehen hier deine Ergebnisse.",
    againstCpu: "Gegen die CPU",
    wins: "Siege",
    draws: "Remis",
    losses: "Verloren",
    streak: "Siegesserie",
    bestStreak: "Beste Serie",
    withHelp: "Siege mit Hilfe",
    recent: "Letzte Ergebnisse",
    byLevel: "Nach Stufe",
    levelDetail: (best, withHelp) => `Beste Serie: ${best} · Mit Hilfe: ${withHelp}`,
    notPlayed: "Noch nicht gespielt",
    winsOf: (mark) => `Siege für ${mark}`,
    reset: "Löschen",
    resetAll: "Statistik löschen",
    resetQuestion: "Die ganze Statistik löschen?",
    resetWarning:
      "Ergebnisse, Punktestände, Level und Wertung beginnen von vorn. Verlauf und Medaillen bleiben erhalten.",
    results: { win: "Sieg", draw: "Remis", loss: "Niederlage" },
  },

  history: {
    title: "Verlauf",
    empty: "Beendete Partien erscheinen hier, bereit für den Rückblick.",
    newer: "Neuere",
    older: "Ältere",
    withHint: "mit Tipp",
    withUndo: "mit Zurücknehmen",
    withBoth: "mit Tipp und Zurücknehmen",
  },

  historyFilter: {
    opponent: "Gegner",
    anyone: "Alle",
    result: "Ergebnis",
    anyResult: "Alle",
    found: (some, all) => `Gefunden: ${some} von ${all}`,
  },
};
