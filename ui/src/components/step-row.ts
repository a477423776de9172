import "./step-row.css";
import { h } from "../dom";
import { type ButtonOptions, button } from "./button";
import { icon } from "./icon";

/** A row that leads on, with its sign on a disc. */
export function stepRow(sign: Element, options: ButtonOptions): HTMLButtonElement {
  const row = button({ ...options, icon: h("span", "step-sign", sign), shape: "row" });
  row.append(h("span", "step-end", icon("forward")));
  return row;
}
