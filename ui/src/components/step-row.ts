import "./step-row.css";
import { h } from "../dom";
import { type ButtonOptions, button } from "./button";
import { icon } from "./icon";

/** A row for a lesson or a set of puzzles, led by its number, or by a tick once it is done. */
export function stepRow(
  sign: string | Element,
  done: boolean,
  end: Element,
  options: ButtonOptions,
) {
  const attributes = { class: "step-sign", "data-done": done, "aria-hidden": "true" };
  const lead = h("span", attributes, done ? icon("check") : sign);
  const row = button({ ...options, icon: lead, shape: "row" });
  row.append(h("span", "step-end", end));
  return row;
}
