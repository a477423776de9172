// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { SharingCatalogue } from "./en";

export const ja: SharingCatalogue = {
  sharing: {
    copy: "コピー",
    copyTitle: "この対局をコピー",
    formats: {
      game: "棋譜をコピー",
      position: "局面をコピー",
      link: "リンクをコピー",
      utttAi: "uttt.aiのリンクをコピー",
    },
    copied: "コピーしました。",
    notCopied: "コピーできませんでした。テキストを選択してコピーしてください。",
    pasteTitle: "棋譜を貼り付け",
    pasteLabel: "棋譜、局面、またはリンク",
    paste: "貼り付け",
    share: "共有",
    notPasted: "貼り付けできませんでした。入力欄に直接貼り付けてください。",
    nothingToPaste: "クリップボードにテキストがありません。",
    reading: ({ text, notation, line }) => `${text}（${notation}、${line}行目）`,
    ambiguous: (first, second) => `2通りの対局に読めます：${first}、または${second}。`,
    badMove: (number, move, why) => `${number}手目の${move}：${why}`,
    hadToPlay: (mark, board) => `${mark}はボード${board}に打つ必要がありました。`,
    outOfTurn: (mark) => `${mark}の番でした。`,
    impossible: (why) => `ありえない局面です。${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `長すぎます。上限は${limitKib} KiBです。`,
      cutShort: ({ line }) => `${line}行目：棋譜がここで途切れている可能性があります。`,
      doubtful: ({ line, text }) =>
        `${line}行目：「${text}」は日付、スコア、または取り消した手かもしれません。`,
      illegalVariation: ({ line, played }) =>
        `${line}行目：${played}はその変化手順では打てません。`,
      otherNotation: ({ line, text }) =>
        `${line}行目：「${text}」は、読み取れない記法の棋譜のようです。`,
      missingMoves: ({ line, number }) => `${line}行目：${number}番より前の手が抜けています。`,
      damagedLink:
        "リンクが途中で切れているか、書き換えられています。全体をコピーするか、もう一度送ってもらってください。",
      newerLink: "新しいバージョンで作られたリンクです。開くにはアプリを更新してください。",
      nothingFound: "対局が見つかりません。「5-5 5-1」のような棋譜、局面、リンクをお試しください。",
      unreadable: ({ line, text }) =>
        `${line}行目：「${text}」は手、タグ、局面、リンクのどれでもありません。`,
      wrongResult: "書かれた結果が棋譜と合いません。",
    },
    impossibilities: {
      markCounts: ({ x, o }) => `Xが${x}個、Oが${o}個ですが、XはOと同数か1個多いはずです。`,
      wrongTurn: ({ expected }) => `マークの数では${expected.toUpperCase()}の番です。`,
      twoBoardWinners: ({ board }) => `ボード${board}で両者の列がそろっています。`,
      playAfterBoardWon: ({ board }) => `ボード${board}は、取られたあとにも打たれています。`,
      twoWinners: "両者ともボードの列がそろっています。",
      playAfterEnd: ({ winner }) => `${winner.toUpperCase()}が勝ったあとも対局が続いています。`,
      forcedBoardClosed: ({ board }) => `次に打つはずのボード${board}が決着済みです。`,
      noLastMove: ({ player }) => `直前に${player.toUpperCase()}がどう打っても、こうはなりません。`,
      wrongBoardState: ({ board }) => `ボード${board}の状態がマスの内容と合いません。`,
      wrongResult: "書かれた結果がボードの状態と合いません。",
    },
  },

  postcard: {
    title: "対局を共有",
    describe: (result) => `終局図の画像。${result}`,
    toLookAt: "観戦用（対局はできません）",
    shareLink: "リンクを共有",
    save: "画像を保存",
    copy: "画像をコピー",
    ends: {
      saved: "画像を保存しました。",
      downloading: "ダウンロードした画像を確認してください。",
      copied: "コピーしました。",
      failed: "この端末ではできませんでした。別の方法をお試しください。",
    },
  },

  linkLines: {
    invitation: "Super Tic-Tac-Toeで対局しませんか：",
    move: "Super Tic-Tac-Toe、あなたの番です：",
    ended: "Super Tic-Tac-Toeの対局結果です：",
    look: "Super Tic-Tac-Toeの対局を一手ずつ見られます：",
  },

  savedAs: (path) => `${path} に保存しました。`,
};
