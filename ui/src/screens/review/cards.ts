// The parts of a review's panel.

import { button } from "../../components/button";
import { icon } from "../../components/icon";
import { mark } from "../../components/mark";
import { meter, section } from "../../components/page";
import { spoken } from "../../components/prompt";
import { type Child, h, unbroken } from "../../dom";
import type { Grade, MoveReview, Player, ReviewView, Summary } from "../../protocol";
import { formatPercent, t } from "../../words";
import { describeOutcome, explainEnding, markOf, nameOf } from "../../words/phrases";
import { explain, playersOf, titleOf } from "./messages";

/** Goes to a move's place in the game. */
type Show = (move: MoveReview) => void;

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

export function comment(title: string, lines: string[], tag?: Child, actions?: Child): HTMLElement {
  const head = h("div", "comment-head", h("strong", "", ...unbroken(title)), " ", tag);
  const paragraphs = lines.map((line) => h("p", "", ...unbroken(line)));
  return h("div", "comment", head, ...paragraphs, actions);
}

/** `show` is given for a turning point, which leads to its place in the game. */
export function moveComment(view: ReviewView, move: MoveReview, show?: () => void): HTMLElement {
  const blame = move.fault !== null && (move.grade !== "good" || show !== undefined);
  const press = { kind: "tryAgain", index: move.index } as const;
  const actions = h(
    "div",
    "toolbar",
    show && button({ label: t.review.show, icon: "grid", press: show }),
    button({ label: t.common.tryAgain, icon: "restart", press }),
  );
  return comment(titleOf(move, view), explain(move, blame), gradeTag(move.grade), blame && actions);
}

/** How the match ended, if it has. */
export function endingLine(view: ReviewView): HTMLElement | null {
  const { ending, board } = view;
  const players = playersOf(view);
  if (!ending) return null;
  const result = h("strong", "", spoken({ title: describeOutcome(players, ending.outcome) }));
  return h("p", "ending", result, " ", explainEnding(ending, board.grid, players));
}

export function progressCard({ moves }: ReviewView): HTMLElement {
  const done = moves.filter(Boolean).length;
  const label = t.review.progress(done + 1, moves.length);
  const bar = { role: "progressbar", "aria-label": label, "aria-valuenow": done };
  return h(
    "div",
    "comment",
    h("p", "", label),
    h("div", { ...bar, "aria-valuemax": moves.length }, meter(done, moves.length)),
  );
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

export function turningPoints(view: ReviewView, summary: Summary, show: Show) {
  const points = summary.turningPoints.flatMap((index) => view.moves[index] ?? []);
  const cards = points.map((move) => moveComment(view, move, () => show(move)));
  const none = cards.length === 0 && h("p", "soft", t.review.noTurningPoints);
  return section(t.review.turningPoints, ...cards, none);
}

/** The graph as text. */
export function moveTable(moves: MoveReview[], show: Show): HTMLElement {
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
    h("summary", "button", t.review.allMoves, icon("forward")),
    h("table", "", h("thead", "", h("tr", "", ...columns)), h("tbody", "", ...rows)),
  );
}
