// Japanese, model-translated. Board: ボード; cell: マス; match: 対局; send: 送る; free move: フリー;
// draw: 引き分け; person: 人; guest: ゲスト; backup: バックアップ; running score: 通算スコア.

import { grammar } from "../grammar";
import type { CommonCatalogue } from "./en";

const { count } = grammar("ja");

export const ja: CommonCatalogue = {
  common: {
    back: "戻る",
    menu: "メニュー",
    close: "閉じる",
    cancel: "キャンセル",
    next: "次へ",
    done: "完了",
    tryAgain: "もう一度",
    fullscreen: "全画面表示",
    exitFullscreen: "全画面表示を終了",
    you: "あなた",
    cpu: "CPU",
    friend: "相手",
    online: "オンライン",
    player: (which) => `対局者${which}`,
    versus: (first, second) => `${first} 対 ${second}`,
    versusCpu: (name, level) => `${name}戦（${level}）`,
    practice: (level) => `練習（${level}）`,
    moveNumber: (number) => `${number}手目`,
    moves: (n) => count(n, { other: "#手" }),
    draws: (n) => count(n, { other: "#分け" }),
    outOf: (done, total) => `${done} / ${total}`,
    record: (wins, draws, losses) =>
      [
        count(wins, { other: "#勝" }),
        count(draws, { other: "#分" }),
        count(losses, { other: "#敗" }),
      ].join(" · "),
  },

  levels: {
    beginner: { name: "入門", suits: "子どもや初心者に" },
    easy: { name: "初級", suits: "ルールを覚えた人に" },
    medium: { name: "中級", suits: "先を読む人に" },
    hard: { name: "上級", suits: "よく遊ぶ人に" },
    expert: { name: "達人", suits: "腕に覚えのある人に" },
    master: { name: "名人", suits: "最強をめざす人に" },
  },

  opponents: {
    matchMe: { label: "おまかせ", detail: "あなたと同じ強さで、いっしょに成長します" },
    anyStrength: "好きな強さ",
    strength: (strength) => `強さ${strength}`,
    range: (min, max) => `${min}〜${max}`,
    medal: "メダル：手助けなしで勝利",
  },

  rating: {
    title: "あなたのレート",
    name: "レート",
    provisional: "暫定レート",
    inMonth: (change) => `30日間で${change}`,
    settling: "CPUと対局を重ねると正確になります。",
    meaning: "このゲームのCPUを相手にしたときの強さの目安です。",
    overTime: "レートの推移（古い順）",
    below: (value, level) => `${value}、${level}より下`,
    between: (value, lower, upper) => `${value}、${lower}と${upper}の間`,
    above: (value, level) => `${value}、${level}より上`,
    countsAsLoss: "レートでは負けになります。",
    restartWarning: "ここまでの手は消え、レートでは負けになります。",
    show: "レートを表示",
    showDetail: "かくしても、エコーはあなたと同じ強さで打ちます。",
  },

  rank: {
    level: (level) => `レベル${level}`,
    toNext: (n) => count(n, { other: "次のレベルまであと#ポイント" }),
    earned: (n) => count(n, { other: "+#ポイント" }),
    levelUp: "レベルアップ！",
  },

  quick: {
    name: "クイック対局",
    detail: "互角の中盤から始めます",
    dealt: "はじめの手は、もう打ってあります。",
  },
};
