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
    oneOfSeveral: "同じくらいよい手がいくつかあるうちの1つです。",
    makesTwoThreats: ({ first, second }) =>
      `ボード${first}でもボード${second}でも勝てる形を作れます。`,
    leadsToKeyBoard: ({ board, target }) =>
      `ボード${board}を取る流れになり、あとはボード${target}だけです。`,
    leadsToBoard: ({ board }) => `次の手でボード${board}を取る流れになります。`,
    earnsFreeMove: ({ board }) => `決着済みのボード${board}へ送られて、フリーになれます。`,
    traps: ({ board }, rival) =>
      `わなです。${rival}はボード${board}のどこに打っても、ボードかフリーを渡します。`,
    takesSafeCells: ({ board }, rival) =>
      `ボード${board}でリーチをかけ、ほかのボードのマス${board}を${rival}が打ちにくくします。`,
    sacrifices: ({ board, gain }) => `ボード${board}を渡して、ボード${gain}を取ります。`,
    blocksLastLine: ({ board }, rival) =>
      `ボード${board}で、${rival}がボードを3つ並べる最後の道をふさぎます。`,
    stopsWin: ({ moves }, rival) =>
      moves === 1
        ? `次の手で${rival}に勝たれるのを防ぎます。`
        : `${rival}の${moves}手以内の必勝手順を防ぎます。`,
    keepsBoard: ({ board }, rival) => `しばらくは${rival}にボード${board}を取られません。`,
    keepsLastLine: "ボードを3つ並べる道を残せます。",
    avoidsTrap: ({ board }) => `ボード${board}のわなを避けられます。`,
    deniesFreeMove: (_, rival) => `しばらくは${rival}をフリーにしません。`,
    waits: ({ board }) => `ボード${board}は後に取っておきます。`,
    keepsThreat: ({ board }) => `ボード${board}のリーチを残せます。`,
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
    allowsTwoThreats: ({ first, second }, rival) =>
      `${rival}に、ボード${first}でもボード${second}でも勝てる形を作られます。`,
    missedTwoThreats: ({ first, second }) =>
      `ボード${first}でもボード${second}でも勝てる形を逃しました。`,
    givesKeyBoard: ({ board, target }, rival) =>
      `${rival}にボード${board}を取られ、あとはボード${target}だけで負けです。`,
    missedKeyBoard: ({ board, target }) =>
      `ボード${board}を取って、あとはボード${target}だけにする手順を逃しました。`,
    winsIdleBoard: ({ board }) => `ボード${board}を取っても、ボードを3つ並べる役には立ちません。`,
    losesLastLine: ({ board }) => `ボード${board}で、ボードを3つ並べる最後の道がなくなります。`,
    missedLastLine: ({ board }, rival) =>
      `ボード${board}で、${rival}がボードを3つ並べる最後の道をふさげました。`,
    allowsTrap: ({ board }, rival) =>
      `わなにかかります。ボード${board}のどこに打っても、${rival}にボードかフリーを渡します。`,
    missedTrap: ({ board }, rival) =>
      `わなを逃しました。${rival}はボード${board}で、ボードかフリーを渡すしかありませんでした。`,
    spendsSafeCell: ({ board }) =>
      `ボード${board}の安全なマスを使ってしまい、戻されたときには残っていません。`,
    missedThreat: ({ board }, rival) =>
      `ボード${board}でリーチをかければ、${rival}はほかのボードのマス${board}を打ちにくくなりました。`,
    missedSacrifice: ({ board, gain }) =>
      `ボード${board}を渡してボード${gain}を取る手順を逃しました。`,
    takesTooSoon: ({ board }) =>
      `ボード${board}を取るのが早すぎます。決着済みのボードはフリーのもとになります。`,
    givesBoardLater: ({ board }, rival) => `${rival}に2手でボード${board}を取られます。`,
    missedBoardLater: ({ board }) => `2手でボード${board}を取る手順を逃しました。`,
    givesFreeMoveLater: ({ board }, rival) =>
      `このあと決着済みのボード${board}へ送ることになり、${rival}がフリーになります。`,
    missedFreeMove: ({ board }) =>
      `決着済みのボード${board}へ送らせて、フリーになる手順を逃しました。`,
    allowsBlock: ({ board }, rival) => `${rival}にボード${board}の列を止められます。`,
  },

  ideas: {
    win: ({ moves }) =>
      moves === 1 ? "いま勝てる手があります。" : `${moves}手以内に必ず勝てる手があります。`,
    onlyMove: "打てる手は1つだけです。",
    defend: (_, rival) => `注意：${rival}の必勝を防ぐ手は1つだけです。`,
    winBoard: ({ board }) => `ボード${board}を取る方法を探しましょう。`,
    block: ({ board }, rival) => `ボード${board}の${rival}の列に注目しましょう。`,
    setUp: ({ board }) => `ボード${board}でリーチをかけましょう。`,
    sendSafely: (_, rival) => `すぐには取られないボードへ${rival}を送りましょう。`,
    avoidFreeMove: (_, rival) => `${rival}をフリーにしないようにしましょう。`,
    compare: (_, rival) => `光っている2つのマスを比べましょう。${rival}をどこへ送りますか？`,
    twoThreats: "勝ち筋を2つ作る手を探しましょう。",
    trap: (_, rival) => `安全なマスのないボードへ${rival}を送る方法を探しましょう。`,
    sacrifice: "あえて渡すとよいボードを探しましょう。",
    earnFreeMove: "フリーになる方法を探しましょう。",
    lastLine: (_, rival) => `${rival}がボードを3つ並べる最後の道をふさぎましょう。`,
  },
};
