// Japanese. The glossary is in ../ja.ts.

import type { StudyCatalogue } from "./en";

export const ja: StudyCatalogue = {
  review: {
    title: "振り返り",
    previous: "前の手",
    next: "次の手",
    playOn: "続きを打つ",
    backToGame: "棋譜に戻る",
    show: "見る",
    graph: "1手ごとの勝率",
    progress: (done, total) => `${total}手中${done}手目を解析中`,
    ready: "解析が終わりました。",
    accuracy: "正確さ",
    turningPoints: "勝負の分かれ目",
    noTurningPoints: "どちらにもミスがなく、分かれ目はありません。",
    allMoves: "すべての手",
    columns: { move: "手", grade: "評価", chances: "Xの勝率" },
    start: "開始局面",
    played: (number, mark, move) => `${number}手目：${mark}の${move}`,
    better: (move, reason) => `よりよい手は${move}。${reason}`,
    exploring: "ほかの手を検討中",
    best: (mark, move, reason) => `${mark}の最善手は${move}。${reason}`,
    chances: (mark, percent) => `${mark}の勝率は${percent}です。`,
    fell: (mark, before, after) => `${mark}の勝率は${before}から${after}に下がりました。`,
    provenWin: (mark) => `${mark}の必勝です。`,
    provenDraw: "互いに最善なら引き分けです。",
    invitation: "盤に打つと、ほかの手を試せます。",
    grades: {
      best: "最善手",
      good: "好手",
      inaccuracy: "疑問手",
      mistake: "悪手",
      blunder: "大悪手",
    },
  },

  learn: {
    title: "レッスン",
    intro: "遊んで覚える7つのレッスン。全部で約3分です。",
    completed: "クリア",
    nextLesson: "次のレッスン",
    lessons: {
      nineBoards: "9つのボード",
      sending: "相手を送る",
      winningBoard: "ボードを取る",
      freeMove: "フリー",
      badSend: "送り先に注意",
      draws: "引き分け",
      winningMatch: "対局に勝つ",
    },
    steps: {
      firstMark: {
        task: "小さなボード9つで大きな盤になります。中央のボード5の好きなマスにXを打ちましょう。",
        praise: "いいですね。ボードは1から9まであり、最初の手はどこにでも打てます。",
      },
      sendOpponent: {
        task: "選んだマスと同じ位置のボードへOが送られます。Oを右上のボード3へ送りましょう。",
        praise: "右上のマスなら右上のボード。Oはそこに打つしかありません。",
      },
      followSend: {
        task: "Oは左下のマスを選びました。送られた先のボードに打ちましょう。",
        praise: "そのとおり。1手ごとに、相手の打つボードが決まります。",
      },
      takeBoard: {
        task: "3つ並べると小さなボードを取れます。ボード5を取りましょう。",
        praise: "ボード5を取りました。決着したボードには、もう誰も打てません。",
      },
      blockBoard: {
        task: "ボード5でOが2つ並んでいます。列を止めましょう。",
        praise: "止めました。Oはもうこの列をそろえられません。",
      },
      useFreeMove: {
        task: "送られたボード5は決着済みなので、どこにでも打てます。取れるボードを探しましょう。",
        praise: "これが「フリー」です。決着済みのボードへ送られたら、自由に選べます。",
      },
      keepBoardSafe: {
        task: "ボード5を取れるマスは2つ。Oにボードを取られないほうを選びましょう。",
        praise: "お見事。Oを送る先のボードは、いつも確かめましょう。",
      },
      denyFreeMove: {
        task: "ボード8を取れるマスは2つ。Oをフリーにしないほうを選びましょう。",
        praise: "正解。Oはボード6に打つしかありません。",
      },
      drawBoard: {
        task: "ボード5はもう取れませんが、Oは取れます。Oを止めましょう。",
        praise: "列ができずに埋まったボードは引き分け。どちらのものにもなりません。",
      },
      drawMatch: {
        task: "残るはボード9だけ。Oに取られると負けです。守りきりましょう。",
        praise: "すべてのボードが決着し、どちらも3つ並ばなかったので引き分けです。",
      },
      winMatch: {
        task: "ボードを3つ並べると勝ちです。今はフリー。勝ちを決めましょう。",
        praise: "あなたの勝ち！これでルールはすべて覚えました。",
      },
    },
    slips: {
      otherBoard: ({ board, wanted }) =>
        `そこはボード${board}です。ボード${wanted}を探しましょう。`,
      sendsElsewhere: ({ to, wanted }) =>
        `そのマスだと、Oはボード${wanted}ではなくボード${to}へ行きます。`,
      noLine: "そこでは3つ並びません。",
      noBlock: ({ board }) => `まだボード${board}でOに3つ並べられてしまいます。`,
      givesBoard: ({ board }) => `Oをボード${board}へ送ると、取られてしまいます。`,
      givesFreeMove: ({ board }) => `ボード${board}は決着済みなので、Oがフリーになります。`,
      noMatchLine: ({ board }) => `ボード${board}は取れますが、ボードが3つ並びません。`,
    },
  },

  puzzles: {
    title: "パズル",
    daily: "今日のパズル",
    winIn: (moves) => `${moves}手で勝つ`,
    winInAtLeast: (moves) => `${moves}手以上で勝つ`,
    solvedCount: (solved, total) => `${total}問中${solved}問クリア`,
    mistakes: "ミスの復習",
    noMistakes: "対局を振り返ると、ミスした局面がパズルになります。",
    goal: (mark, moves) => `${mark}の手番、${moves}手で勝とう`,
    improve: (mark) => `${mark}のもっとよい手は？`,
    youPlayed: (move) => `対局では${move}でした。`,
    keepGoing: "正解。その調子です。",
    checking: "手を確認しています",
    slower: "それでも勝てます",
    quicker: "もっと早く勝つ手があります。探してみましょう。",
    wrong: "その手ではありません",
    answered: (mark, move) => `${mark}は${move}と返します。`,
    solved: "クリア！",
    won: "これが最短の勝ち方です。",
    answeredAndWins: (mark, move) => `${mark}は${move}と返して勝ちます。`,
    improved: "こちらのほうがよい手です。",
    skip: "スキップ",
    backToReview: "振り返りに戻る",
  },
};
