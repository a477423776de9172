// The engine's card: its three best lines, how deep it has looked, and the switch that hides it all.

import "./best-lines.css";
import { announce } from "../../components/announcer";
import { valueAttributes } from "../../components/board/value";
import { button, relabel } from "../../components/button";
import { icon } from "../../components/icon";
import { busyDots } from "../../components/prompt";
import { setSentence } from "../../components/sentence";
import { onCue } from "../../cues";
import { fill, h, onChange, setText } from "../../dom";
import type { BoardView, Evaluation, Player } from "../../protocol";
import { t } from "../../words";
import {
  describeOutcome,
  describeRefusal,
  describeTurn,
  explainEnd,
  markOf,
} from "../../words/phrases";
import type { ValuedLine } from "./values";

const [LINES, MOVES] = [3, 10];

function row({ moves, value }: ValuedLine): HTMLElement {
  const figure = h("span", { ...valueAttributes(value), role: "img", "aria-label": value.spoken });
  return h("li", "", figure, ...moves.slice(0, MOVES).map((it) => h("span", "whole", it, " ")));
}

/** A proven win is spelled out, which also explains the short figures under it. */
function headingOf(evaluation: Evaluation | null, toMove: Player): string {
  const { proven, winWithin } = evaluation?.lines[0]?.outlook ?? {};
  const isWon = proven && proven !== "draw" && winWithin;
  return isWon
    ? t.analyse.winsWithin(markOf(proven), winWithin)
    : t.analyse.chancesOf(markOf(toMove));
}

export function bestLines(toggleValues: () => void) {
  const [title, progress, note] = [h("strong"), h("span", "progress"), h("p", "note")];
  const list = h("ol", { "aria-label": t.analyse.bestLines });
  const aside = h("p", "soft");
  const eye = button({ label: "", icon: "shown", shape: "icon", press: toggleValues });
  const head = h("p", "head", title, " ", progress);
  const root = h("div", "best-lines", note, head, list, aside, eye);

  onCue(root, (cue) => {
    if (cue.kind !== "refused" || cue.reason.kind === "unreadable") return;
    setText(note, describeRefusal(cue.reason));
    announce(note.textContent);
  });

  const drawEye = onChange((isShown: boolean) => {
    const label = isShown ? t.analyse.hideValues : t.analyse.showValues;
    relabel(eye, label, icon(isShown ? "shown" : "hidden"));
  });
  const drawProgress = onChange(([depth, isFinal]: [number?, boolean?]) => {
    const text = depth !== undefined && (isFinal ? t.analyse.stopped : t.analyse.depth)(depth);
    fill(progress, text, " ", isFinal ? icon("check") : busyDots());
  });
  const drawLines = onChange((lines: ValuedLine[]) => fill(list, ...lines.map(row)));

  function update(
    board: BoardView,
    evaluation: Evaluation | null,
    lines: ValuedLine[],
    isWanted: boolean,
    isWithheld: boolean,
  ): void {
    const isShown = isWanted && !isWithheld;
    const { toMove, outcome, grid } = board;
    const subject = isShown ? headingOf(evaluation, toMove) : describeTurn(board);
    setSentence(title, outcome ? describeOutcome(null, outcome) : subject);
    setText(aside, outcome ? explainEnd(grid) : t.analyse[isWithheld ? "withheld" : "hidden"]);
    aside.hidden = isShown && !outcome;
    progress.hidden = list.hidden = !aside.hidden;
    drawEye(isWanted);
    drawProgress([evaluation?.depth, evaluation?.isFinal]);
    drawLines(lines.slice(0, LINES));
  }

  /** `say` puts a sentence in place of the heading, as a refusal does. */
  return { root, update, say: (text: string) => setSentence(note, text) };
}
