// Setting up a match with the offer to resume one that is unfinished.

import "./new-match.css";
import { button, setEnabled } from "../components/button";
import { confirm, dialogActions, first, showDialog } from "../components/dialog";
import { picture } from "../components/picture";
import { runningScore } from "../components/running-score";
import { twoPlayerFields } from "../components/two-player-fields";
import { h, setText } from "../dom";
import type { Action, MenuView, Mode, Settings, UnfinishedMatch, View } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { describeSetup, dotted, hasScore, seatName } from "../words/phrases";

export function describeUnfinished({ setup, moves }: UnfinishedMatch): string {
  return dotted(describeSetup(setup), t.common.moveNumber(moves + 1));
}

/** The match that a new one would replace. */
function unfinishedCard(unfinished: UnfinishedMatch): HTMLElement {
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

/** The running score of the two who are seated, and which of them starts. */
function standing() {
  const [score, starter] = [runningScore(), h("p", "soft")];
  const { resetScore: verb, resetScoreQuestion, resetScoreWarning } = t.settings;
  const reset = button({
    label: verb,
    icon: "restart",
    shape: "icon",
    press: () => confirm(resetScoreQuestion, resetScoreWarning, verb, { kind: "resetPairScore" }),
  });
  reset.hidden = true;

  /** The score is that of the names as they are typed. Once shown, its button stays in place. */
  function update({ names }: Settings, { pair, firstSide }: MenuView): void {
    score.update(names, pair);
    setText(starter, t.settings.starts(seatName(names, firstSide === "x" ? 0 : 1)));
    reset.hidden &&= !hasScore(pair);
    setEnabled(reset, hasScore(pair));
  }
  return { root: h("div", "pair", h("div", "", score.root, starter), reset), update };
}

export function showTwoPlayerOptions(startView: View, startMenu: MenuView) {
  const unfinished = unfinishedOf(startMenu, "twoPlayer");
  const [form, pair] = [twoPlayerFields(startView), standing()];
  pair.update(startView.settings, startMenu);
  const go = (action: Action) => () => form.ifAccepted(() => dispatch(action));
  const start = button({
    label: t.menu.newMatch,
    primary: !unfinished,
    press: go({ kind: "startTwoPlayer" }),
  });
  const resume = button({
    label: t.menu.resume,
    primary: true,
    press: go({ kind: "continue", mode: "twoPlayer" }),
  });
  const { root } = showDialog(
    { title: t.menu.twoPlayer },
    unfinished && unfinishedCard(unfinished),
    ...form.fields,
    pair.root,
    dialogActions(start, unfinished && first(resume)),
  );
  root.classList.add("new-match");
  return {
    update(view: View, menu: MenuView): void {
      form.update(view);
      pair.update(view.settings, menu);
    },
  };
}
