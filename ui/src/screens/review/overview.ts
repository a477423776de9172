// The game as a whole: each side's accuracy, and the graph as a table.

import "./overview.css";
import { button } from "../../components/button";
import { showDialog } from "../../components/dialog";
import { mark } from "../../components/mark";
import { sentence } from "../../components/sentence";
import { type Child, fill, h } from "../../dom";
import type { Player, ReviewView } from "../../protocol";
import { formatPercent, t } from "../../words";
import { markOf, nameOf } from "../../words/phrases";
import { gradeTag } from "./grade";

/** Nothing, until every move has been judged. */
export function accuracyOf({ accuracy, players, moves }: ReviewView): Child {
  if (!accuracy || moves.length === 0) return null;
  const card = (side: Player) => {
    const figure = accuracy[side] === null ? "–" : formatPercent(accuracy[side] / 100);
    const name = nameOf(players, side);
    const score = h("p", "score", h("strong", "", figure), " ", t.review.accuracy);
    const isMarked = name === t.common.player(markOf(side));
    const sign = isMarked ? [] : [mark(side), h("span", "unseen", markOf(side))];
    return h("div", "", h("p", "who", ...sign, h("bdi", "name", ...sentence(name))), " ", score);
  };
  return h("div", "accuracy", card("x"), card("o"));
}

export function showMoves(view: ReviewView, seek: (moves: number) => void): void {
  const columns = Object.values(t.review.columns).map((name) => h("th", { scope: "col" }, name));
  const rows = view.moves.map(({ index, player, played, grade, after }) => {
    const label = `${index + 1}. ${markOf(player)} ${played}`;
    const press = () => {
      dialog.close();
      seek(index + 1);
    };
    const go = button({ label, shape: "bare", press });
    fill(go, h("span", "", ...sentence(label)));
    return h(
      "tr",
      "",
      h("th", { scope: "row" }, go),
      h("td", "", gradeTag(grade)),
      h("td", "", formatPercent(after.xChances)),
    );
  });
  const dialog = showDialog(
    { title: t.review.allMoves },
    accuracyOf(view),
    h(
      "div",
      "move-table",
      h("table", "", h("thead", "", h("tr", "", ...columns)), h("tbody", "", ...rows)),
      h("p", "soft", t.guide.notation, " ", t.review.invitation),
    ),
  );
}
