// Above the board: how a round has gone, and how this puzzle has moved the rating.

import { announce } from "../../components/announcer";
import { fill, h, onChange } from "../../dom";
import type { PuzzleView, RatingChange, RoundView } from "../../protocol";
import { t } from "../../words";
import { formatChange } from "../../words/phrases";

export function progressLine() {
  // The header gives the place in words, and the last message the score.
  const steps = h("div", { class: "round", "aria-hidden": "true" });
  const figure = h("p", "puzzle-rating");

  const drawSteps = onChange((round: RoundView | null) => {
    const { number = 0, total = 0, results = [] } = round ?? {};
    const step = (_: unknown, at: number) =>
      h("i", { "data-known": results[at]?.toString(), "data-current": at + 1 === number });
    fill(steps, ...Array.from({ length: total > 1 ? total : 0 }, step));
  });

  const drawRating = onChange((rating: RatingChange | null) => {
    if (!rating) return fill(figure);
    const { before, after } = rating;
    const change =
      before !== null && h("b", { "data-rise": after > before }, formatChange(after - before));
    fill(figure, h("span", "", t.rounds.rating), " ", h("b", "", String(after)), " ", change);
    announce(figure.textContent);
  });

  function update({ source, round, rating }: PuzzleView): void {
    // Going wrong in a lesson is free, so each step that is behind is simply done.
    const isLesson = round && source === "lesson";
    drawSteps(isLesson ? { ...round, results: Array(round.number - 1).fill(true) } : round);
    drawRating(rating);
  }
  return { root: h("div", "puzzle-progress", steps, figure), update };
}
