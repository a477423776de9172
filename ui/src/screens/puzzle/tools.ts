// The buttons under a puzzle.

import { type ButtonOptions, button } from "../../components/button";
import { icon } from "../../components/icon";
import { toolbar } from "../../components/stage";
import { type Child, fill, h, onChange } from "../../dom";
import type { PuzzleView } from "../../protocol";
import { actionOn, on } from "../../shell";
import { t } from "../../words";
import { replaceAnalysis } from "../analyse/open";

const PHASES = {
  example: "example",
  trying: "open",
  hinted: "open",
  judging: "open",
  slower: "missed",
  better: "missed",
  wrong: "missed",
  solved: "solved",
} as const;

export const phaseOf = ({ status }: PuzzleView) => PHASES[status.kind];

type State = Pick<PuzzleView, "source" | "hasNext" | "canSkip" | "canReview"> & {
  phase: ReturnType<typeof phaseOf>;
  canWatch: boolean;
};

export function puzzleTools(toggleWatching: () => void, toBoard: () => void) {
  const root = toolbar();
  const watch = button({ label: "", gold: true, press: toggleWatching });

  const draw = onChange((state: State) => {
    fill(root, state.canWatch && watch, ...buttonsFor(state, toBoard));
    root.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  });

  // The button stays, so that it keeps the focus.
  const showWatching = onChange((isWatching: boolean) => {
    const label = isWatching ? t.review.rewind : t.review.watch;
    fill(watch, icon(isWatching ? "restart" : "play"), h("span", "words", label));
  });

  function update(view: PuzzleView): void {
    const { source, hasNext, canSkip, canReview, line } = view;
    draw({ source, hasNext, canSkip, canReview, phase: phaseOf(view), canWatch: line !== null });
  }
  return { root, update, showWatching };
}

function buttonsFor(
  { phase, source, hasNext, canSkip, canReview }: State,
  toBoard: () => void,
): Child[] {
  const review =
    canReview &&
    button({
      label: t.result.review,
      icon: "review",
      press: actionOn("puzzle", { kind: "review" }),
    });
  const skip =
    canSkip &&
    button({ label: t.puzzles.skip, icon: "skip", press: actionOn("puzzle", { kind: "next" }) });
  const onward: ButtonOptions = hasNext
    ? { label: t.common.next, icon: "forward", press: actionOn("puzzle", { kind: "next" }) }
    : {
        label: source === "retry" ? t.puzzles.backToReview : t.common.done,
        icon: "check",
        press: { kind: "back" },
      };
  const primary = true;
  switch (phase) {
    case "example":
      return [button({ ...onward, primary })];
    case "open": {
      const press = () => {
        on("puzzle", { kind: "hint" });
        toBoard();
      };
      return [button({ label: t.match.hint, icon: "hint", press }), skip || review];
    }
    case "missed":
      return [
        button({
          label: t.common.tryAgain,
          icon: "undo",
          primary,
          press: actionOn("puzzle", { kind: "undo" }),
        }),
        skip || review,
      ];
    case "solved": {
      const press = () => replaceAnalysis(actionOn("puzzle", { kind: "analyse" }));
      return [
        review || button({ label: t.analyse.title, icon: "analyse", press }),
        button({ ...onward, primary }),
      ];
    }
  }
}
