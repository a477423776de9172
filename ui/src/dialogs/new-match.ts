// Setting up a match from the menu, with the offer to continue one that is unfinished.

import "./new-match.css";
import { button } from "../components/button";
import { confirm, dialogActions, first, showDialog } from "../components/dialog";
import { picture } from "../components/picture";
import { cpuFields, twoPlayerFields } from "../components/setting-fields";
import { h } from "../dom";
import type { Action, PairScore, Settings, UnfinishedMatch } from "../protocol";
import { t } from "../words";
import { describeSetup, dotted } from "../words/phrases";

export type NewMode = "cpu" | "twoPlayer";

export const START: Record<NewMode, Action> = {
  cpu: { kind: "startCpu" },
  twoPlayer: { kind: "startTwoPlayer" },
};

export function describeUnfinished({ setup, moves }: UnfinishedMatch): string {
  return dotted(describeSetup(setup), t.common.moveNumber(moves + 1));
}

export function hasScore({ wins, draws }: PairScore): boolean {
  return wins[0] + wins[1] + draws > 0;
}

export function showNewMatch(
  mode: NewMode,
  settings: Settings,
  unfinished: UnfinishedMatch | undefined,
  pair: PairScore,
): void {
  const start = button({ label: t.menu.newMatch, primary: !unfinished, press: START[mode] });
  const resume = button({
    label: t.menu.continue,
    primary: true,
    press: { kind: "continue", mode },
  });
  const { resetScore: verb, resetScoreQuestion, resetScoreWarning } = t.settings;
  const resetScore = button({
    label: verb,
    press: () => confirm(resetScoreQuestion, resetScoreWarning, verb, { kind: "resetPairScore" }),
  });
  showDialog(
    { title: mode === "cpu" ? t.menu.playCpu : t.menu.twoPlayer },
    unfinished &&
      h(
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
      ),
    ...(mode === "cpu" ? cpuFields(settings) : twoPlayerFields(settings)),
    mode === "twoPlayer" && hasScore(pair) && resetScore,
    dialogActions(start, unfinished && first(resume)),
  );
}
