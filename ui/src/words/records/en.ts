// Statistics and History.

import type * as P from "../../protocol";
import { table } from "../grammar";

export const en = {
  statistics: {
    title: "Statistics",
    empty: "Finish a match, and your results appear here.",
    againstCpu: "Against the CPU",
    wins: "Wins",
    draws: "Draws",
    losses: "Losses",
    streak: "Winning streak",
    bestStreak: "Best streak",
    withHelp: "Wins with help",
    recent: "Recent results",
    byLevel: "By difficulty",
    levelDetail: (best: string, withHelp: string) =>
      `Best streak ${best} · ${withHelp} won with help`,
    notPlayed: "Not played yet",
    winsOf: (mark: string) => `${mark} wins`,
    reset: "Reset",
    resetAll: "Reset statistics",
    resetQuestion: "Reset all statistics?",
    resetWarning:
      "Your results, scores, level and rating start again. Your history and medals are kept.",
    results: table<P.MatchResult>({ win: "Win", draw: "Draw", loss: "Loss" }),
  },

  history: {
    title: "History",
    empty: "Finished matches appear here, ready to review.",
    newer: "Newer",
    older: "Older",
    withHint: "with a hint",
    withUndo: "with undo",
    withBoth: "with hint and undo",
  },

  historyFilter: {
    opponent: "Opponent",
    anyone: "Anyone",
    result: "Result",
    anyResult: "Any",
    found: (some: string, all: string) => `Found: ${some} of ${all}`,
  },
};

export type RecordsCatalogue = typeof en;
