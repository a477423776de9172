// A dark card with a picture, one sentence and what can be done about it.

import "./night.css";
import "./poster.css";
import { h } from "../dom";
import { t } from "../words";
import { button } from "./button";
import { picture, sketch } from "./picture";
import { sentence } from "./sentence";

export function poster(shown: Element, text: string, ...actions: HTMLElement[]): HTMLElement {
  const buttons = actions.length > 0 && h("div", "actions", ...actions);
  return h("div", "night poster", shown, h("p", "", ...sentence(text)), buttons);
}

/** Fills a page that has nothing to show until a match has been played. */
export function firstMatchPoster(text: string): HTMLElement {
  const play = button({ label: t.menu.playCpu, press: { kind: "open", page: "opponents" } });
  const won = sketch(
    "o.x.xox..",
    ["2-3", "2-5", "4-7", "8-5", "9-2"],
    ["2-1", "4-3", "4-5", "8-7", "9-5", "9-9"],
    [3, 5, 7],
  );
  const root = poster(picture(won), text, play);
  root.classList.add("alone");
  return root;
}
