// Each person keeps one analysis, so starting another is a choice.

import { confirm } from "../../components/dialog";
import type { Action, View } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";

/** Sends `start`, after asking if it would replace the person's own work. */
export function replaceAnalysis({ analysisAtStake }: View, start: Action): void {
  const { question, warning, verb } = t.analyse.replace;
  if (analysisAtStake) confirm(question, warning, verb, start);
  else dispatch(start);
}

/** Opens Analyse on the moves of the review, puzzle or match that is showing. */
export const openAnalysis = (view: View): void => replaceAnalysis(view, { kind: "analyse" });
