// Winning chances over the game. It is a slider underneath, so it can be scrubbed by any means.

import "./graph.css";
import { button, setEnabled } from "../../components/button";
import { mark } from "../../components/mark";
import { drawing, fill, h, onChange, set, styled, svg } from "../../dom";
import type { MoveReview, ReviewView } from "../../protocol";
import { dispatch } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { describeStep } from "./messages";
import { isError } from "./place";

export function graph(length: number) {
  const areas = [svg("polygon", "x-area"), svg("polygon", "o-area")];
  // A nested drawing clips what it holds, so each side's colour keeps to its own half.
  const halves = areas.map((area, half) => {
    const box = { y: half / 2, width: length, height: 0.5, preserveAspectRatio: "none" };
    return svg("svg", { ...box, viewBox: `0 ${half / 2} ${length} 0.5` }, area);
  });
  const curve = svg("polyline", "curve");
  const chart = drawing("chart-lines", `0 0 ${length} 1`, ...halves, curve);
  set(chart, { preserveAspectRatio: "none" });
  const errors = h("div", "errors");
  const slider = h("input", { type: "range", max: length, "aria-label": t.review.graph });
  const plot = h("div", "plot", chart, errors, h("span", "cursor"), slider);
  const [previous, next] = [stepButton(-1), stepButton(1)];
  const axis = h("div", "axis", mark("x"), mark("o"));
  const root = h("div", "graph", previous, axis, plot, next);

  /** The last place asked for, until a frame shows it: earlier frames must not drag it back. */
  let asked: number | null = null;

  function seek(moves: number): void {
    asked = Math.min(length, Math.max(0, moves));
    slider.valueAsNumber = asked;
    dispatch({ kind: "seek", moves: asked });
  }
  slider.addEventListener("input", () => seek(slider.valueAsNumber));

  function step(by: number): void {
    seek(slider.valueAsNumber + by);
  }

  function stepButton(by: -1 | 1): HTMLButtonElement {
    const [label, icon] =
      by < 0 ? [t.review.previous, "back" as const] : [t.review.next, "forward" as const];
    return repeating(button({ label, icon, shape: "icon", press: () => step(by) }));
  }

  const drawCurve = onChange(([moves, moments]: [MoveReview[], number[]]) => {
    const points = moves.flatMap(({ index, before, after }) => [
      [index, 1 - before.xChances],
      [index + 1, 1 - after.xChances],
    ]);
    const [from, to] = [points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 0];
    const area = [[from, 0.5], ...points, [to, 0.5]].join(" ");
    for (const each of areas) set(each, { points: area });
    set(curve, { points: points.join(" ") });
    const marked = moves.filter((move) => isError(move) || moments.includes(move.index));
    const dots = marked.map(({ index, grade, after }) => {
      const place = { across: (index + 1) / length, up: after.xChances };
      return styled(h("i", { "data-grade": grade, "data-moment": moments.includes(index) }), place);
    });
    fill(errors, ...dots);
  });

  function update(view: ReviewView): void {
    drawCurve([view.moves.filter((move) => move !== null), view.moments ?? []]);
    if (asked === view.at) asked = null;
    if (asked === null) slider.valueAsNumber = view.at;
    styled(plot, { at: length && view.at / length });
    set(slider, { "aria-valuetext": describeStep(view) });
    setEnabled(previous, view.at > 0);
    setEnabled(next, view.at < length);
  }

  return { root, update, seek, step };
}
