// The match's chances in a line, with a dot at each step of its story.

import { mark, setMark } from "../../components/mark";
import { drawing, fill, h, onChange, set, styled, svg } from "../../dom";
import type { ReviewView, Step } from "../../protocol";
import { opponentOf, ownSideOf } from "../../words/phrases";

export function sparkline() {
  const curve = svg("polyline");
  const chart = drawing("curve", "0 0 1 1", curve);
  set(chart, { preserveAspectRatio: "none" });
  const [above, below] = [mark(), mark()];
  const root = h("div", { class: "sparkline", "aria-hidden": "true" });

  const draw = onChange(([chances, steps, place]: [(number | null)[], Step[], number]) => {
    const across = (moves: number) => moves / Math.max(1, chances.length - 1);
    const points = chances.flatMap((up, moves) => (up === null ? [] : [[across(moves), 1 - up]]));
    set(curve, { points: points.join(" ") });
    const dots = steps.map((step, at) => {
      if (step.kind === "gist") return null;
      const dot = h("i", { "data-kind": step.kind, "data-current": at === place });
      return styled(dot, { across: across(step.index + 1), up: chances[step.index + 1] ?? 0 });
    });
    fill(root, chart, above, below, ...dots);
  });

  /** The line rises with the player's own chances, or with X's. */
  function update({ chances, story, players }: ReviewView): void {
    const side = ownSideOf(players) ?? "x";
    setMark(above, side);
    setMark(below, opponentOf(side));
    const own = chances.map((x) => (x !== null && side === "o" ? 1 - x : x));
    draw([own, story?.steps ?? [], story?.place ?? 0]);
  }

  return { root, update };
}
