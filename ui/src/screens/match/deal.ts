// Lays a Quick match's deal out, a mark at a time. The board is whole from the start, and only the
// stylesheet holds its marks back, so a screen reader never waits.

import "./deal.css";
import { announce } from "../../components/announcer";
import { SLOTS } from "../../components/board/geometry";
import { onCue } from "../../cues";
import { h, set, styled } from "../../dom";
import type { MatchView, Move } from "../../protocol";
import { isMotionReduced } from "../../reduced-motion";
import { describeBoard } from "../../words/phrases";

/** From the first mark to the last, which the CPU waits for, and for that one to land. */
const [SPREAD_MS, LANDING_MS] = [750, 250];

export function layOutDeals(board: HTMLElement, current: () => MatchView): void {
  let finish = () => {};
  onCue(board, ({ kind }) => {
    if (kind !== "dealt") return;
    const view = current();
    const closed = SLOTS.map((slot) => {
      const owner = view.board.grid.boards[slot - 1];
      return owner ? describeBoard(slot, owner) : undefined;
    });
    announce(...closed);
    finish();
    if (!isMotionReduced()) finish = layOut(board, view.moves.slice(0, view.dealt));
  });
}

/** Gives what ends it at once. */
function layOut(board: HTMLElement, deal: Move[]): () => void {
  const timed = deal.flatMap((move, index) => {
    const cell = board.querySelector<HTMLElement>(`[data-move="${move}"]`);
    // A board is claimed as the last of its marks is laid.
    const parts = cell?.parentElement ? [cell, cell.parentElement] : [];
    for (const part of parts) {
      set(styled(part, { "dealt-ms": (SPREAD_MS * index) / deal.length }), { "data-dealt": true });
    }
    return parts;
  });
  // It takes the whole of the tap that skips, which would otherwise play on a board not yet seen.
  const cover = h("div", "deal-cover");
  board.append(cover);
  set(board, { "data-dealing": true });

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const timer = setTimeout(finish, SPREAD_MS + LANDING_MS);
  function skip(): void {
    clearTimeout(timer);
    set(board, { "data-dealing": false });
  }
  function finish(): void {
    if (listening.signal.aborted) return;
    skip();
    listening.abort();
    cover.remove();
    for (const part of timed) set(part, { "data-dealt": false });
  }
  addEventListener("keydown", finish, options);
  addEventListener("pointerdown", skip, options);
  // After the click that follows.
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => setTimeout(finish), options);
  }
  for (const type of ["pointerdown", "pointermove", "click"]) {
    cover.addEventListener(type, (event) => event.stopPropagation());
  }
  return finish;
}
