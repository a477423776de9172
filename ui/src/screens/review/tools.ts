// The buttons under a review's whole game, which depend on where it stands.

import { button, setEnabled } from "../../components/button";
import { toolbar } from "../../components/stage";
import { startPractice } from "../../dialogs/unfinished";
import { fill, onChange } from "../../dom";
import type { ReviewView } from "../../protocol";
import { actionOn } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";

export function reviewTools(on: Record<"tryAgain" | "rejoin", () => void>) {
  const words = t.review;
  const buttons = {
    playOn: button({
      label: words.playOn,
      press: () => startPractice(actionOn("review", { kind: "playOn" })),
    }),
    tryAgain: button({ label: t.story.findBetter, press: on.tryAgain }),
    story: button({
      label: words.story,
      primary: true,
      press: actionOn("review", { kind: "step", place: 0 }),
    }),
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
    const story: Name[] = view.moves.length > 0 ? ["story"] : [];
    return view.lines ? ["playOn", "tryAgain", ...story] : ["playOn", ...story];
  }

  function update(view: ReviewView): void {
    setEnabled(buttons.playOn, view.canPlayOn);
    arrange(namesFor(view));
  }

  return { root, update };
}
