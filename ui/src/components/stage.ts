// The frame of every screen with a board: it gives the board all the room that the rest leaves.

import "./stage.css";
import { type Child, h } from "../dom";

interface StageParts {
  /** A class for the screen's own adjustments. */
  name: string;
  header: Child[];
  /** Above the board, or at the top of the side panel. */
  top?: HTMLElement;
  board: HTMLElement;
  panel: HTMLElement;
  tools: HTMLElement;
}

export function stage({ name, header, top, board, panel, tools }: StageParts): HTMLElement {
  return h(
    "div",
    `stage ${name}`,
    h("div", "stage-header", ...header),
    top && h("div", "stage-top", top),
    board,
    h("div", "stage-panel", panel),
    tools,
  );
}

export function toolbar(...buttons: Child[]): HTMLElement {
  return h("div", "toolbar", ...buttons);
}
