// Winning chances along a line of play. It is a slider underneath, so any means can scrub it.

import "./graph.css";
import { drawing, h, onChange, set, styled, svg } from "../dom";
import { t } from "../words";
import { mark } from "./mark";

/** X's chances in each position, from the start. `null` where they are not known. */
type Chances = (number | null)[];

export function chancesGraph(seek: (moves: number) => void) {
  const areas = [svg("polygon", "x-area"), svg("polygon", "o-area")];
  // A nested drawing clips what it holds, so each side's colour keeps to its own half.
  const halves = areas.map((area, half) => {
    const box = { y: half / 2, width: 1, height: 0.5, preserveAspectRatio: "none" };
    return svg("svg", { ...box, viewBox: `0 ${half / 2} 1 0.5` }, area);
  });
  const curve = svg("polyline", "curve");
  const chart = drawing("chart-lines", "0 0 1 1", ...halves, curve);
  set(chart, { preserveAspectRatio: "none" });
  const slider = h("input", { type: "range", "aria-label": t.review.graph });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const plot = h("div", "plot", chart, h("span", "cursor"), slider);
  const root = h("div", "graph", h("div", "axis", mark("x"), mark("o")), plot);

  const drawCurve = onChange((chances: Chances) => {
    const length = Math.max(1, chances.length - 1);
    const points = chances.flatMap((x, moves) => (x === null ? [] : [[moves / length, 1 - x]]));
    const [from, to] = [points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 0];
    const area = [[from, 0.5], ...points, [to, 0.5]].join(" ");
    for (const each of areas) set(each, { points: area });
    set(curve, { points: points.join(" ") });
  });

  /** `at` is how many moves are on the board, and `place` says so in words. */
  function update(chances: Chances, at: number, place: string): void {
    const length = chances.length - 1;
    drawCurve(chances);
    set(slider, { max: length, "aria-valuetext": place });
    slider.valueAsNumber = at;
    styled(plot, { at: length && at / length });
  }

  return { root, chart, update };
}
