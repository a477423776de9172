// There is one unfinished practice at a time, so starting another is a choice.

import type { Action } from "../protocol";
import { dispatch } from "../shell";
import { latest } from "../views";
import { t } from "../words";
import { askBeforeReplacing } from "./unfinished";

/** Sends `start`, after asking if it would replace unfinished practice. */
export function startPractice(start: Action): void {
  if (latest.practice) askBeforeReplacing(t.review.playOn, latest.practice, start);
  else dispatch(start);
}
