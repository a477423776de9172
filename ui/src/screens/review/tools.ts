// A review's buttons, which depend on where it stands.

import { button, setEnabled } from "../../components/button";
import { toolbar } from "../../components/stage";
import { startPractice } from "../../dialogs/unfinished";
import { fill, onChange } from "../../dom";
import type { ReviewView } from "../../protocol";
import { actionOn } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { isAtTheEnd, isError, shortfallOf, subjectOf } from "./place";

export function reviewTools(on: Record<"tryAgain" | "next" | "rejoin", () => void>) {
  const words = t.review;
  const buttons = {
    playOn: button({
      label: words.playOn,
      press: () => startPractice(actionOn("review", { kind: "playOn" })),
    }),
    tryAgain: button({ label: t.common.tryAgain, press: on.tryAgain }),
    next: button({ label: t.common.next, primary: true, press: on.next }),
    moments: button({ label: words.moments, primary: true, press: on.next }),
    turningPoints: button({ label: words.turningPoints, primary: true, press: on.next }),
    undo: button({
      label: t.match.undo,
      icon: "undo",
      shape: "icon",
      press: actionOn("review", { kind: "undo" }),
    }),
    rejoin: button({ label: words.backToGame, primary: true, press: on.rejoin }),
  };
  type Name = keyof typeof buttons;
  repeating(buttons.undo);
  const root = toolbar();

  const arrange = onChange((names: Name[]) => {
    const focused = Object.values(buttons).find((it) => it === document.activeElement);
    fill(root, ...names.map((name) => buttons[name]));
    // A button that has gone hands the focus to the one that leads on.
    const heir = focused?.isConnected ? focused : root.querySelector<HTMLElement>(".primary");
    if (focused) heir?.focus({ preventScroll: true });
  });

  function namesFor(view: ReviewView): Name[] {
    if (view.tried > 0) return ["undo", "playOn", "rejoin"];
    const again = view.moments?.length ? "moments" : "turningPoints";
    const onward: Name[] = view.nextStop === null ? [] : [isAtTheEnd(view) ? again : "next"];
    return shortfallOf(view) ? ["playOn", "tryAgain", ...onward] : ["playOn", ...onward];
  }

  function update(view: ReviewView): void {
    const subject = subjectOf(view);
    // At a mistake, play goes on from before it.
    setEnabled(buttons.playOn, !view.board.outcome || (subject !== null && isError(subject)));
    arrange(namesFor(view));
  }

  return { root, update };
}
