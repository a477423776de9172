import "./grade.css";
import { h } from "../../dom";
import type { Grade, MoveView } from "../../protocol";
import { t } from "../../words";

export const SIGNS: Record<Grade, string> = {
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

export const isError = ({ grade }: MoveView) => grade === "mistake" || grade === "blunder";

export function gradeTag(grade: Grade): HTMLElement {
  const sign = h("span", { "aria-hidden": "true" }, SIGNS[grade]);
  const name = h("span", "", t.review.grades[grade]);
  return h("span", { class: "grade", "data-grade": grade }, sign, name);
}
