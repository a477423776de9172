// A medal. The board has its cheer first; then the rival gives way, and the new look arrives.

import "../../components/night.css";
import "./medal.css";
import { playArrival } from "../../audio";
import { button } from "../../components/button";
import { face } from "../../components/face";
import { icon } from "../../components/icon";
import { change } from "../../components/setting-fields";
import { swatch } from "../../components/swatch";
import { h, onChange } from "../../dom";
import type { Level, MatchView } from "../../protocol";
import { t } from "../../words";
import { soleRewardOf } from "./rewards";
import { lastWordOf } from "./rival";

function ceremony(rival: Level, line: string, tryLook: () => void): HTMLElement {
  const disc = h("span", "disc", icon("medal"));
  disc.addEventListener("animationstart", playArrival);
  return h(
    "div",
    "night ceremony",
    h(
      "div",
      "giver",
      h("span", "", face(rival, "impressed"), disc),
      h("div", "", h("h2", "", t.journey.medalOf(t.characters[rival].name)), h("p", "", line)),
    ),
    h(
      "div",
      "gift",
      swatch(rival),
      h("p", "", t.looks.earned(t.rivals[rival].look)),
      button({ label: t.looks.tryIt, press: tryLook }),
    ),
  );
}

/** Gives a function that holds the ceremony beside `board`. Trying the look ends it. */
export function medalOn(board: HTMLElement, toBoard: () => void): (view: MatchView) => void {
  let shown: HTMLElement | null = null;
  function show(next: HTMLElement | null): void {
    shown?.remove();
    shown = next;
    if (shown) board.after(shown);
    board.classList.toggle("gives-way", shown !== null);
  }
  const draw = onChange(([look, line]: [Level | null, string]) => {
    show(
      look &&
        ceremony(look, line, () => {
          change({ look });
          show(null);
          toBoard();
        }),
    );
  });
  return (view) => {
    const medal = (view.looking === null && soleRewardOf(view)?.medal) || null;
    draw([medal, (medal && lastWordOf(view)) || ""]);
  };
}
