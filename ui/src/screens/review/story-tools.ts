// The buttons under a story. They stay from step to step, so that they keep the focus.

import { button } from "../../components/button";
import { toolbar } from "../../components/stage";
import { startPractice } from "../../dialogs/unfinished";
import { setText } from "../../dom";
import type { StoryView } from "../../protocol";
import { actionOn, dispatch, on } from "../../shell";
import { t } from "../../words";
import type { LineName } from "./picture";

export function storyTools(showMore: () => void) {
  let story: StoryView | null = null;
  const words = t.story;
  const isLast = () => story?.place === (story?.steps.length ?? 0) - 1;

  const findBetter = button({
    label: words.findBetter,
    primary: true,
    press() {
      const card = story?.card;
      if (card?.kind === "mistake") on("review", { kind: "tryAgain", index: card.review.index });
    },
  });
  const playOn = button({
    label: "",
    gold: true,
    press: () => startPractice(actionOn("review", { kind: "playOn" })),
  });
  const show = button({ label: "", press: showMore });
  const next = button({
    label: "",
    press() {
      if (isLast()) dispatch({ kind: "back" });
      else if (story) on("review", { kind: "step", place: story.place + 1 });
    },
  });
  for (const it of [findBetter, playOn]) it.classList.add("wide");

  function label(it: HTMLButtonElement, text: string | false | null): void {
    it.hidden = !text;
    setText(it.querySelector(".label") ?? it, text || "");
  }

  /** `showing` is what Show me would lead to. */
  function update(shown: StoryView | null, showing: LineName | "back" | null): void {
    story = shown;
    const isMistake = story?.card.kind === "mistake";
    const from = story?.lostWin ?? null;
    findBetter.hidden = !isMistake;
    label(playOn, from !== null && words.playOnFrom(from + 1));
    label(show, showing && words.show[showing]);
    label(next, story && (isLast() ? t.common.done : t.common.next));
    next.classList.toggle("primary", !isMistake);
  }

  return { root: toolbar(findBetter, playOn, show, next), update };
}
