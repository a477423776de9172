// The game's chances, with its errors marked and a step button at each end.

import { button, setEnabled } from "../../components/button";
import { chancesGraph } from "../../components/graph";
import "./graph.css";
import { fill, h, onChange, styled } from "../../dom";
import type { Move, MoveView, ReviewView } from "../../protocol";
import { on } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { isError } from "./grade";
import { describeStep } from "./messages";

export function graph(game: Move[]) {
  const { length } = game;
  const chances = chancesGraph(seek);
  const dots = h("div", "errors");
  const [previous, next] = [stepButton(-1), stepButton(1)];
  chances.chart.after(dots);
  chances.root.prepend(previous);
  chances.root.append(next);

  let at = 0;
  /** Until a frame shows the last place asked for, earlier frames must not drag it back. */
  let isAhead = false;

  function seek(moves: number): void {
    [at, isAhead] = [Math.min(length, Math.max(0, moves)), true];
    on("review", { kind: "goTo", path: game.slice(0, at) });
  }

  function step(by: number): void {
    seek(at + by);
  }

  function stepButton(by: -1 | 1): HTMLButtonElement {
    const [label, icon] =
      by < 0 ? [t.review.previous, "back" as const] : [t.review.next, "forward" as const];
    return repeating(button({ label, icon, shape: "icon", press: () => step(by) }));
  }

  const drawErrors = onChange((errors: MoveView[]) => {
    const dot = ({ index, grade, after }: MoveView) =>
      styled(h("i", { "data-grade": grade }), { across: (index + 1) / length, up: after.xChances });
    fill(dots, ...errors.map(dot));
  });

  function update(view: ReviewView): void {
    isAhead &&= at !== view.at;
    if (!isAhead) at = view.at;
    chances.update(view.chances, at, describeStep(view));
    drawErrors(view.moves.filter(isError));
    setEnabled(previous, view.at > 0);
    setEnabled(next, view.at < length);
  }

  return { root: chances.root, update, seek, step };
}
