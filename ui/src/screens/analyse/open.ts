// Each person keeps one analysis, so starting another is a choice.

import { confirm } from "../../components/dialog";
import type { Action } from "../../protocol";
import { dispatch } from "../../shell";
import { currentPerson, latest } from "../../views";
import { t } from "../../words";

/** Sends `start`, after asking if it would replace the person's own work. */
export function replaceAnalysis(start: Action): void {
  const { question, warning, verb } = t.analyse.replace;
  if (currentPerson(latest).hasAnalysis) confirm(question, warning, verb, start);
  else dispatch(start);
}
