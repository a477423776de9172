// What stands in place of the game once no more frames will come.

import "./halted.css";
import { button } from "../components/button";
import { logo } from "../components/picture";
import { h } from "../dom";
import type { Halt } from "../shell";
import { t } from "../words";

/** For when not even the words have arrived. */
const WORDLESS = {
  title: "The game could not start",
  detail: "Your saves have not been changed. Check your connection.",
  label: "Try again",
};

function wordsFor(why: Halt): typeof WORDLESS {
  if (!t) return WORDLESS;
  const label = why === "openElsewhere" ? t.halted.continueHere : t.common.tryAgain;
  return { ...t.halted[why], label };
}

export function showHalted(why: Halt): void {
  const { title, detail, label } = wordsFor(why);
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
