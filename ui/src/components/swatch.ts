import "./swatch.css";
import { h } from "../dom";
import type { Level } from "../protocol";
import { mark } from "./mark";

/** A corner of the board, in the look that a rival's medal brings, or else in the first. */
export function swatch(look: Level | null): HTMLElement {
  const tiles = [mark("x"), null, null, mark("o")].map((it) => h("i", "", it));
  return h("span", { class: "swatch", "data-look": look ?? "first" }, ...tiles);
}
