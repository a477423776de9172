// Japanese. The glossary is in ../ja.ts.

import type { LearningCatalogue } from "./en";

export const ja: LearningCatalogue = {
  nextStep: {
    next: "次のおすすめ",
    unfinished: "対局のつづきをどうぞ",
    rules: (number, total) => `ルールのレッスン ${number}/${total}`,
    startLesson: "レッスンを始める",
    moment: "前の対局の分かれ目",
    momentDetail: "もっとよい手を探してみましょう。",
    tryIt: "やってみる",
    practise: "練習する",
    rated: "あなた向けのパズル",
    ratedDetail: "ちょうどよい難しさです",
    start: "始める",
    match: "対局しませんか？",
    level: (level) => `「${level}」に挑戦！`,
    startMatch: "対局を始める",
    week: (solved) => `この1週間：${solved}`,
    linkDetail: "リンク1つで、どこでも",
    links: (n) => `対局${n}件`,
  },

  rounds: {
    rated: "おまかせパズル",
    ratedDetail: "あなたに合わせた数問",
    rating: "パズルレート",
    provisional: "暫定",
    due: "もう一度挑戦",
    dueDetail: (n) => `前に間違えた${n}問です`,
    earlier: "これまでの日",
    sets: "勝ちを読みきる",
    themes: "テーマ別",
    moment: "前の対局",
    draw: (mark) => `${mark}の手番、引き分けにしよう`,
    best: (mark) => `${mark}の最善手は？`,
    firstTries: (solved, total) => `${total}問中${solved}問を1回で正解。`,
    strategy: "1つの考え方を、お手本と3つの問題で学びます。",
    lessonDone: "レッスン完了！",
    toPuzzles: "次は、このテーマのパズルです。",
    faults: (times, of) => `最近のミス${of}回のうち${times}回`,
  },
};
