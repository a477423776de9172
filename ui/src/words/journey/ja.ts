// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { JourneyCatalogue } from "./en";

export const ja: JourneyCatalogue = {
  characters: {
    beginner: {
      name: "ピップ",
      lines: {
        start: "ぼくの番？きみの番？",
        won: "勝った？勝った！",
        lost: "わあ、どうやったの？",
        drew: "ふたりとも少し育ったね！",
      },
    },
    easy: {
      name: "ブルーノ",
      lines: {
        start: "ボードが9つ。どこへ送ろうかな？",
        won: "おいしかった。もう一局？",
        lost: "欲張りすぎたよ。",
        drew: "はちみつは半分こだ。",
      },
    },
    medium: {
      name: "キコ",
      lines: {
        start: "足もとに気をつけてね。",
        won: "わなにかかったわね。",
        lost: "見破られちゃった。",
        drew: "どちらもかからなかったわ。",
      },
    },
    hard: {
      name: "トロ",
      lines: {
        start: "いくぞー！",
        won: "全速力で勝利だ！",
        lost: "それは見えなかった。",
        drew: "よく踏んばったな。",
      },
    },
    expert: {
      name: "ルナ",
      lines: {
        start: "ゆっくり考えましょう。",
        won: "待てば実るものです。",
        lost: "なんて賢いのでしょう。",
        drew: "深い一局でした。",
      },
    },
    master: {
      name: "レックス",
      lines: {
        start: "わが城へようこそ。",
        won: "見事な戦いだ。また来なさい。",
        lost: "王冠はそなたのものだ。",
        drew: "そなたは私と互角だ。",
      },
    },
    matchMe: {
      name: "エコー",
      lines: {
        start: "きみと同じ強さだよ。",
        won: "もう一局やる？",
        lost: "強くなってきたね。",
        drew: "ぴったり同じだね。",
      },
    },
  },

  rivals: {
    beginner: {
      title: "ふたばのピップ",
      habit: "取れるボードへ、よく送ってくれます。",
      advice: "ボードを取れるときは、かならず取りましょう。",
      look: "草原",
    },
    easy: {
      title: "クマのブルーノ",
      habit: "よくフリーをくれます。",
      advice: "多くのボードで2つ並べ、フリーのときに取りましょう。",
      look: "はちみつ",
    },
    medium: {
      title: "キツネのキコ",
      habit: "もっといい手があっても、2つ並べたがります。",
      advice: "キコのボードと一列になるボードを、取らせないようにしましょう。",
      look: "森",
    },
    hard: {
      title: "ウシのトロ",
      habit: "2つ並んでも、止めるのをよく忘れます。",
      advice: "ずっといい手がなければ、新しいボードで2つ並べましょう。",
      look: "川",
    },
    expert: {
      title: "フクロウのルナ",
      habit: "ゆずるべきときも、ボードをゆずりたがりません。",
      advice: "ボードを取られないときは、どんどん2つ並べましょう。",
      look: "夕暮れ",
    },
    master: {
      title: "王さまのレックス",
      habit: "くせはありません。引き分けでメダルです。",
      advice: "安全に打って、引き分けをめざしましょう。",
      look: "王宮",
    },
  },

  journey: {
    title: "旅",
    continue: "つづける",
    start: "はじめる",
    invitation: "1分であそび方がわかる",
    chapter: (number, total) => `第${number}章（全${total}章）`,
    beat: (rival) => `${rival}に勝とう`,
    hold: (rival) => `${rival}と引き分けよう`,
    finished: "旅を終えました",
    next: "次はここ",
    passed: "クリア",
    firstMinute: "はじめの1分",
    rules: "ルール",
    lesson: "レッスン",
    match: "対局",
    challenge: "チャレンジ",
    warmingUp: (name) => `ならし中の${name}`,
    inEarnest: (name) => `やる気の${name}`,
    atBest: (name) => `本気の${name}`,
    forMedal: "メダルをかけて",
    hasMedal: "メダル獲得",
    medalOf: (name) => `${name}のメダル`,
    medalWaits: "手助けなしで勝てばメダルです。",
    youBeat: (name) => `${name}に勝った！`,
    quote: (line) => `「${line}」`,
  },

  detours: {
    skip: "メダル戦へ進む",
    fault: "役に立つレッスン",
    net: "セーフティネットつき",
  },

  challenges: {
    oneMore: "あと1面を取って勝とう",
    boardDown: "1面差から逆転しよう",
    race: "あと1面の競争に勝とう",
    fightBack: "ピンチから逆転しよう",
    holdTheDraw: "引き分けに持ちこもう",
  },

  firstMinute: {
    goal: "ボード3つが一列で勝ち！",
    send: "打ったマスで、相手のボードが決まる。",
    sent: "相手のマスで、自分のボードが決まる。",
    freeMove: "送り先が決着済みなら、どこでも打てる。",
    drawnBoard: "列のないまま埋まったボードは、だれのものでもありません。",
  },

  looks: {
    first: "紙",
    title: "盤の色",
    earned: (look) => `新しい盤：${look}`,
    tryIt: "使う",
  },
};
