// The match's chances in a line, with a dot at each step of its story.

import { mark, setMark } from "../../components/mark";
import { drawing, fill, h, onChange, set, styled, svg } from "../../dom";
import type { ReviewView, Step } from "../../protocol";
import { ownSideOf } from "../../words/phrases";

export function sparkline() {
  const curve = svg("polyline");
  const chart = drawing("curve", "0 0 1 1", curve);
  set(chart, { preserveAspectRatio: "none" });
  const owner = mark();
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
    fill(root, chart, owner, ...dots);
  });

  /** The line rises with the chances of the side that the step is about. */
  function update({ chances, story, players }: ReviewView): void {
    const card = story?.card;
    const mover =
      card?.kind === "mistake" ? card.review.player : card?.kind === "praise" && card.player;
    const side = mover || ownSideOf(players) || "x";
    setMark(owner, side);
    const own = chances.map((x) => (x !== null && side === "o" ? 1 - x : x));
    draw([own, story?.steps ?? [], story?.place ?? 0]);
  }

  return { root, update };
}
