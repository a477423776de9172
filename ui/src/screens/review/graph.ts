// The game's chances, with its errors marked and a step button at each end.

import { button, setEnabled } from "../../components/button";
import { chancesGraph } from "../../components/graph";
import "./graph.css";
import { fill, h, onChange, styled } from "../../dom";
import type { Move, MoveReview, ReviewView } from "../../protocol";
import { on } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { describeStep } from "./messages";
import { isError } from "./place";

export function graph(game: Move[]) {
  const { length } = game;
  const chances = chancesGraph(seek);
  const errors = h("div", "errors");
  const [previous, next] = [stepButton(-1), stepButton(1)];
  chances.chart.after(errors);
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

  const drawErrors = onChange(([moves, moments]: [MoveReview[], number[]]) => {
    const marked = moves.filter((move) => isError(move) || moments.includes(move.index));
    const dots = marked.map(({ index, grade, after }) => {
      const place = { across: (index + 1) / length, up: after.xChances };
      return styled(h("i", { "data-grade": grade, "data-moment": moments.includes(index) }), place);
    });
    fill(errors, ...dots);
  });

  function update(view: ReviewView): void {
    isAhead &&= at !== view.at;
    if (!isAhead) at = view.at;
    // A review arrives from its last move to its first.
    const outlooks = [...view.moves.map((move) => move?.before), view.moves.at(-1)?.after];
    chances.update(
      outlooks.map((outlook) => outlook?.xChances ?? null),
      at,
      describeStep(view),
    );
    drawErrors([view.moves.filter((move) => move !== null), view.moments ?? []]);
    setEnabled(previous, view.at > 0);
    setEnabled(next, view.at < length);
  }

  return { root: chances.root, update, seek, step };
}
