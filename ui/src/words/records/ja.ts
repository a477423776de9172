// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { RecordsCatalogue } from "./en";

export const ja: RecordsCatalogue = {
  statistics: {
    title: "成績",
    empty: "対局を終えると、ここに成績が表示されます。",
    againstCpu: "CPU戦",
    wins: "勝ち",
    draws: "引き分け",
    losses: "負け",
    streak: "現在の連勝",
    bestStreak: "最多連勝",
    withHelp: "手助けありの勝ち",
    recent: "最近の結果",
    byLevel: "強さ別",
    levelDetail: (best, withHelp) => `最多${best}連勝 · 手助けありで${withHelp}勝`,
    notPlayed: "未対局",
    winsOf: (mark) => `${mark}の勝ち`,
    reset: "リセット",
    resetAll: "成績をリセット",
    resetQuestion: "すべての成績をリセットしますか？",
    resetWarning: "勝敗、スコア、レベル、レートが最初に戻ります。履歴とメダルは残ります。",
    results: { win: "勝ち", draw: "引き分け", loss: "負け" },
  },

  history: {
    title: "履歴",
    empty: "終わった対局がここに並び、いつでも振り返れます。",
    newer: "新しい対局",
    older: "古い対局",
    withHint: "ヒントあり",
    withUndo: "待ったあり",
    withBoth: "ヒント・待ったあり",
  },

  historyFilter: {
    opponent: "相手",
    anyone: "すべて",
    result: "結果",
    anyResult: "すべて",
    found: (some, all) => `${all}件中${some}件`,
  },
};
