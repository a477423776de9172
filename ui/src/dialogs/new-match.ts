// Setting up a match from the menu, with the offer to resume one that is unfinished.

import "./new-match.css";
import { button, setEnabled } from "../components/button";
import { confirm, dialogActions, first, showDialog } from "../components/dialog";
import { picture } from "../components/picture";
import { cpuFields, twoPlayerFields } from "../components/setting-fields";
import { h } from "../dom";
import type { Action, MenuView, Mode, Settings, UnfinishedMatch } from "../protocol";
import { t } from "../words";
import { describeSetup, dotted, hasScore } from "../words/phrases";

export type NewMode = "cpu" | "twoPlayer";

export const START: Record<NewMode, Action> = {
  cpu: { kind: "startCpu" },
  twoPlayer: { kind: "startTwoPlayer" },
};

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
    ),
  );
}

export function unfinishedOf({ unfinished }: MenuView, mode: Mode): UnfinishedMatch | undefined {
  return unfinished.find(({ setup }) => setup.kind === mode);
}

/** Practice has no button on the menu, and Resume reaches it only while it is the latest. */
function practiceButton(menu: MenuView): HTMLButtonElement | undefined {
  const practice = unfinishedOf(menu, "practice");
  if (!practice) return;
  return button({
    label: describeSetup(practice.setup),
    detail: t.common.moveNumber(practice.moves + 1),
    icon: "play",
    shape: "row",
    press: { kind: "continue", mode: "practice" },
  });
}

export function showNewMatch(mode: NewMode, settings: Settings, menu: MenuView) {
  const unfinished = unfinishedOf(menu, mode);
  const start = button({ label: t.menu.newMatch, primary: !unfinished, press: START[mode] });
  const resume = button({
    label: t.menu.resume,
    primary: true,
    press: { kind: "continue", mode },
  });
  const { resetScore: verb, resetScoreQuestion, resetScoreWarning } = t.settings;
  const resetScore = button({
    label: verb,
    press: () => confirm(resetScoreQuestion, resetScoreWarning, verb, { kind: "resetPairScore" }),
  });
  const { root } = showDialog(
    { title: mode === "cpu" ? t.menu.playCpu : t.menu.twoPlayer },
    unfinished && unfinishedCard(unfinished),
    ...(mode === "cpu" ? cpuFields(settings) : twoPlayerFields(settings)),
    mode === "cpu" ? practiceButton(menu) : resetScore,
    dialogActions(start, unfinished && first(resume)),
  );
  root.classList.add("new-match");

  /** The score is that of the names as they are typed. Once shown, its button stays in place. */
  function update({ pair }: MenuView): void {
    resetScore.hidden &&= !hasScore(pair);
    setEnabled(resetScore, hasScore(pair));
  }
  resetScore.hidden = true;
  update(menu);
  return { update };
}
