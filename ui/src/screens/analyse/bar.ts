// Both sides' chances, as shares of one bar.

import "./bar.css";
import { mark } from "../../components/mark";
import { h, set, styled } from "../../dom";
import type { Outlook, Player } from "../../protocol";
import { describeOutlook } from "./values";

export function bar() {
  const share = (side: Player) => h("span", { "data-side": side });
  const root = h("div", "bar", mark("x"), h("div", "shares", share("x"), share("o")), mark("o"));

  /** Without an outlook it keeps its shares, so that it moves from one position's to the next's. */
  function update(outlook: Outlook | null, player: Player): void {
    set(root, {
      role: outlook && "img",
      "aria-label": outlook && describeOutlook(outlook, player),
    });
    if (!outlook) return;
    styled(root, { share: outlook.xChances });
    set(root, { "data-proven": outlook.proven });
  }

  return { root, update };
}
