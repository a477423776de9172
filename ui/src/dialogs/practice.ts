// There is one unfinished practice at a time, so starting another is a choice.

import { button } from "../components/button";
import { dialogActions, first, showDialog } from "../components/dialog";
import type { Action, UnfinishedMatch } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { unfinishedCard } from "./new-match";

let unfinished: UnfinishedMatch | null = null;

export function notePractice(practice: UnfinishedMatch | null): void {
  unfinished = practice;
}

/** Sends `start`, after asking if it would replace unfinished practice. */
export function startPractice(start: Action): void {
  if (!unfinished) {
    dispatch(start);
    return;
  }
  const choose = (action: Action) => () => {
    dialog.close();
    dispatch(action);
  };
  const resume = choose({ kind: "continue", mode: "practice" });
  const dialog = showDialog(
    { title: t.review.playOn },
    unfinishedCard(unfinished),
    dialogActions(
      button({ label: t.menu.newMatch, press: choose(start) }),
      first(button({ label: t.menu.resume, primary: true, press: resume })),
    ),
  );
}
