// Japanese, model-translated. The glossary is in ../common/ja.ts.

import type { LiveCatalogue } from "./en";

export const ja: LiveCatalogue = {
  live: {
    live: "ライブ",
    way: "対局のしかた",
    byLinks: "一手ごとにリンク",
    aboutLinks: "一手ごとに、自分でチャットに送ります。",
    consent:
      "手はサーバーを通ります。サーバーにはインターネットのアドレスが見えますが、名前や手は読めません。",
    length: "長さ",
    full: "通常の対局",
    invite: "招待",
    oneLink: "相手がリンクを開いて「参加」を押します。",
    leftOut: "このバージョンではライブ対局はできません。",

    invites: (name, mark) => `${name}からライブ対局の招待です。あなたは${mark}です。`,
    invitesQuick: (name, mark) =>
      `${name}からライブのクイック対局の招待です。あなたは${mark}です。`,
    taken: (name) => `${name}の相手はもう決まっています。観戦できます。`,
    join: "参加",
    watch: "観戦",

    phases: {
      restored: "バックアップから復元",
      watching: "観戦中",
      inviting: "相手の参加待ち",
      joining: "参加しています",
      forked: "2つの棋譜",
      playing: "相手の番",
    },
    joining: "相手がアプリを開くと始まります。",
    restored: "もう一方の端末で打っていないときだけ続けてください。",
    goOn: "ここで続ける",

    sending: "まだ送信されていません。",
    sent: "手を送信しました。",
    resigned: "相手のアプリに届くと確定します。",
    troubles: {
      unreachable: "接続できません。再試行します。",
      busy: "サーバーが混んでいます。再試行します。",
    },
    overdue: "相手に届いていないかもしれません。リンクを送ってください。",

    offerDraw: "引き分けを提案",
    offerQuestion: "引き分けを提案しますか？",
    offerWarning: "相手は次の手を打つまで受けられます。",
    drawOffered: "引き分けを提案しました。",
    acceptDraw: "引き分けを受ける",
    acceptQuestion: "引き分けを受けますか？",
    rematchAsked: "再戦を申し込みました。",

    forked: "相手と手が食い違っています。",
    compare: "くらべる",
    fork: "2台の端末などから、同じ番に2つの手が打たれました。どちらかが相手の棋譜を選ぶと続けられます。",
    takeTheirs: "相手のを使う",

    removeOpen: "この対局には戻れません。相手には知らされません。",
    removeWatched: "観戦をやめます。",
  },
};
