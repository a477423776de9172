// The buttons of a match, which each layout arranges in its own way.

import { button } from "../../components/button";
import { confirm, showDialog } from "../../components/dialog";
import { icon } from "../../components/icon";
import { soundFields } from "../../components/setting-fields";
import { startPractice } from "../../dialogs/practice";
import { fill, onChange } from "../../dom";
import type { MatchView, Settings } from "../../protocol";
import { dispatch } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { rivalOf } from "../../words/phrases";

export function restartButton(current: () => MatchView): HTMLButtonElement {
  const press = () => restart(current());
  return button({ label: t.match.restart, icon: "restart", shape: "tool", press });
}

function restart({ started, ratedLoss }: MatchView): void {
  const { restartQuestion, restartWarning, restart: verb } = t.match;
  const warning = ratedLoss ? t.rating.restartWarning : restartWarning;
  if (started) confirm(restartQuestion, warning, verb, { kind: "restart" });
  else dispatch({ kind: "restart" });
}

/** Practice goes back to the review that it came from. */
export const exitOf = ({ setup }: MatchView) => (setup.kind === "practice" ? "back" : "menu");

export const canHint = ({ board, help }: MatchView): boolean =>
  help[board.toMove] && board.choices.length > 0;

export function tool(name: "undo" | "pause", then?: () => void): HTMLButtonElement {
  const press = () => {
    dispatch({ kind: name });
    then?.();
  };
  const element = button({ label: t.match[name], icon: name, shape: "tool", press });
  return repeating(element, name === "undo");
}

/** What follows a finished match. */
export function resultButtons({ setup, status }: MatchView, shape?: "tool"): HTMLButtonElement[] {
  const level = status.kind === "over" ? status.reward?.suggestion : null;
  const start = setup.kind === "practice" ? startPractice : dispatch;
  // After a loss to the CPU, the review is the better next step.
  const hasLost =
    setup.kind === "cpu" && status.kind === "over" && status.outcome === rivalOf(setup.side);
  const again = button({
    label: setup.kind === "twoPlayer" ? t.result.rematch : t.result.playAgain,
    icon: "restart",
    shape: level ? "tool" : shape,
    primary: !level && !hasLost,
    press: () => start({ kind: "playAgain", level: null }),
  });
  const review = button({
    label: t.result.review,
    icon: "review",
    shape: level ? "tool" : shape,
    primary: !level && hasLost,
    press: { kind: "review" },
  });
  if (!level || status.kind !== "over") return [review, again];
  const change = button({
    label: t.result.tryLevel(t.levels[level].name),
    icon: status.outcome === setup.side ? "up" : "down",
    shape: "tool",
    primary: true,
    press: { kind: "playAgain", level },
  });
  return [review, again, change];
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
