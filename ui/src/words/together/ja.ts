// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { TogetherCatalogue } from "./en";

export const ja: TogetherCatalogue = {
  net: {
    name: "セーフティネット",
    detail: "大きなミスの前に知らせます。",
    careful: {
      match: (name) => `注意：${name}が勝ちます`,
      board: (name) => `注意：${name}にボードを取られます`,
      freeMove: (name) => `注意：${name}がフリーになります`,
      chances: () => "注意：よく見てみよう",
    },
    choose: "別のマスを選ぶか、もう一度タップで打ちます。",
    answer: (name, board, place) => `${name}はボード${board}の${place}に打ちます。`,
    offer: (name) => `セーフティネットは、${name}の大きなミスを前もって知らせます。`,
    outgrown: (name) => `${name}はセーフティネットを卒業！`,
    youOutgrew: "セーフティネットを卒業しました！",
    had: "セーフティネットあり",
  },

  series: {
    name: "シリーズ",
    single: "1局ずつ",
    firstTo: (wins) => `${wins}勝先取`,
    won: (wins, needed) => `${needed}勝先取のうち${wins}勝`,
    next: "次の対局",
    winner: (name) => `${name}がシリーズに勝利！`,
  },

  tournament: {
    title: "大会",
    about: (fewest, most) => `${fewest}〜${most}人の総当たり戦です。`,
    invitation: "3人以上で遊ぶ",
    guest: "ゲストを追加",
    add: (name) => `${name}を追加`,
    remove: (name) => `${name}を外す`,
    netFor: (name) => `${name}のセーフティネット`,
    quick: "クイック対局",
    quickDetail: "互角の中盤から始めます。",
    begin: "大会を始める",
    match: (number, total) => `第${number}局（全${total}局）`,
    against: "対",
    play: "対局を始める",
    standings: "順位表",
    columns: { player: "名前", played: "対局", boards: "ボード", points: "勝ち点" },
    scoring: "勝ちは1点、引き分けは½点。同点なら取ったボードの数で決めます。",
    leader: "首位",
    left: "棄権",
    finished: "終了",
    winner: (name) => `${name}が優勝！`,
    winners: (names) => `${names}が同時優勝！`,
    another: "新しい大会",
    more: "棄権・大会の終了",
    leave: (name) => `${name}が棄権`,
    leaveQuestion: (name) => `${name}は棄権しますか？`,
    leaveWarning: "終わっていない対局は、すべて相手の勝ちになります。",
    leaveVerb: "棄権",
    end: "大会を終了",
    endQuestion: "大会を終了しますか？",
    endWarning: "順位表と途中の対局は消えます。終わった対局は履歴に残ります。",
  },
};
