import "./step-row.css";
import { h } from "../dom";
import type { Action } from "../protocol";
import { button } from "./button";
import { icon } from "./icon";

/** A row for a lesson or a set of puzzles, led by its number, or by a tick once it is done. */
export function stepRow(
  sign: string | Element,
  done: boolean,
  row: { label: string; detail?: string; primary?: boolean; disabled?: boolean; press: Action },
): HTMLButtonElement {
  const attributes = { class: "step-sign", "data-done": done, "aria-hidden": "true" };
  return button({ ...row, icon: h("span", attributes, done ? icon("check") : sign), shape: "row" });
}
