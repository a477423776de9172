// Winning chances over the game. It is a slider underneath, so it can be scrubbed by any means.

import "./graph.css";
import { mark } from "../../components/mark";
import { drawing, fill, h, onChange, set, styled, svg } from "../../dom";
import type { MoveReview, ReviewView } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";
import { describeStep, isError } from "./messages";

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
  const root = h("div", "graph", h("div", "axis", mark("x"), mark("o")), plot);

  /** The last place asked for, until a frame shows it: earlier frames must not drag it back. */
  let asked: number | null = null;

  function seek(moves: number): void {
    asked = Math.min(length, Math.max(0, moves));
    slider.valueAsNumber = asked;
    dispatch({ kind: "seek", moves: asked });
  }
  slider.addEventListener("input", () => seek(slider.valueAsNumber));

  const drawCurve = onChange((moves: MoveReview[]) => {
    const points = moves.flatMap(({ index, before, after }) => [
      [index, 1 - before.xChances],
      [index + 1, 1 - after.xChances],
    ]);
    const [from, to] = [points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 0];
    const area = [[from, 0.5], ...points, [to, 0.5]].join(" ");
    for (const each of areas) set(each, { points: area });
    set(curve, { points: points.join(" ") });
    const dots = moves.filter(isError).map(({ index, grade, after }) => {
      const place = { across: (index + 1) / length, up: after.xChances };
      return styled(h("i", { "data-grade": grade }), place);
    });
    fill(errors, ...dots);
  });

  function update(view: ReviewView): void {
    drawCurve(view.moves.filter((move) => move !== null));
    if (asked === view.at) asked = null;
    if (asked === null) slider.valueAsNumber = view.at;
    styled(plot, { at: length && view.at / length });
    set(slider, { "aria-valuetext": describeStep(view) });
  }

  return { root, update, seek, step: (by: number) => seek(slider.valueAsNumber + by) };
}
