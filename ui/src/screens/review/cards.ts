// The parts of a review's panel.

import { describeLine, lineLegend } from "../../components/board/line-words";
import { button } from "../../components/button";
import { choices } from "../../components/controls";
import { icon } from "../../components/icon";
import { mark } from "../../components/mark";
import { meter } from "../../components/page";
import { spoken } from "../../components/prompt";
import { type Child, h, unbroken } from "../../dom";
import type { Grade, MoveReview, Player, ReviewView, Summary } from "../../protocol";
import { formatPercent, t } from "../../words";
import { describeReason, markOf, nameOf } from "../../words/phrases";
import {
  type Comment,
  commentOnEnding,
  commentOnMove,
  commentOnPosition,
  describePlayed,
  describeShortfall,
  playersOf,
} from "./messages";
import type { LineName } from "./picture";
import { type Shortfall, shortfallOf, subjectOf } from "./place";

export interface Card {
  root: HTMLElement;
  /** What a screen reader is told when it appears. */
  said: string[];
}

const SIGNS: Record<Grade, string> = {
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

function gradeTag(grade: Grade): HTMLElement {
  const sign = h("span", { "aria-hidden": "true" }, SIGNS[grade]);
  const name = h("span", "", t.review.grades[grade]);
  return h("span", { class: "grade", "data-grade": grade }, sign, name);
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
  const title = isPlayed ? describeShortfall(move) : describeReason(move.reason, move.player);
  const number = t.common.moveNumber(move.index + 1);
  const grade = isPlayed ? move.grade : undefined;
  const { root, said } = card({ title, lines: [] }, grade, lineLegend(lines[name]));
  const lead = isPlayed ? [number, describePlayed(move, view)] : [t.review.better(move.best)];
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

/** Chooses between the move that was played and the better one. */
export function lineSwitch(move: MoveReview, view: ReviewView, choose: (name: LineName) => void) {
  const options = [
    { value: "played", label: describePlayed(move, view) },
    { value: "better", label: t.review.better(move.best), picture: h("i", "gold-cell") },
  ] satisfies { value: LineName; [other: string]: unknown }[];
  const root = choices<LineName>(t.common.moveNumber(move.index + 1), options, "played", choose);
  root.classList.add("line-switch");
  root.querySelector("legend")?.classList.add("unseen");
  return root;
}

export function accuracyCards(view: ReviewView, { accuracy }: Summary): HTMLElement {
  const card = (side: Player) => {
    const figure = accuracy[side] === null ? "–" : formatPercent(accuracy[side] / 100);
    const name = nameOf(playersOf(view), side);
    const score = h("p", "score", h("strong", "", figure), " ", t.review.accuracy);
    const letter = h("span", "unseen", markOf(side));
    return h("div", "player-card", mark(side), letter, h("bdi", "name", name), " ", score);
  };
  return h("div", "player-cards", card("x"), card("o"));
}

/** The graph as text. */
export function moveTable(moves: MoveReview[], show: (move: MoveReview) => void): HTMLElement {
  const columns = Object.values(t.review.columns).map((name) => h("th", { scope: "col" }, name));
  const rows = moves.map((move) => {
    const label = `${move.index + 1}. ${markOf(move.player)} ${move.played}`;
    return h(
      "tr",
      "",
      h("th", { scope: "row" }, button({ label, shape: "bare", press: () => show(move) })),
      h("td", "", gradeTag(move.grade)),
      h("td", "", formatPercent(move.after.xChances)),
    );
  });
  return h(
    "details",
    "move-table",
    h("summary", "button button-bare", t.review.allMoves, icon("forward")),
    h("table", "", h("thead", "", h("tr", "", ...columns)), h("tbody", "", ...rows)),
    h("p", "soft", t.guide.notation, " ", t.review.invitation),
  );
}
