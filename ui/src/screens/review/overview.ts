// The game as a whole: each side's accuracy, and the graph as a table.

import "./overview.css";
import { button } from "../../components/button";
import { showDialog } from "../../components/dialog";
import { mark } from "../../components/mark";
import { sentence } from "../../components/sentence";
import { type Child, h } from "../../dom";
import type { ByPlayer, MoveView, Player, ReviewView } from "../../protocol";
import { formatPercent, t } from "../../words";
import { markOf, nameOf } from "../../words/phrases";
import { gradeTag } from "./grade";

type Seek = (moves: number) => void;

export function overviewOf(
  view: ReviewView,
  accuracy: ByPlayer<number | null>,
  seek: Seek,
): Child[] {
  const card = (side: Player) => {
    const figure = accuracy[side] === null ? "–" : formatPercent(accuracy[side] / 100);
    const name = nameOf(view.players, side);
    const score = h("p", "score", h("strong", "", figure), " ", t.review.accuracy);
    const isMarked = name === t.common.player(markOf(side));
    const sign = isMarked ? [] : [mark(side), h("span", "unseen", markOf(side))];
    return h("div", "player-card", ...sign, h("bdi", "name", ...sentence(name)), " ", score);
  };
  const press = () => showMoves(view.moves, seek);
  return [
    h("div", "player-cards", card("x"), card("o")),
    button({ label: t.review.allMoves, icon: "moves", shape: "icon", press }),
  ];
}

function showMoves(moves: MoveView[], seek: Seek): void {
  const columns = Object.values(t.review.columns).map((name) => h("th", { scope: "col" }, name));
  const rows = moves.map(({ index, player, played, grade, after }) => {
    const label = `${index + 1}. ${markOf(player)} ${played}`;
    const press = () => {
      dialog.close();
      seek(index + 1);
    };
    return h(
      "tr",
      "",
      h("th", { scope: "row" }, button({ label, shape: "bare", press })),
      h("td", "", gradeTag(grade)),
      h("td", "", formatPercent(after.xChances)),
    );
  });
  const dialog = showDialog(
    { title: t.review.allMoves },
    h(
      "div",
      "move-table",
      h("table", "", h("thead", "", h("tr", "", ...columns)), h("tbody", "", ...rows)),
      h("p", "soft", t.guide.notation, " ", t.review.invitation),
    ),
  );
}
