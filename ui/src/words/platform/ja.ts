// Japanese. The glossary is in ../ja.ts.

import type { PlatformCatalogue } from "./en";

export const ja: PlatformCatalogue = {
  savedAs: (path) => `${path} に保存しました。`,

  linkLines: {
    invitation: "Super Tic-Tac-Toeで対局しませんか：",
    move: "Super Tic-Tac-Toe、あなたの番です：",
    ended: "Super Tic-Tac-Toeの対局結果です：",
    look: "Super Tic-Tac-Toeの対局を一手ずつ見られます：",
  },

  halted: {
    continueHere: "ここで続ける",
    openElsewhere: {
      title: "別のタブで開いています",
      detail: "手が失われないように、一度に一か所でだけ動きます。",
    },
    failed: {
      title: "ゲームを起動できませんでした",
      detail: "セーブデータは変わっていません。初めて開くときは、接続を確認してください。",
    },
    tooOld: {
      title: "このブラウザは古すぎます",
      detail:
        "Chrome 105、Firefox 128、Safari 16.4以降が必要です。ブラウザかシステムを更新してください。",
    },
    noWebAssembly: {
      title: "WebAssemblyがオフになっています",
      detail:
        "ゲームに必要です。ロックダウンモードでは、Webサイトの設定でこのサイトを除外してください。",
    },
  },

  moving: {
    atRisk: "Safariでは、1週間開かないとセーブデータが消えます。インストールすれば残ります。",
    keep: "データを残す",
    decline: "しない",
    first: "セーブデータをコピーします。",
    copy: "データをコピー",
    notCopied: "コピーできませんでした。ファイルを使ってください。",
    toHomeScreen: "ブラウザの「共有」から「ホーム画面に追加」を選びます。",
    toDock: "Safariの「ファイル」から「Dockに追加」を選びます。",
    last: "そこからゲームを開き、「貼り付け」を押します。",
    byFile: "ファイルを使う",
    moved: "移しました",

    empty: "Safariのセーブデータや友だちのリンクは、コピーしてここに貼り付けられます。",
    chooseFile: "ファイルを選ぶ",
    nothingCopied:
      "データもリンクもありません。Safariでリンクか、ゲームのメニューからデータをコピーしてください。",

    linkByPaste:
      "このブラウザからゲームを追加した場合は、リンクをコピーしてそこに貼り付けてください。",
    linkCopied: "コピーしました。インストールしたゲームの「友だちと対局」に貼り付けてください。",
  },
};
