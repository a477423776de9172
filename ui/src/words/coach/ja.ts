// Japanese. The glossary is in ../ja.ts.

import { grammar } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count } = grammar("ja");

export const ja: CoachCatalogue = {
  reasons: {
    winsMatch: "この手で勝ちです。",
    forcesWin: ({ moves }) => count(moves, { other: "#手以内に必ず勝てます。" }),
    onlyMove: "打てるのはこの手だけです。",
    onlyDefence: (_, rival) => `ほかの手では${rival}の必勝になります。`,
    fightsOn: (_, rival) => `どう打っても${rival}の必勝ですが、この手なら粘れます。`,
    holdsDraw: "引き分けを守れます。",
    winsBoardAndThreatens: ({ board, target }) =>
      `ボード${board}を取れます。あとはボード${target}を取れば勝ちです。`,
    winsBoardSafely: ({ board }, rival) =>
      `ボード${board}を取り、すぐには取られないボードへ${rival}を送ります。`,
    winsBoard: ({ board }) => `ボード${board}を取れます。`,
    blocksBoard: ({ board }, rival) => `ボード${board}で${rival}の列を止めます。`,
    setsUpLine: ({ board }) => `ボード${board}でリーチをかけます。`,
    safeSend: ({ to }, rival) => `すぐには取られないボード${to}へ${rival}を送ります。`,
    avoidsFreeMove: ({ to }, rival) => `${rival}をフリーにせず、ボード${to}へ送ります。`,
    noCrispReason: "理由は一言では言えませんが、いちばん強そうな手です。",
  },

  faults: {
    missedWin: ({ moves }) =>
      moves === 1 ? "勝ちを決める手を逃しました。" : `${moves}手以内の必勝手順を逃しました。`,
    allowsWin: ({ moves }, rival) =>
      moves === 1
        ? `次の手で${rival}に勝たれてしまいます。`
        : `${rival}に${moves}手以内の必勝手順を与えます。`,
    givesBoard: ({ board }, rival) => `${rival}にボード${board}を取られます。`,
    givesFreeMove: ({ board }, rival) =>
      `ボード${board}は決着済みなので、${rival}がフリーになります。`,
    missedBoard: ({ board }) => `ボード${board}を取るチャンスを逃しました。`,
    missedBlock: ({ board }, rival) => `ボード${board}で${rival}の列を止めていません。`,
    noCrispFault: "理由は一言では言えませんが、もっと強い手がありました。",
  },

  ideas: {
    win: ({ moves }) => moves === 1 ? "いま勝てる手があります。" : `${moves}手以内に必ず勝てる手があります。`,
    onlyMove: "打てる手は1つだけです。",
    defend: (_, rival) => `注意：${rival}の必勝を防ぐ手は1つだけです。`,
    winBoard: ({ board }) => `ボード${board}を取る方法を探しましょう。`,
    block: ({ board }, rival) => `ボード${board}の${rival}の列に注目しましょう。`,
    setUp: ({ board }) => `ボード${board}でリーチをかけましょう。`,
    sendSafely: (_, rival) => `すぐには取られないボードへ${rival}を送りましょう。`,
    avoidFreeMove: (_, rival) => `${rival}をフリーにしないようにしましょう。`,
    compare: (_, rival) => `光っている2つのマスを比べましょう。${rival}をどこへ送りますか？`,
  },
};
