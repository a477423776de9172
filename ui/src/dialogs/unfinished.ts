// The offer to resume an unfinished match, before a new one replaces it.

import "./unfinished.css";
import { button } from "../components/button";
import { dialogActions, first, showDialog } from "../components/dialog";
import { picture } from "../components/picture";
import { h } from "../dom";
import type { Action, MenuView, Mode, UnfinishedMatch } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { describeSetup, dotted } from "../words/phrases";

export function describeUnfinished({ setup, moves }: UnfinishedMatch): string {
  return dotted(describeSetup(setup), t.common.moveNumber(moves + 1));
}

/** The match that a new one would replace. */
export function unfinishedCard(unfinished: UnfinishedMatch): HTMLElement {
  return h(
    "div",
    "unfinished",
    picture(unfinished.grid),
    h(
      "div",
      "",
      h("strong", "", t.menu.unfinished),
      h("p", "soft", describeUnfinished(unfinished)),
      h("p", "soft", t.menu.replaces),
      unfinished.ratedLoss && h("p", "rated-loss", t.rating.countsAsLoss),
    ),
  );
}

export function unfinishedOf({ unfinished }: MenuView, mode: Mode): UnfinishedMatch | undefined {
  return unfinished.find(({ setup }) => setup.kind === mode);
}

/** Offers to resume `unfinished`, before `start` replaces it. */
export function askBeforeReplacing(title: string, unfinished: UnfinishedMatch, start: Action) {
  const choose = (action: Action) => () => {
    dialog.close();
    dispatch(action);
  };
  const resume = choose({ kind: "continue", mode: unfinished.setup.kind });
  const dialog = showDialog(
    { title },
    unfinishedCard(unfinished),
    dialogActions(
      button({ label: t.menu.newMatch, press: choose(start) }),
      first(button({ label: t.menu.resume, primary: true, press: resume })),
    ),
  );
}

export function startCpuMatch(unfinished?: UnfinishedMatch | null): void {
  if (unfinished) askBeforeReplacing(t.menu.playCpu, unfinished, { kind: "startCpu" });
  else dispatch({ kind: "startCpu" });
}
