// What a review says of the board that is showing, while the whole game is studied.

import { describeLine, lineLegend } from "../../components/board/line-words";
import { meter } from "../../components/page";
import { spoken } from "../../components/prompt";
import { sentence } from "../../components/sentence";
import { type Child, h } from "../../dom";
import type { Grade, LitLine, MoveView, ReviewView } from "../../protocol";
import { t } from "../../words";
import { describeReason, nameOfOther } from "../../words/coaching";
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

export interface Card {
  root: HTMLElement;
  /** What a screen reader is told when it appears. */
  said: string[];
}

function card({ title, lines }: Comment, grade?: Grade, ...more: Child[]): Card {
  const head = h("p", "", grade && gradeTag(grade), " ", h("strong", "", ...sentence(title)));
  const rest = lines.length > 0 && h("p", "", ...sentence(lines.join(" ")));
  const titles = grade ? [title, t.review.grades[grade]] : [title];
  const said = [...titles.map((title) => spoken({ title })), ...lines];
  return { root: h("div", "comment", head, rest, ...more), said };
}

/** What there is to say of the board, from the top down. */
export function cardsOf(view: ReviewView, line: LineName): Card[] {
  const { subject, lines, accuracy, isWithheld } = view;
  if (isWithheld) return [card({ title: t.analyse.withheld, lines: [] })];
  const ending = commentOnEnding(view);
  const result = ending ? [card(ending)] : [];
  if (subject && lines) return [lineCard(subject, line, lines[line], view), ...result];
  if (subject) return [...result, card(commentOnMove(subject, view), subject.grade)];
  if (!accuracy) return [...result, { root: h("div", "comment", progressOf(view)), said: [] }];
  return ending ? result : [card(commentOnPosition(view))];
}

function lineCard(move: MoveView, name: LineName, { plies }: LitLine, view: ReviewView): Card {
  const isPlayed = name === "played";
  const reason = describeReason(move.reason, nameOfOther(view.players, move.player));
  const {
    title,
    lines: [cost],
  } = isPlayed ? commentOnShortfall(move, view) : { title: reason, lines: [] };
  const number = t.common.moveNumber(move.index + 1);
  const { root, said } = card(
    { title, lines: [] },
    undefined,
    lineLegend(plies),
    cost && h("p", "cost", cost),
  );
  const lead = isPlayed
    ? [number, describePlayed(move, view), t.review.grades[move.grade]]
    : [t.review.better(move.best)];
  return { root, said: [...lead.map((title) => spoken({ title })), ...said, describeLine(plies)] };
}

export function progressOf({ reviewed, game }: ReviewView): HTMLElement {
  const label = t.review.progress(reviewed + 1, game.length);
  const bar = { role: "progressbar", "aria-label": label, "aria-valuenow": reviewed };
  return h(
    "div",
    "review-progress",
    h("p", "", label),
    h("div", { ...bar, "aria-valuemax": game.length }, meter(reviewed, game.length)),
  );
}
