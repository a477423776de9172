// Japanese, model-translated. The glossary is in ../common/ja.ts.

import { grammar } from "../grammar";
import type { BackupCatalogue } from "./en";

const { count } = grammar("ja");

export const ja: BackupCatalogue = {
  backup: {
    title: "バックアップ",
    intro: "すべてを1つのファイルに保存したり、別の端末に移したりできます。",
    backUp: "書き出す",
    holds: "ファイルの内容",
    allMatches: "対局と成績",
    allProgress: "レッスンとパズル",
    lacks: (n) =>
      count(n, {
        other:
          "終わった対局#件は、ファイルが壊れているか読めないため含まれません。以前のバックアップも残しておいてください。",
      }),
    preparing: "ファイルを準備しています…",
    advice: "ほかの端末にも保管してください。",
    saveFile: "ファイルを保存",
    saved: "バックアップを保存しました。",
    downloading: "ダウンロードしたファイルを確認してください。",
    notSaved:
      "バックアップを保存できませんでした。空きがないか、書き込めない場所かもしれません。別の場所を試してください。",
    notShared: "共有できませんでした。ファイルとして保存してください。",

    restore: "復元",
  },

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
    lines: (n) => count(n, { other: "変化#本" }),
    whichSettings: "サウンド、表示、言語、座り方はどちらの設定にしますか？",
    here: "この端末",
    inBackup: "バックアップ",
  },

  badBackups: {
    cut: "このバックアップは途中で切れています。もう一度コピーするかダウンロードしてください。",
    foreign: "このファイルは、このゲームのバックアップではありません。",
    newer: "新しいバージョンのバックアップです。復元するにはアプリを更新してください。",
    damaged: "このバックアップは壊れています。",
    tooLarge: ({ limitMib }) => `ファイルが大きすぎます。上限は${limitMib} MiBです。`,
    notUtf8:
      "このバックアップは、ほかのアプリで書き換えられています。元のファイルを使ってください。",
  },
};
