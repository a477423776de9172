// The offer to resume an unfinished match, before a new one replaces it.

import "./unfinished.css";
import { type ButtonOptions, button } from "../components/button";
import { dialogActions, first, showDialog } from "../components/dialog";
import { picture } from "../components/picture";
import { type Child, h } from "../dom";
import type { Action, MenuView, Mode, UnfinishedMatch } from "../protocol";
import { dispatch } from "../shell";
import { latest } from "../views";
import { t } from "../words";
import { describePlayers, dotted } from "../words/phrases";

function describe({ players, moves }: UnfinishedMatch): string {
  return dotted(describePlayers(players), t.common.moveNumber(moves + 1));
}

export const resuming = ({ id }: UnfinishedMatch): Action => ({
  kind: "start",
  what: { kind: "resume", id },
});

export function resumeButton(match: UnfinishedMatch, looks: Partial<ButtonOptions> = {}) {
  return button({
    label: t.menu.resume,
    detail: describe(match),
    press: resuming(match),
    ...looks,
  });
}

/** The match that a new one would replace, and then any older ones that a restore has brought. */
export function unfinishedCards([atStake, ...older]: UnfinishedMatch[]): Child[] {
  const rows = older.map((match) => resumeButton(match, { icon: "play", shape: "row" }));
  return [atStake && atStakeCard(atStake), ...rows];
}

function atStakeCard(unfinished: UnfinishedMatch): HTMLElement {
  return h(
    "div",
    "unfinished",
    picture(unfinished.grid),
    h(
      "div",
      "",
      h("strong", "", t.menu.unfinished),
      h("p", "soft", describe(unfinished)),
      h("p", "soft", t.menu.replaces),
      unfinished.ratedLoss && h("p", "rated-loss", t.rating.countsAsLoss),
    ),
  );
}

export function unfinishedOf({ unfinished }: MenuView, mode: Mode): UnfinishedMatch[] {
  return unfinished.filter(({ players, isReplaceable }) => players.mode === mode && isReplaceable);
}

/** Sends `start`, after offering to resume any match that it would replace. */
function startMatch(title: string, unfinished: UnfinishedMatch[], start: Action): void {
  const [atStake] = unfinished;
  if (!atStake) {
    dispatch(start);
    return;
  }
  const choose = (action: Action) => () => {
    dialog.close();
    dispatch(action);
  };
  const dialog = showDialog(
    { title },
    ...unfinishedCards(unfinished),
    dialogActions(
      button({ label: t.menu.newMatch, press: choose(start) }),
      first(button({ label: t.menu.resume, primary: true, press: choose(resuming(atStake)) })),
    ),
  );
}

export function startCpuMatch(unfinished: UnfinishedMatch[]): void {
  startMatch(t.menu.playCpu, unfinished, { kind: "start", what: { kind: "cpu" } });
}

export function startPractice(start: Action): void {
  startMatch(t.review.playOn, latest.practice, start);
}
