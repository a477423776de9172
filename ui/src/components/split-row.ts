import "./split-row.css";
import { h } from "../dom";

/** One tile that holds a row button, and an icon button for its options. */
export function splitRow(main: HTMLButtonElement, more: HTMLButtonElement): HTMLElement {
  return h("div", "split-row", main, more);
}
