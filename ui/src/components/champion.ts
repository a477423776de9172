// Whoever has won a series or a tournament, with the cup.

import "./champion.css";
import "./night.css";
import { h, styled } from "../dom";
import type { SeatView } from "../protocol";
import { avatarOf } from "./avatar";
import { icon } from "./icon";

/** In degrees from upright. */
const RAYS = [-105, -70, -35, 0, 35, 70, 105];

export function cup(): HTMLElement {
  return h("div", "cup", ...RAYS.map((ray) => styled(h("i"), { ray })), icon("trophy"));
}

export function champion(winners: SeatView[], title: string, detail?: string): HTMLElement {
  return h(
    "div",
    "champion",
    cup(),
    h("div", "winners", ...winners.map(avatarOf)),
    h("h2", "", title),
    detail && h("p", "", detail),
  );
}
