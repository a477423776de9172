// A hint comes in two steps: the idea, and then the move.

import "./hints.css";
import { button } from "../../components/button";
import { set } from "../../dom";
import type { MatchView } from "../../protocol";
import { on } from "../../shell";
import { t } from "../../words";

export const canHint = ({ board, hasHelp }: MatchView): boolean =>
  hasHelp[board.toMove] && board.choices.length > 0;

export function hintButton(then?: () => void) {
  const press = () => {
    on("match", { kind: "hint" });
    then?.();
  };
  const root = button({ label: t.match.hint, icon: "hint", shape: "tool", press });
  root.classList.add("hint");
  const update = ({ status }: MatchView) => {
    const hasMore = status.kind === "idea";
    set(root, { "data-more": hasMore, title: hasMore && t.match.hintAgain });
  };
  return { root, update };
}
