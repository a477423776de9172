// Japanese. The glossary is in ../people/ja.ts.

import { grammar } from "../grammar";
import type { RecordsCatalogue } from "./en";

const { count } = grammar("ja");

export const ja: RecordsCatalogue = {
  restore: {
    reading: "バックアップを読み込んでいます…",
    restoring: "復元しています…",
    question: "このバックアップを復元しますか？",
    keeps: "この端末のデータは何も消えません。",
    nothingNew: "追加するものはありません",
    allHere: "このバックアップの内容は、すべてこの端末にあります。",
    restored: "復元しました",
    notRestored: "復元できません",
    notRead: "ファイルを開けませんでした。クラウドにある場合は、先にダウンロードしてください。",
    unchanged: "何も変更されていません。",
    chooseAnother: "別のファイルを選ぶ",

    will: {
      add: "追加されるもの",
      change: "変わるもの",
      remove: "完全に消えるもの",
      details: "対局は追加されません。名前、設定、成績、検討のいずれかが更新されます。",
    },
    did: {
      add: "追加されたもの",
      change: "変わったもの",
      remove: "消えたもの",
      details: "名前、設定、成績、検討のいずれかを更新しました。",
    },
    progress: (n) => count(n, { other: "レッスン・パズル#件" }),
    updated: (n) => count(n, { other: "途中の対局#件がバックアップの棋譜になります" }),
    ended: (n) => count(n, { other: "途中の対局#件は、バックアップで終わっているため閉じます" }),
    removed: (names) => `${names}と、その人だけの記録`,
    noChange: "この答えでは、何も変わりません。",

    sameName: (name) => `どちらの${name}も同じ人ですか？`,
    samePerson: (here, inBackup) =>
      `バックアップの${inBackup}は、この端末の${here}と同じ人ですか？`,
    onePerson: "はい、同じ人",
    twoPeople: "いいえ、別の人",
    doneHere: "この端末で",
    doneThere: "バックアップ元の端末で",
    wasRemoved: (name, where) => `${name}は${where}削除されています。`,
    wasReset: (name, where) => `${name}の成績は${where}リセットされています。`,
    scoreWasReset: (first, second, where) =>
      `${first}と${second}の通算スコアは${where}リセットされています。`,
    bringBack: "元に戻す",
    leaveOut: "戻さない",
    keep: "残す",
    removeToo: "ここでも削除",
    resetToo: "ここでもリセット",
    whichMatch: (players) => `同じ対局に2つの棋譜があります（${players}）。どちらを残しますか？`,
    whichAnalysis: (name) => `${name}の検討が2つあります。どちらを残しますか？`,
    lines: (n) => count(n, { other: "手順#本" }),
    whichSettings: "音、テーマ、言語、座り方はどちらの設定にしますか？",
    here: "この端末",
    inBackup: "バックアップ",
  },

  saving: {
    title: "保存しています…",
    failed: "実行できません",
  },

  historyFilter: {
    opponent: "相手",
    anyone: "すべて",
    result: "結果",
    anyResult: "すべて",
    found: (some, all) => `${all}件中${some}件`,
  },
};
