// A position in the making, which may be impossible: how it is drawn, and what is wrong with it.

import type { BoardView, EditorView } from "../../protocol";
import { t } from "../../words";
import { say } from "../../words/grammar";
import { markOf, placeOf } from "../../words/phrases";

export function boardOf({ grid, toMove, forced, problem }: EditorView): BoardView {
  return {
    grid,
    toMove,
    fingerprint: 0,
    outcome: null,
    lastMove: null,
    suggestion: null,
    choices: [],
    target: { boards: forced ? [forced] : [], forced },
    highlight: { cells: [], boards: problem && "board" in problem ? [problem.board] : [] },
  };
}

export function describeProblem({ problem, forced, grid }: EditorView): string | null {
  if (!problem) return null;
  if (problem.kind !== "noLastMove" || grid.line.length > 0) {
    return say(t.sharing.impossibilities, problem);
  }
  const mark = markOf(problem.player);
  return forced ? t.editor.unsent(mark, forced, placeOf(forced)) : t.editor.unfreed(mark);
}
