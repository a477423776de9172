// Japanese. The glossary is in ../ja.ts.

import type { Deed, Finish } from "../../protocol";
import { facts, grammar, say } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count, and } = grammar("ja");

function how(moves: number, finish: Finish | null): string {
  const soon = count(moves, { other: "#手以内に" });
  return finish?.kind === "line" ? `ボード${and(finish.boards)}を並べて、${soon}` : soon;
}

const way = ({ board, free, target }: Extract<Finish, { kind: "trap" }>) => {
  if (board === target) return "リーチを1つだけ止める";
  return free ? "フリーを渡す" : `フリーを渡すかボード${target}へ送る`;
};

const DEEDS = facts<Deed>({
  wins: ({ board }) => `ボード${board}を取ります`,
  blocks: ({ board }) => `ボード${board}の列を止めます`,
  setsUp: ({ board }) => `ボード${board}で2つ並べます`,
});

export const ja: CoachCatalogue = {
  reasons: {
    winsMatch: "この手で勝ちです。",
    forcesWin: ({ moves, finish }, rival) =>
      finish?.kind === "trap"
        ? `ボード${finish.board}の${rival}は${way(finish)}しかなく、ボード${finish.target}で負けます。`
        : `${how(moves, finish)}必ず勝てます。`,
    onlyMove: "打てるのはこの手だけです。",
    onlyDefence: (_, rival) => `ほかの手では${rival}の必勝になります。`,
    fightsOn: (_, rival) => `どう打っても${rival}の必勝ですが、この手がいちばん粘れます。`,
    holdsDraw: "引き分けを守れます。",
    winsBoardAndThreatens: ({ board, target }) =>
      `ボード${board}を取れます。あとはボード${target}を取れば勝ちです。`,
    winsBoardSafely: ({ board }, rival) =>
      `ボード${board}を取り、すぐには取られないボードへ${rival}を送ります。`,
    winsBoard: ({ board }) => `ボード${board}を取れます。`,
    blocksBoard: ({ board }, rival) => `${rival}がボード${board}を取れるマスをふさぎます。`,
    setsUpLine: ({ board }) => `ボード${board}で2つ並べます。あと1つで取れます。`,
    safeSend: ({ to }, rival) =>
      `すぐには取られないボード${to}へ${rival}を送ります。ボードを渡すマスもあります。`,
    avoidsFreeMove: ({ to }, rival) =>
      `${rival}をボード${to}へ送ります。フリーを渡すマスもあります。`,
    noCrispReason: "理由は一言では言えませんが、いちばん強そうな手です。",
    oneOfSeveral: "ここでは飛び抜けた手はありません。",
    makesTwoThreats: ({ first, second }) =>
      `ボード${first}でもボード${second}でも勝てる形を作れます。`,
    leadsToKeyBoard: ({ board, target }) =>
      `ボード${board}を取る流れになり、あとはボード${target}だけです。`,
    leadsToBoard: ({ board }) => `次の手でボード${board}を取る流れになります。`,
    earnsFreeMove: ({ board }, rival) =>
      `${rival}が決着済みのボード${board}へ送るので、フリーになれます。`,
    traps: ({ board }, rival) =>
      `わなです。${rival}はボード${board}のどこに打っても、ボードかフリーを渡します。`,
    takesSafeCells: ({ board }, rival) =>
      `ボード${board}で2つ並べます。${rival}がそこへ送ってきたら取れます。`,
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
    setsUpTwoLines: ({ board }, rival) =>
      `ボード${board}でリーチを2つ作ります。${rival}は片方しか止められません。`,
    keepsOut: ({ board }, rival) => `勝負を決めるボード${board}に${rival}を入れません。`,
    avoidsThreat: ({ board }, rival) => `${rival}がリーチしているボード${board}へ送りません。`,
    spoilsBoard: ({ board }, rival) => `${rival}はもうボード${board}を取れなくなります。`,
    sendsToIdleBoard: ({ to }, rival) => `3つ並べる役に立たないボード${to}へ${rival}を送ります。`,
    deniesLine: ({ to }, rival) => `リーチをかけられないボード${to}へ${rival}を送ります。`,
    keepsFromCentre: (_, rival) => `いちばん多くの列に入る中央のボードに${rival}を入れません。`,
    takesCentre: ({ board }) => `4つの列に入る、ボード${board}の中央を取ります。`,
    sendsToSide: ({ to }, rival) =>
      `${rival}をボード${to}へ送ります。辺のボードは2列にしか入らず、いちばん役に立ちません。`,
    keepsFromKeyBoard: ({ board }, rival) => `ボード${board}に${rival}を入れません。`,
    guardsThreat: ({ board }, rival) => `ボード${board}のリーチを${rival}に止めさせません。`,
    noLineLeft: "どちらもボードを3つ並べられないので、どこに打っても引き分けです。",
    trapped: (_, rival) =>
      `安全なマスはありません。フリーを渡すか、${rival}が勝てるボードへ送ってしまいます。`,
  },

  faults: {
    missedWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board") return `ボード${finish.board}を取れば勝ちでした。`;
      if (finish?.kind === "trap")
        return `${rival}をボード${finish.board}へ送れば、${way(finish)}しかなく、ボード${finish.target}で勝てました。`;
      return `${how(moves, finish)}必ず勝てる手がありました。`;
    },
    allowsWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return finish.free
          ? `${rival}がフリーになり、ボード${finish.board}で勝たれます。`
          : `${rival}をボード${finish.board}へ送り、そこで勝たれます。`;
      if (finish?.kind === "trap")
        return `ボード${finish.board}へ送られて${way(finish)}しかなく、ボード${finish.target}で${rival}に勝たれます。`;
      return `${rival}は${how(moves, finish)}必ず勝てるようになります。`;
    },
    givesBoard: ({ board }, rival) => `${rival}にボード${board}を取られます。`,
    givesFreeMove: ({ board, then }, rival) =>
      then
        ? `ボード${board}は決着済みなので、${rival}がフリーになり、${say(DEEDS, then)}。`
        : `ボード${board}は決着済みなので、${rival}がフリーになります。`,
    missedBoard: ({ board }) => `ボード${board}を取るチャンスを逃しました。`,
    missedBlock: ({ board }, rival) => `ボード${board}で${rival}の列を止めていません。`,
    noCrispFault: "もっと強い手がありました。差が出るのはずっと先です。",
    allowsTwoThreats: ({ board, first, second }, rival) =>
      `${rival}にボード${board}を取られ、あとはボード${first}かボード${second}で負けです。`,
    missedTwoThreats: ({ board, first, second }) =>
      `ボード${board}を取って、あとはボード${first}かボード${second}だけにする手順を逃しました。`,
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
    missedThreat: ({ board }) => `ボード${board}で2つ並べるチャンスを逃しました。`,
    missedSacrifice: ({ board, gain }) =>
      `ボード${board}を渡してボード${gain}を取る手順を逃しました。`,
    takesTooSoon: ({ board }) =>
      `ボード${board}を取るのが早すぎます。決着済みのボードはフリーのもとになります。`,
    givesBoardLater: ({ board }, rival) => `${rival}に2手でボード${board}を取られます。`,
    missedBoardLater: ({ board }) => `2手でボード${board}を取る手順を逃しました。`,
    givesFreeMoveLater: ({ board }, rival) =>
      `このあと決着済みのボード${board}へ送ることになり、${rival}がフリーになります。`,
    missedFreeMove: (_, rival) => `ほかの手なら、${rival}からフリーをもらえました。`,
    allowsBlock: ({ board }, rival) => `${rival}にボード${board}の列を止められます。`,
    opensNeededBoard: ({ board }, rival) =>
      `勝負を決めるボード${board}へ${rival}を送ってしまいます。`,
    allowsThreat: ({ board }, rival) => `ボード${board}で${rival}に2つ並べられます。`,
    allowsEscape: ({ to }, rival) =>
      to
        ? `${rival}にボード${to}へ送られて、必勝がなくなります。`
        : `${rival}に逃げられて、必勝がなくなります。`,
    opensKeyBoard: ({ board }, rival) =>
      `取ればボードが2つ並ぶボード${board}へ${rival}を送ってしまいます。`,
    sendsToThreat: ({ board }, rival) =>
      `${rival}がリーチしているボード${board}へ送ってしまいます。`,
    sendsToCentre: (_, rival) => `いちばん多くの列に入る中央のボードへ${rival}を送ってしまいます。`,
  },

  ideas: {
    win: ({ moves }) =>
      moves === 1 ? "いま勝てる手があります。" : `${moves}手以内に必ず勝てる手があります。`,
    onlyMove: "打てる手は1つだけです。",
    defend: (_, rival) => `注意：${rival}の必勝を防ぐ手は1つだけです。`,
    winBoard: ({ board }) => `ボード${board}を取る方法を探しましょう。`,
    block: ({ board }, rival) => `ボード${board}で${rival}がリーチです。止められますか？`,
    setUp: ({ board }) => `ボード${board}で2つ並べる手を探しましょう。`,
    avoidFreeMove: ({ gift }, rival) =>
      gift
        ? `${rival}をフリーにすると、ボード${gift}を取られます。`
        : `決着済みのボードへ送ると、${rival}がフリーになります。`,
    compare: (_, rival) => `光っている2つのマスを比べましょう。${rival}をどこへ送りますか？`,
    twoThreats: "勝ち筋を2つ作る手を探しましょう。",
    trap: (_, rival) => `安全なマスのないボードへ${rival}を送る方法を探しましょう。`,
    sacrifice: (_, rival) => `${rival}にボードを1つ渡して、1つ取り返す手を探しましょう。`,
    earnFreeMove: "フリーになる方法を探しましょう。",
    lastLine: (_, rival) => `${rival}がボードを3つ並べる最後の道をふさぎましょう。`,
    avoidThreat: ({ board }, rival) =>
      `ボード${board}のように、${rival}がリーチしているボードへは送らないようにしましょう。`,
    avoidLoss: ({ board }, rival) => `${rival}をボード${board}へ送ると、1手で負けます。`,
    keepOut: ({ board }, rival) =>
      `${rival}はあとボード${board}だけです。送らないようにしましょう。`,
    spoil: ({ board }, rival) => `${rival}がボード${board}を取る最後の道をふさぎましょう。`,
    sendToIdleBoard: (_, rival) => `3つ並べる役に立たないボードへ${rival}を送りましょう。`,
    denyLine: ({ board }, rival) => `ボード${board}へ送ると、${rival}にリーチをかけられます。`,
    keepFromCentre: (_, rival) =>
      `中央のボードがいちばん大切です。${rival}を入れないようにしましょう。`,
    takeCentre: "いちばん多くの列に入るマスはどれでしょう？",
    sendToSide: (_, rival) =>
      `辺のボードは入る列がいちばん少ないボードです。${rival}をそこへ送れますか？`,
    noDanger: (_, rival) => `どのマスも、${rival}にボードやフリーを渡しません。`,
    keepFromKeyBoard: ({ board, beside }, rival) =>
      `ボード${board}は${rival}のボード${beside}と同じ列です。送らないようにしましょう。`,
    guard: ({ board }, rival) =>
      `ボード${board}でリーチしています。${rival}に止められないようにしましょう。`,
    countLines: "まだボードを3つ並べられる人はいるでしょうか？",
    findSafety: (_, rival) =>
      `注意：${rival}の勝ちが目前です。それぞれのマスの送り先を見ましょう。`,
  },

  stakes: {
    lostWin: "必勝を逃しました",
    allowedLoss: (_, rival) => `${rival}の必勝になりました`,
    lostLead: (_, rival) => `${rival}に追いつかれました`,
    fellBehind: (_, rival) => `${rival}が大きくリードしました`,
  },

  tricks: {
    line: ({ board }) => `ボード${board}で、ボードが3つ並びました。`,
    twoThreats: ({ first, second }, rival) =>
      `ボード${first}でもボード${second}でも勝ちで、${rival}は両方は守れませんでした。`,
    sacrifice: ({ board, target }, rival) =>
      `${rival}にボード${board}を渡して、ボード${target}へ進みました。`,
    trap: ({ board, target }) => `ボード${board}のどのマスも、ボード${target}へ通じていました。`,
    noDefence: ({ target }, rival) => `${rival}がどこに打っても、ボード${target}を取れました。`,
  },

  landings: {
    unmarked: ({ to }, rival) => `この手で送るボード${to}に${rival}のマークはありません。`,
    blocked: ({ to }, rival) => `この手で送るボード${to}で${rival}はリーチできません。`,
    unready: ({ to }, rival) => `この手で送るボード${to}を${rival}は1手で取れません。`,
  },

  missedPoint: "もっとよい手があります。",

  tryThis: "おすすめの手",

  asGood: "光っているほかのマスも同じくらいよい手です。",

  sureWin: "勝ちがかくれています",

  worths: {
    yours: {
      decides: ({ board }) => `ボード${board}を取れば勝ちです。`,
      pairs: ({ board }) => `ボード${board}を取れば、ボードが2つ並びます。`,
      inReach: ({ board }) => `フリーならボード${board}を取れます。`,
    },
    theirs: {
      decides: ({ board }, name) => `ボード${board}を取れば${name}の勝ちです。`,
      pairs: ({ board }, name) => `ボード${board}を取れば、${name}のボードが2つ並びます。`,
      inReach: ({ board }, name) => `フリーなら${name}はボード${board}を取れます。`,
    },
    centre: "中央のボードはいちばん多くの列に入ります。",
  },

  prices: {
    waits: ({ board, isSafe }, rival) =>
      isSafe
        ? `ボード${board}は${rival}のリーチがないので、急いで取らなくても平気です。`
        : `ボード${board}も取れますが、この手のほうが大切です。`,
    evens: ({ board, isBetter }, rival) =>
      isBetter
        ? `${rival}にボード${board}を渡しますが、取るボードのほうが多くの列に入ります。`
        : `${rival}にボード${board}を渡しますが、ここでは1つずつの交換が得です。`,
    givesBoard: ({ board }, rival) =>
      `${rival}にボード${board}を渡しますが、先を読むと最善のようです。`,
    givesFreeMove: (_, rival) => `${rival}にフリーを渡しますが、先を読むと最善のようです。`,
    winningFrees: ({ board }, rival) => `いまボード${board}を取ると${rival}がフリーになります。`,
    winningGives: ({ board, gift }, rival) =>
      `いまボード${board}を取ると${rival}にボード${gift}を取られます。`,
    winningOpens: ({ board, beside, to }, rival) =>
      beside
        ? `いまボード${board}を取ると、ボード${beside}と同じ列のボード${to}へ${rival}を送ります。`
        : `いまボード${board}を取ると、${rival}を中央のボードへ送ります。`,
    idleBoard: ({ board }) => `ボード${board}は3つ並べる役に立たないので後回しにします。`,
    givesIdleBoard: ({ board }, rival) => `ボード${board}は、${rival}が3つ並べる役には立ちません。`,
    trades: ({ board, gain }, rival) =>
      `${rival}がボード${board}を取れば、ボード${gain}に入って取れます。`,
    tradesForFreeMove: ({ board, gain }, rival) =>
      gain
        ? `${rival}がボード${board}を取れば、フリーでボード${gain}を取れます。`
        : `${rival}がボード${board}を取れば、フリーになれます。`,
    givesIdleMove: (_, rival) => `${rival}はフリーになりますが、ボードは取れません。`,
    noSafeMove: (_, rival) => `どのマスも、${rival}にボードかフリーを渡します。`,
  },
};
