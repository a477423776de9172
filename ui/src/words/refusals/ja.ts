// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { RefusalsCatalogue } from "./en";

export const ja: RefusalsCatalogue = {
  illegal: {
    gameOver: "対局は終わっています。",
    wrongBoard: ({ required }) => `ボード${required}に打ってください。`,
    boardClosed: ({ board }) => `ボード${board}は決着済みです。`,
    cellTaken: "そのマスは埋まっています。",
  },

  refusals: {
    outdated: "盤面が変わりました。もう一度どうぞ。",
    notYourTurn: "自分の番までお待ちください。",
    paused: "ポーズ中です。",
    nothingToUndo: "戻せる手がありません。",
    helpOff: "ヒントと待ったはオフになっています。",
    notAvailable: "今はその操作はできません。",
    busy: "保存中です。少し待ってから、もう一度お試しください。",
    filesOutOfReach:
      "開けない保存ファイルがあるため、何も変更していません。アプリを再起動して、もう一度お試しください。",
    noRoom:
      "保存できなかったため、何も変更していません。端末の空き容量が足りない可能性があります。",
    nameTooLong: ({ limit }) => `名前は${limit}文字までです。`,
    nameTaken: "その名前はすでに使われています。",
    nameMissing: "名前を入力してください。",
    tooManyPeople: ({ limit }) => `この端末で遊べるのは${limit}人までです。`,
    tooManyLines: ({ limit }) => `残せる変化は${limit}個までです。先にどれかを削除してください。`,
    tooManyLinks: ({ limit }) =>
      `友だちとの対局は${limit}局までです。先にどれかを終えるか削除してください。`,
  },
};
