// Both sides' chances, as shares of one bar.

import "./bar.css";
import { mark } from "../../components/mark";
import { h, set, styled } from "../../dom";
import type { BoardView, Outcome, Outlook } from "../../protocol";
import { describeOutlook } from "./values";

const FINAL_SHARES: Record<Outcome, number> = { x: 1, draw: 0.5, o: 0 };

export function bar() {
  const share = (side: Outcome) => h("span", { "data-side": side });
  const root = h("div", "bar", mark("x"), h("div", "shares", share("x"), share("o")), mark("o"));

  /** Without an outlook it keeps its shares, so that it moves from one position's to the next's. */
  function update(outlook: Outlook | null, { toMove, outcome }: BoardView): void {
    set(root, {
      role: outlook && "img",
      "aria-label": outlook && describeOutlook(outlook, toMove),
    });
    const known = outcome ? { xChances: FINAL_SHARES[outcome], proven: outcome } : outlook;
    if (!known) return;
    styled(root, { share: known.xChances });
    set(root, { "data-proven": known.proven });
  }

  return { root, update };
}
