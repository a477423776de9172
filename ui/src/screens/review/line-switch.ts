// Chooses between the move that was played and the better one, and plays either out.

import "./line-switch.css";
import { button, relabel } from "../../components/button";
import { radioTile } from "../../components/controls";
import { icon } from "../../components/icon";
import { fill, h, onChange, set } from "../../dom";
import type { MoveView, ReviewView } from "../../protocol";
import { t } from "../../words";
import { gradeTag } from "./grade";
import { describePlayed } from "./messages";
import type { LineName } from "./picture";

export function lineSwitch(choose: (name: LineName) => void, toggleWatching: () => void) {
  const lines = h("div", { class: "lines", role: "radiogroup" });
  const watch = button({ label: "", icon: "play", shape: "icon", press: toggleWatching });
  const root = h("div", "line-switch", lines, watch);

  /** Begins on the move that was played. */
  function offer(move: MoveView | null, view: ReviewView): void {
    root.hidden = move === null;
    if (!move) return;
    const tile = (name: LineName, label: string, picture?: Element) =>
      radioTile("line", { label, picture }, () => choose(name));
    const played = tile("played", describePlayed(move, view));
    const better = tile("better", t.review.better(move.best), h("i", "gold-cell"));
    played.describeBy(gradeTag(move.grade));
    played.input.checked = true;
    set(lines, { "aria-label": t.common.moveNumber(move.index + 1) });
    fill(lines, played.root, better.root);
  }

  const showWatching = onChange((isWatching: boolean) => {
    const label = isWatching ? t.review.rewind : t.review.watch;
    relabel(watch, label, icon(isWatching ? "restart" : "play"));
  });

  return { root, offer, showWatching };
}
