import "./rank.css";
import { type Child, h } from "../dom";
import type { Rank } from "../protocol";
import { t } from "../words";
import { meter } from "./page";

/** The player's rank, and how far it is to the next. */
export function rankLine({ number, points, needed }: Rank, ...more: Child[]): HTMLElement {
  const bar = h(
    "span",
    {
      role: "progressbar",
      "aria-label": t.rank.toNext(needed - points),
      "aria-valuenow": points,
      "aria-valuemax": needed,
    },
    meter(points, needed),
  );
  return h("div", "rank", h("strong", "", t.rank.level(number)), bar, ...more);
}
