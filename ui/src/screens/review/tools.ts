// A review's buttons: the three that matter most where it stands, and the rest among its notes.

import { button, setEnabled } from "../../components/button";
import { toolbar } from "../../components/stage";
import { startPractice } from "../../dialogs/practice";
import { fill, h, onChange } from "../../dom";
import type { ReviewView } from "../../protocol";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { isAtTheEnd, isError, nextStop, shortfallOf, subjectOf } from "./place";

type Handlers = Record<"watch" | "rewind" | "tryAgain" | "next" | "rejoin" | "analyse", () => void>;

export function reviewTools(on: Handlers) {
  const words = t.review;
  const playOn = () => startPractice({ kind: "playOn" });
  const buttons = {
    watch: button({ label: words.watch, icon: "play", press: on.watch }),
    rewind: button({ label: words.rewind, icon: "restart", press: on.rewind }),
    tryAgain: button({ label: t.common.tryAgain, press: on.tryAgain }),
    next: button({ label: t.common.next, primary: true, press: on.next }),
    moments: button({ label: words.moments, primary: true, press: on.next }),
    playOn: button({ label: words.playOn, icon: "play", press: playOn }),
    analyse: button({ label: t.analyse.title, icon: "analyse", press: on.analyse }),
    undo: button({ label: t.match.undo, icon: "undo", shape: "icon", press: { kind: "undo" } }),
    rejoin: button({ label: words.backToGame, primary: true, press: on.rejoin }),
  };
  type Name = keyof typeof buttons;
  repeating(buttons.undo);
  const [bar, others] = [toolbar(), h("div", "other-tools")];

  const arrange = onChange((names: Name[]) => {
    const focused = Object.values(buttons).find((it) => it === document.activeElement);
    const place = focused ? [...bar.children].indexOf(focused) : -1;
    const rest = (["playOn", "analyse"] as const).filter((name) => !names.includes(name));
    fill(bar, ...names.map((name) => buttons[name]));
    fill(others, ...rest.map((name) => buttons[name]));
    // A button that has gone hands the focus to the one in its place.
    const heir = focused?.isConnected ? focused : bar.querySelectorAll("button")[place];
    heir?.focus({ preventScroll: true });
  });

  function namesFor(view: ReviewView, isWatching: boolean): Name[] {
    if (view.tried > 0) return ["undo", "playOn", "rejoin"];
    const onward: Name[] = nextStop(view) === null ? [] : [isAtTheEnd(view) ? "moments" : "next"];
    if (!shortfallOf(view)) return ["playOn", "analyse", ...onward];
    return [isWatching ? "rewind" : "watch", "tryAgain", ...onward];
  }

  function update(view: ReviewView, isWatching: boolean): void {
    const subject = subjectOf(view);
    // At a mistake, play goes on from before it.
    setEnabled(buttons.playOn, !view.board.outcome || (subject !== null && isError(subject)));
    arrange(namesFor(view, isWatching));
  }

  return { bar, others, update };
}
