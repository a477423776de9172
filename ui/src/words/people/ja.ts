// Japanese, model-translated. The glossary is in ../common/ja.ts.

import { grammar } from "../grammar";
import type { PeopleCatalogue } from "./en";

const { count } = grammar("ja");

export const ja: PeopleCatalogue = {
  people: {
    unnamed: "プレイヤー",
    title: "だれが遊びますか？",
    current: (name, level) => `遊んでいる人：${name}、${level}`,
    playing: (name) => `${name}に切り替えました。`,
    intro: "レベル、履歴、パズルは一人ずつ記録されます。",
    full: (limit) =>
      `追加できるのは${limit}人までです。さらに追加するには、まとめるか削除してください。`,
    add: "人を追加",
    addVerb: "追加",
    addName: "名前をつける",
    addGuest: "ゲスト · 登録する",
    itIsMe: "これは自分です",
    itIsMeDetail: "今のレベルと対局を引き継ぐ",
    nameFirst: "最初の人にも名前をつけますか？",
    nameFirstDetail: "これまでの対局は、この人のものになります。",
    notNow: "あとで",
    edit: (name) => `${name}を編集`,
    name: "名前",
    colour: "色",
    colours: {
      green: "緑",
      purple: "紫",
      teal: "青緑",
      amber: "こはく色",
      pink: "ピンク",
      blue: "青",
      brown: "茶色",
      slate: "灰色",
    },
    save: "保存",

    remove: "削除",
    removeQuestion: (name) => `${name}を削除しますか？`,
    goes: "完全に消えるもの",
    record: (level) => `レベル${level}、成績、設定`,
    matches: (n) => count(n, { other: "終わった対局#件" }),
    unfinished: (n) => count(n, { other: "途中の対局#件" }),
    lessons: (n) => count(n, { other: "終えたレッスン#件" }),
    puzzles: (n) => count(n, { other: "解いたパズル#問" }),
    stays: "ほかの人との対局はその人の履歴に残り、その人の成績も変わりません。",
    removed: (name) => `${name}を削除しました。`,
    analysisOf: (name) => `${name}の検討`,

    join: "ほかの人とまとめる",
    joinTitle: "2人を1人にまとめる",
    joinWho: (name) => `${name}と同じ人`,
    joinOutcome: (name) =>
      `2人は${name}という1人になり、両方の対局と進み具合を引き継ぎます。元には戻せません。`,
    joinBrings: (name) => `${name}から引き継ぐもの`,
    joinVerb: "まとめる",
    joined: "2人を1人にまとめました。",

    rename: (name) => `${name}の名前を直す`,
    renameFriend: "通算スコアと対局は引き継がれます。相手の端末は変わりません。",
    renameGuest:
      "通算スコアと対局は引き継がれます。同じ名前の人がいれば、その人の記録になり、元には戻せません。",

    against: (name) => `${name}との対戦`,
    againstGuest: "ゲストとの対戦",
    wins: (n) => count(n, { other: "#勝" }),
    draws: (n) => count(n, { other: "#分" }),
    losses: (n) => count(n, { other: "#敗" }),
    resetQuestion: (name) => `${name}の成績をリセットしますか？`,
    resetWarning:
      "この人の勝敗、レベル、レートと、ゲストの通算スコアが最初に戻ります。履歴、メダルと、ほかの人との通算スコアは残ります。",
    onlyFor: (name) => `${name}だけの設定`,
    restShared: "ほかの設定は全員に共通です。",
  },
};
