// The buttons of a match, which each layout arranges in its own way.

import { type ButtonOptions, button } from "../../components/button";
import { confirm, showDialog } from "../../components/dialog";
import { icon } from "../../components/icon";
import { soundFields } from "../../components/setting-fields";
import { copyButton } from "../../dialogs/sharing";
import { startPractice } from "../../dialogs/unfinished";
import { fill, onChange } from "../../dom";
import type { Action, Level, MatchView, Player, Settings } from "../../protocol";
import { actionOn, dispatch, on } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { opponentOf } from "../../words/phrases";
import { describeNext } from "../../words/steps";
import { soleRewardOf } from "./rewards";

export function restartButton(current: () => MatchView): HTMLButtonElement {
  const press = () => restart(current());
  return button({ label: t.match.restart, icon: "restart", shape: "tool", press });
}

function restart({ started, ratedLoss }: MatchView): void {
  const { restartQuestion, restartWarning, restart: verb } = t.match;
  const warning = ratedLoss ? t.rating.restartWarning : restartWarning;
  const action = actionOn("match", { kind: "restart" });
  if (started) confirm(restartQuestion, warning, verb, action);
  else dispatch(action);
}

/** Practice goes back to the review that it came from. */
export function exitOf({ players, journey }: MatchView): {
  label: string;
  icon: "back" | "home";
  action: Action;
} {
  return players.mode === "practice" && !journey
    ? { label: t.common.back, icon: "back", action: { kind: "back" } }
    : { label: t.common.menu, icon: "home", action: { kind: "open", page: "menu" } };
}

/** `side` gives whose button it is, if it is one player's own. */
export function undoButton(side: () => Player | null, then?: () => void): HTMLButtonElement {
  const press = () => {
    on("match", { kind: "undo", side: side() });
    then?.();
  };
  return repeating(button({ label: t.match.undo, icon: "undo", shape: "tool", press }));
}

export function pauseButton(then?: () => void): HTMLButtonElement {
  const press = () => {
    on("match", { kind: "pause" });
    then?.();
  };
  return button({ label: t.match.pause, icon: "pause", shape: "tool", press });
}

export const copyMatchButton = () =>
  copyButton((format) => actionOn("match", { kind: "export", format }));

/** What follows a finished match. */
export function resultButtons(view: MatchView, usual?: "tool"): HTMLButtonElement[] {
  const { mode, firstSide } = view.players;
  const offer = offerAfter(view);
  const shape = offer ? "tool" : usual;
  const start = mode === "practice" ? startPractice : dispatch;
  // After a loss to the CPU, the review is the better next step.
  const hasLost = mode === "cpu" && !view.journey && outcomeOf(view) === opponentOf(firstSide);
  const again = button({
    ...wayOn(view),
    shape,
    primary: !offer && !hasLost,
    press: view.journey
      ? { kind: "start", what: { kind: "onward" } }
      : () => start(playAgain(null)),
  });
  const review = button({
    label: t.result.review,
    icon: "review",
    shape,
    primary: !offer && hasLost,
    press: actionOn("match", { kind: "review" }),
  });
  return offer ? [review, again, button({ ...offer, shape, primary: true })] : [review, again];
}

const outcomeOf = ({ status }: MatchView) => status.kind === "over" && status.outcome;
const playAgain = (level: Level | null) => actionOn("match", { kind: "playAgain", level });

function wayOn({
  players,
  series,
  inTournament,
  journey,
}: MatchView): Omit<ButtonOptions, "press"> {
  if (journey)
    return { label: t.journey.continue, detail: journey.next ? describeNext(journey.next) : "" };
  if (inTournament) return { label: t.tournament.standings, icon: "trophy" };
  if (series?.winner === null) return { label: t.series.next, icon: "play" };
  const label = players.mode === "twoPlayer" ? t.result.rematch : t.result.playAgain;
  return { label, icon: "restart" };
}

/** A way to make the next match more even. */
function offerAfter(view: MatchView): ButtonOptions | undefined {
  const { status, players } = view;
  if (status.kind === "over" && status.netNews?.kind === "offered")
    return { label: t.net.name, icon: "net", press: actionOn("match", { kind: "takeNet" }) };
  const level = soleRewardOf(view)?.suggestion;
  if (!level) return;
  const icon = outcomeOf(view) === players.firstSide ? "up" : "down";
  return { label: t.result.tryLevel(t.characters[level].name), icon, press: playAgain(level) };
}

export function soundButton(start: Settings) {
  let settings = start;
  const press = () => showDialog({ title: t.settings.sound }, ...soundFields(settings));
  const root = button({ label: t.settings.sound, shape: "icon", press });
  const draw = onChange((audible: boolean) => fill(root, icon(audible ? "sound" : "silent")));
  const update = (next: Settings) => {
    settings = next;
    draw(settings.sound.on || settings.music.on);
  };
  update(start);
  return { root, update };
}
