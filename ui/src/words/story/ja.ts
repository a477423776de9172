// Japanese. The glossary is in ../ja.ts.

import type { StoryCatalogue } from "./en";

export const ja: StoryCatalogue = {
  story: {
    wholeGame: "対局全体",
    unfinished: "ここまでの対局",
    yourGists: {
      wasWinning: ({ times }) =>
        times === 1
          ? "あなたが勝ちそうな場面がありました。"
          : times === 2
            ? "あなたが勝ちそうな場面が2回ありました。"
            : `あなたが勝ちそうな場面が${times}回ありました。`,
      cameBack: "大きな劣勢から巻き返しました。",
      led: ({ from }) => `${from}手目からは、ずっとあなたが優勢でした。`,
    },
    gists: {
      wasWinning: ({ times }, name) =>
        times === 1
          ? `${name}が勝ちそうな場面がありました。`
          : `${name}が勝ちそうな場面が${times}回ありました。`,
      cameBack: (_, name) => `${name}が大きな劣勢から巻き返しました。`,
      led: ({ from }, name) => `${from}手目からは、ずっと${name}が優勢でした。`,
    },
    close: "最後は互角でした。",
    yourBest: "あなたの最高の一手",
    bestMove: "最高の一手",
    betterMove: "もっとよい手",
    damage: {
      lostMatch: "これが敗因です",
      turnedWinToLoss: "勝ちが負けに変わりました",
      slippedAway: "ここで勝負が傾きました",
      other: "これは痛い手でした",
    },
    findBetter: "よい手を探す",
    playOnFrom: (move) => `${move}手目から続きを打つ`,
    show: {
      played: "見せて",
      better: "答えを見る",
      back: "元の手を見る",
    },
  },
};
