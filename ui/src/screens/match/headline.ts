// Who has won, and how, in large letters where the player cards were.

import "./headline.css";
import { sentence } from "../../components/sentence";
import { h, styled } from "../../dom";
import type { Outcome, Players } from "../../protocol";
import { t } from "../../words";
import { describeOutcome, hasLongName, ownSideOf } from "../../words/phrases";

const CONFETTI = 8;
/** At both ends of the title together. */
const CONFETTI_EMS = 2.4;

export function headline(players: Players, outcome: Outcome, detail: string): HTMLElement {
  // Between two players, somebody here has always won.
  const isCheered = outcome !== "draw" && outcome === (ownSideOf(players) ?? outcome);
  const title = titleOf(players, outcome);
  const confetti = Array.from({ length: isCheered ? CONFETTI : 0 }, () => h("i"));
  const root = h(
    "div",
    { class: "headline", "data-side": isCheered && outcome },
    h("p", "title", ...sentence(title), ...confetti),
    h("p", "detail", ...sentence(detail)),
  );
  return styled(root, { ems: emsOf(title) + (isCheered ? CONFETTI_EMS : 0) });
}

function titleOf(players: Players, outcome: Outcome): string {
  const own = ownSideOf(players);
  if (outcome === "draw" || outcome === own || !hasLongName(players, outcome))
    return describeOutcome(players, outcome);
  return own ? t.links.theyWin : describeOutcome(null, outcome);
}

/** About how wide it is, so that it can be kept to one line without a layout to measure it. */
const emsOf = (text: string) =>
  [...text].reduce((ems, letter) => ems + (letter < "\u2e80" ? 0.5 : 1), 0);
