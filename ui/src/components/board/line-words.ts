// A line of play in words: a legend for the eye, and each step in full for a screen reader.

import { h } from "../../dom";
import type { Ply } from "../../protocol";
import { formatList, t } from "../../words";
import { markOf, opponentOf, placeOf } from "../../words/phrases";
import { sentence } from "../sentence";
import { slotsOf } from "./geometry";
import { stepNumber } from "./line";

/** What a move of a line brings about, if anything: "wins board 2". */
function describeEvents({ move, player, closes, freeMove, outcome }: Ply): string {
  const { events } = t.review;
  const [board] = slotsOf(move);
  if (outcome) return outcome === "draw" ? events.drawsMatch : events.winsMatch;
  const closing = closes && (closes === "draw" ? events.draws(board) : events.wins(board));
  const freeing = freeMove && t.board.frees(markOf(opponentOf(player)));
  return formatList([closing, freeing].filter((event) => typeof event === "string"));
}

function describePly(ply: Ply, index: number): string {
  const [board, cell] = slotsOf(ply.move);
  const facts = [describeEvents(ply)].filter(Boolean);
  return t.review.step(index + 1, markOf(ply.player), t.board.cell(board, placeOf(cell), facts));
}

export const describeLine = (plies: Ply[]): string => plies.map(describePly).join(" ");

export function lineLegend(plies: Ply[]): HTMLElement {
  const entries = plies.flatMap((ply, index) => {
    const name = h("span", "whole", stepNumber(ply, index), ply.move);
    return [h("span", "", name, " ", ...sentence(describeEvents(ply))), " "];
  });
  const seen = h("p", { class: "line-legend", "aria-hidden": "true" }, ...entries);
  return h("div", "", seen, h("p", "unseen", describeLine(plies)));
}
