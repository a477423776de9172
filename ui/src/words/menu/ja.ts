// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { MenuCatalogue } from "./en";

export const ja: MenuCatalogue = {
  menu: {
    resume: "つづきから",
    playCpu: "CPUと対局",
    withSide: (facts, mark) => `${facts} · あなたは${mark}`,
    cpuOptions: "強さと手番を選ぶ",
    twoPlayer: "ふたりで対局",
    onThisDevice: "この端末で",
    twoPlayerOptions: "対局者と条件を選ぶ",
    unfinished: "途中の対局があります",
    newMatch: "新しい対局",
    replaces: "新しく始めると、この対局は消えます。",
    pages: {
      links: "友だちと対局",
      puzzles: "パズル",
      analyse: "検討",
      history: "履歴",
      statistics: "成績",
    },
    yourMove: "あなたの番",
    news: {
      ready: (name) => `${name}の準備ができました`,
      moved: (name) => `${name}が打ちました`,
      offersDraw: (name) => `${name}が引き分けを提案`,
      ended: (name) => `${name}との対局が終わりました`,
      wantsRematch: (name) => `${name}が再戦を希望`,
    },
  },

  nextStep: {
    unfinished: "対局のつづきをどうぞ",
    startLesson: "レッスンを始める",
    moment: "前の対局の分かれ目",
    momentDetail: "もっとよい手を探してみましょう。",
    tryIt: "やってみる",
    practise: "パズルで練習する",
    linkDetail: "リンクを送って遊ぶ",
    links: (n) => `対局${n}件`,
  },

  dailies: {
    title: "今日のパズル",
    three: "やさしい・ふつう・難しい",
    solved: (solved, total) => `${total}問中${solved}問クリア`,
    easy: "やさしい",
    medium: "ふつう",
    hard: "難しい",
    week: (days) => `今週：7日のうち${days}日`,
    rule: "1日1問解きましょう。1週間そろえばスタンプです。",
    stamps: (count) => `スタンプ：${count}`,
  },
};
