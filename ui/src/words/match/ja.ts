// Japanese, model-translated. The glossary is in ../ja.ts.

import type { MatchCatalogue } from "./en";

export const ja: MatchCatalogue = {
  goal: {
    rule: "ボードを3つ一列にそろえると勝ちです。",
    youNeed: (boards) => `ボード${boards}を取れば勝ち`,
    needs: (name, boards) => `${name}はボード${boards}を取れば勝ち`,
    youNeedBriefly: (boards) => `あなたはあとボード${boards}`,
    needsBriefly: (name, boards) => `${name}はあとボード${boards}`,
    youNeedFlagged: "自分の旗のボードを取れば勝ち",
    needsFlagged: (name) => `${name}はあと1面で勝ち`,
    bothNeedFlagged: "どちらもあと1面で勝ち",
    wouldWin: (mark) => `${mark}が取れば勝ちになります。`,
  },

  lookBack: {
    open: "これまでの手",
    move: (number, total) => `${number}手目（全${total}手）`,
    start: "開始局面",
    harmless: "振り返っても対局は変わりません。",
    previous: "前へ",
    next: "次へ",
    keys: "これまでの手を見る",
  },
};
