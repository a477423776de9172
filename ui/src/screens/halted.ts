// What stands in place of the game once no more frames will come.

import "./halted.css";
import { button } from "../components/button";
import { logo } from "../components/picture";
import { h } from "../dom";
import type { Halt } from "../shell";
import { t } from "../words";

export function showHalted(why: Halt): void {
  const { title, detail } = t.halted[why];
  const label = why === "openElsewhere" ? t.halted.continueHere : t.common.tryAgain;
  const heading = h("h1", { tabindex: -1 }, title);
  const content = h(
    "div",
    "halted",
    logo(),
    heading,
    h("p", "", detail),
    why !== "tooOld" && button({ label, primary: true, press: () => location.reload() }),
  );
  document.body.replaceChildren(h("main", "", content));
  heading.focus();
}
