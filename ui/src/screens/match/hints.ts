// A hint comes in two steps: the idea, and then the move.

import "./hints.css";
import type { HelpKind } from "../../components/board/keys";
import { button } from "../../components/button";
import { set } from "../../dom";
import type { MatchView } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";
import { boardActions } from "../board-actions";

/** The step is kept here because a pause, which holds Hint when face to face, hides the status. */
export function hintSteps() {
  let turn: number | null = null;
  let hasIdea = false;

  function ask(): void {
    dispatch({ kind: hasIdea ? "hint" : "nudge" });
    hasIdea = true;
  }

  return {
    ask,
    boardActions: {
      ...boardActions,
      onHelp: (kind: HelpKind) => (kind === "hint" ? ask() : boardActions.onHelp(kind)),
    },
    update({ board, status }: MatchView): void {
      if (board.turn !== turn) hasIdea = status.kind === "idea" || status.kind === "hint";
      turn = board.turn;
    },
  };
}

export type Hints = ReturnType<typeof hintSteps>;

export function hintButton(hints: Hints, then?: () => void) {
  const press = () => {
    hints.ask();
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
