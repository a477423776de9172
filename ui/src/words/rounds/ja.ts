// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { RoundsCatalogue } from "./en";

export const ja: RoundsCatalogue = {
  rounds: {
    rated: "おまかせパズル",
    ratedDetail: "あなたに合わせた数問",
    rating: "パズルレート",
    provisional: "暫定",
    again: "まちがえた問題",
    waiting: (n) => `もう一度解くパズルが${n}問`,
    themes: "テーマ別",
    moment: "前の対局",
    draw: (mark) => `${mark}の手番、引き分けにしよう`,
    best: (mark) => `${mark}の最善手は？`,
    firstTries: (solved, total) => `${total}問中${solved}問を1回で正解。`,
    lessonDone: "レッスン完了！",
    faults: (times, of) => `最近のミス${of}回のうち${times}回`,
  },
};
