// Setting up a match from the menu, with the offer to resume one that is unfinished.

import "./new-match.css";
import { button, setEnabled } from "../components/button";
import { confirm, dialogActions, first, showDialog } from "../components/dialog";
import { picture } from "../components/picture";
import { runningScore } from "../components/running-score";
import { cpuFields } from "../components/setting-fields";
import { twoPlayerFields } from "../components/two-player-fields";
import { type Child, h, setText } from "../dom";
import type { Action, MenuView, Mode, Settings, UnfinishedMatch, View } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { describeSetup, dotted, hasScore, seatName } from "../words/phrases";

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

/** What a mode asks before a match. */
interface Form {
  fields: Child[];
  /** Goes ahead, unless something entered was refused. */
  ifAccepted(goAhead: () => void): void;
  update(view: View, menu: MenuView): void;
}

function cpuForm({ settings }: View, menu: MenuView): Form {
  const fields = [...cpuFields(settings), practiceButton(menu)];
  return { fields, ifAccepted: (goAhead) => goAhead(), update() {} };
}

function twoPlayerForm(start: View, startMenu: MenuView): Form {
  const { fields, ifAccepted, update } = twoPlayerFields(start);
  const pair = standing();
  pair.update(start.settings, startMenu);
  return {
    fields: [...fields, pair.root],
    ifAccepted,
    update(view, menu) {
      update(view);
      pair.update(view.settings, menu);
    },
  };
}

export function showNewMatch(mode: NewMode, view: View, menu: MenuView) {
  const unfinished = unfinishedOf(menu, mode);
  const { fields, ifAccepted, update } = (mode === "cpu" ? cpuForm : twoPlayerForm)(view, menu);
  const go = (action: Action) => () => ifAccepted(() => dispatch(action));
  const start = button({ label: t.menu.newMatch, primary: !unfinished, press: go(START[mode]) });
  const resume = button({
    label: t.menu.resume,
    primary: true,
    press: go({ kind: "continue", mode }),
  });
  const { root } = showDialog(
    { title: mode === "cpu" ? t.menu.playCpu : t.menu.twoPlayer },
    unfinished && unfinishedCard(unfinished),
    ...fields,
    dialogActions(start, unfinished && first(resume)),
  );
  root.classList.add("new-match");
  return { update };
}
