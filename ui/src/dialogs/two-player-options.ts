// Setting up a match for two players.

import "./two-player-options.css";
import { button, setEnabled } from "../components/button";
import { confirm, dialogActions, first, showDialog } from "../components/dialog";
import { runningScore } from "../components/running-score";
import { twoPlayerFields } from "../components/two-player-fields";
import { h, setText } from "../dom";
import type { Action, LineupView, MenuView } from "../protocol";
import { dispatch } from "../shell";
import { latest, onView } from "../views";
import { t } from "../words";
import { hasScore, seatName } from "../words/phrases";
import { describeProgress } from "../words/tournament";
import { resuming, unfinishedCards, unfinishedOf } from "./unfinished";

/** The running score of the two who are seated, and which of them starts. */
function standing() {
  const [running, starter] = [runningScore(), h("p", "soft")];
  const { resetScore: verb, resetScoreQuestion, resetScoreWarning } = t.settings;
  const reset = button({
    label: verb,
    icon: "restart",
    shape: "icon",
    press: () =>
      confirm(resetScoreQuestion, resetScoreWarning, verb, {
        kind: "people",
        action: { kind: "resetScore" },
      }),
  });
  reset.hidden = true;

  /** The score is that of the names as they are typed. Once shown, its button stays in place. */
  function update({ seats, score, series, firstSide }: LineupView): void {
    running.update(seats, score, series);
    setText(starter, t.settings.starts(seatName(seats, firstSide === "x" ? 0 : 1)));
    reset.hidden &&= !hasScore(score);
    setEnabled(reset, hasScore(score));
  }
  return { root: h("div", "pair", h("div", "", running.root, starter), reset), update };
}

export function showTwoPlayerOptions(menu: MenuView): void {
  const unfinished = unfinishedOf(menu, "twoPlayer");
  const [atStake] = unfinished;
  const [form, pair] = [twoPlayerFields(latest.settings), standing()];
  pair.update(latest.settings.lineup);
  const go = (action: Action) => () => form.ifAccepted(() => dispatch(action));
  const start = button({
    label: t.menu.newMatch,
    primary: !atStake,
    press: go({ kind: "start", what: { kind: "twoPlayer" } }),
  });
  const resume =
    atStake && first(button({ label: t.menu.resume, primary: true, press: go(resuming(atStake)) }));
  const tournament = button({
    label: t.tournament.title,
    detail: menu.tournament ? describeProgress(menu.tournament) : t.tournament.invitation,
    icon: "trophy",
    shape: "row",
    gold: Boolean(menu.tournament?.next),
    press: go({ kind: "open", page: "tournament" }),
  });
  // It comes first for those who have one, or are enough for one.
  const isLikely = menu.tournament !== null || latest.people.length > 2;
  const { root } = showDialog(
    { title: t.menu.twoPlayer, wide: true },
    ...unfinishedCards(unfinished),
    isLikely && tournament,
    form.root,
    pair.root,
    !isLikely && tournament,
    dialogActions(start, resume),
  );
  onView(root, ({ settings }) => {
    form.update(settings);
    pair.update(settings.lineup);
  });
}
