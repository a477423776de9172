import "./mark.css";
import { drawing, set, svg } from "../dom";
import type { Outcome } from "../protocol";

/** Strokes in a box of 100 by 100, from its corner. */
export const STROKES: Record<Outcome, string> = {
  x: "m25 25 50 50m0-50-50 50",
  o: "m50 22a28 28 0 1 0 .01 0",
  draw: "m27 38h46m-46 24h46",
};

export const GRID_LINES = "m33.3 7v86m33.4-86v86m-59.7-59.7h86m-86 33.4h86";

/** An X, an O or an equals sign. */
export function mark(side: Outcome | null = null): SVGSVGElement {
  const element = drawing("mark", "0 0 100 100", svg("path", { pathLength: 1 }));
  setMark(element, side);
  return element;
}

export function setMark(element: SVGSVGElement, side: Outcome | null): void {
  set(element, { "data-side": side });
  if (element.firstElementChild) set(element.firstElementChild, { d: side && STROKES[side] });
}
