// Japanese, model-translated. The glossary is in ../common/ja.ts.

import { grammar } from "../grammar";
import type { AnalyseCatalogue } from "./en";

const { count } = grammar("ja");

export const ja: AnalyseCatalogue = {
  analyse: {
    title: "検討",
    replace: {
      question: "検討の内容を置き換えますか？",
      warning: "検討にある手順と変化は消えます。",
      verb: "置き換える",
    },
    copyTitle: "ここまでの手順をコピー",
    copyLine: "手順をコピー",
    copyAll: { label: "検討全体をコピー", detail: "すべての手と変化" },

    chancesOf: (mark) => `${mark}の勝率`,
    bestLines: "候補手順",
    depth: (depth) => `深さ${depth}`,
    stopped: (depth) => `深さ${depth}で終了`,
    showValues: "勝率を表示",
    hideValues: "勝率を隠す",
    hidden: "勝率は非表示です",
    signs: { win: "勝", loss: "負" },
    estimate: (percent) => `勝率${percent}`,
    winsWithin: (mark, moves) => count(moves, { other: `${mark}が#手以内に勝ち` }),
    draws: "引き分け確定",
    bestMove: "最善手",

    moves: "手順",
    start: "開始",
    variation: "変化",
    invitation: "どちらの手も打てます。戻って別の手を打つと、変化になります。",
    more: "その他",
    promote: "これを本筋にする",
    delete: "ここから先を削除",
    deletes: (move) => `${move}とそれ以降の手`,
    restart: "最初からやり直す",

    keys: {
      step: "前の手、次の手",
      ends: "最初の局面、最後の局面",
      variations: "前の変化、次の変化",
      values: "勝率の表示を切り替え",
    },
    withheld: "友だちとの対局が終わるまで勝率は出ません",
  },

  editor: {
    title: "局面を編集",
    instructions:
      "矢印キーで移動し、Enterキーでマークを置くか消します。X、O、Deleteキーも使えます。",
    place: "置く",
    toMove: "手番",
    board: "打つボード",
    anyBoard: "フリー",
    clear: "すべて消す",
    invitation: "マスをタップすると置き、マークをタップすると消します。",
    possible: "この局面は成り立ちます。",
    unsent: (mark, board, place) =>
      `ボード${board}に送るのは${place}のマスですが、${mark}が直前にそこへ打ったはずはありません。`,
    unfreed: (mark) => `${mark}の直前の手ではフリーになりません。打つボードを選んでください。`,
    keys: { place: "そのマークを置く", remove: "マークを消す" },
    discard: {
      question: "変更を破棄しますか？",
      warning: "並べた局面は失われます。",
      verb: "破棄",
    },
  },
};
