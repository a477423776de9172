// Setting up a match for two players.

import "./two-player-options.css";
import { button, setEnabled } from "../components/button";
import { confirm, dialogActions, first, showDialog } from "../components/dialog";
import { runningScore } from "../components/running-score";
import { twoPlayerFields } from "../components/two-player-fields";
import { h, setText } from "../dom";
import type { Action, MenuView, Settings } from "../protocol";
import { dispatch } from "../shell";
import { latest, onView } from "../views";
import { t } from "../words";
import { hasScore, seatName } from "../words/phrases";
import { unfinishedCard, unfinishedOf } from "./unfinished";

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

export function showTwoPlayerOptions(menu: MenuView): void {
  const unfinished = unfinishedOf(menu, "twoPlayer");
  const [form, pair] = [twoPlayerFields(latest), standing()];
  pair.update(latest.settings, menu);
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
  root.classList.add("two-player-options");
  onView(root, (view) => {
    form.update(view);
    if (view.screen.kind === "menu") pair.update(view.settings, view.screen);
  });
}
