// What a review says of the board that is showing.

import { describeLine, lineLegend } from "../../components/board/line-words";
import { meter } from "../../components/page";
import { spoken } from "../../components/prompt";
import { type Child, h, unbroken } from "../../dom";
import type { Grade, ReviewView } from "../../protocol";
import { t } from "../../words";
import { describeReason } from "../../words/phrases";
import { gradeTag } from "./grade";
import {
  type Comment,
  commentOnEnding,
  commentOnMove,
  commentOnPosition,
  commentOnShortfall,
  describePlayed,
} from "./messages";
import type { LineName } from "./picture";
import { type Shortfall, shortfallOf, subjectOf } from "./place";

export interface Card {
  root: HTMLElement;
  /** What a screen reader is told when it appears. */
  said: string[];
}

function card({ title, lines }: Comment, grade?: Grade, ...more: Child[]): Card {
  const head = h("p", "", grade && gradeTag(grade), " ", h("strong", "", ...unbroken(title)));
  const rest = lines.length > 0 && h("p", "", ...unbroken(lines.join(" ")));
  const titles = grade ? [title, t.review.grades[grade]] : [title];
  const said = [...titles.map((title) => spoken({ title })), ...lines];
  return { root: h("div", "comment", head, rest, ...more), said };
}

/** What there is to say of the board, from the top down. */
export function cardsOf(view: ReviewView, line: LineName): Card[] {
  const [subject, shortfall] = [subjectOf(view), shortfallOf(view)];
  const ending = commentOnEnding(view);
  const result = ending ? [card(ending)] : [];
  if (shortfall) return [lineCard(shortfall, line, view), ...result];
  if (subject) return [...result, card(commentOnMove(subject, view), subject.grade)];
  if (!view.summary) return [...result, progressCard(view)];
  return ending ? result : [card(commentOnPosition(view))];
}

function lineCard({ move, ...lines }: Shortfall, name: LineName, view: ReviewView): Card {
  const isPlayed = name === "played";
  const better = { title: describeReason(move.reason, move.player), lines: [] };
  const {
    title,
    lines: [cost],
  } = isPlayed ? commentOnShortfall(move) : better;
  const number = t.common.moveNumber(move.index + 1);
  const { root, said } = card(
    { title, lines: [] },
    undefined,
    lineLegend(lines[name]),
    cost && h("p", "cost", cost),
  );
  const lead = isPlayed
    ? [number, describePlayed(move, view), t.review.grades[move.grade]]
    : [t.review.better(move.best)];
  const steps = describeLine(lines[name]);
  return { root, said: [...lead.map((title) => spoken({ title })), ...said, steps] };
}

function progressCard({ moves }: ReviewView): Card {
  const done = moves.filter(Boolean).length;
  const label = t.review.progress(done + 1, moves.length);
  const bar = { role: "progressbar", "aria-label": label, "aria-valuenow": done };
  const root = h(
    "div",
    "comment",
    h("p", "", label),
    h("div", { ...bar, "aria-valuemax": moves.length }, meter(done, moves.length)),
  );
  return { root, said: [] };
}
