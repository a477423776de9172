// There is one unfinished practice at a time, so starting another is a choice.

import type { Action, UnfinishedMatch } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { askBeforeReplacing } from "./new-match";

let unfinished: UnfinishedMatch | null = null;

export function notePractice(practice: UnfinishedMatch | null): void {
  unfinished = practice;
}

/** Sends `start`, after asking if it would replace unfinished practice. */
export function startPractice(start: Action): void {
  if (unfinished) askBeforeReplacing(t.review.playOn, unfinished, start);
  else dispatch(start);
}
