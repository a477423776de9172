// Plays a line out, a move at a time. The core knows nothing of it.

import { playCues } from "../../audio";
import type { BoardView, Ply, Target } from "../../protocol";
import { isMotionReduced } from "../../reduced-motion";
import { opponentOf } from "../../words/phrases";
import { SLOTS, slotsOf } from "./geometry";

/** A first look at the position, and then time to follow each move. */
const [LEAD_MS, STEP_MS] = [500, 1000];

function targetAfter(ply: Ply | undefined): Target {
  if (!ply || ply.outcome) return { boards: [], forced: null };
  const [, cell] = slotsOf(ply.move);
  const open = SLOTS.filter((board) => ply.grid.boards[board - 1] === null);
  return ply.freeMove ? { boards: open, forced: null } : { boards: [cell], forced: cell };
}

/** Calls `redraw` with each move, for as long as `owner` is on the page. */
export function playback(owner: Element, redraw: () => void) {
  let played: number | null = null;
  let timer: number | undefined;

  function advance(plies: Ply[]): void {
    const ply = played !== null && owner.isConnected && plies[played++];
    if (!ply) return;
    playCues([{ kind: "placed", player: ply.player, move: ply.move }]);
    if (ply !== plies.at(-1)) timer = setTimeout(advance, STEP_MS, plies);
    redraw();
  }

  return {
    /** How many moves have been made; `null` unless the line is being watched. */
    played: () => played,
    start(plies: Ply[]): void {
      const isStill = isMotionReduced();
      played = isStill ? plies.length : 0;
      if (!isStill) timer = setTimeout(advance, LEAD_MS, plies);
    },
    stop(): void {
      clearTimeout(timer);
      played = null;
    },
  };
}

/** The board once these moves have been made from `start`. It is only to be looked at. */
export function boardAfter(start: BoardView, plies: Ply[]): BoardView {
  const last = plies.at(-1);
  return {
    ...start,
    grid: last?.grid ?? start.grid,
    lastMove: last?.move ?? null,
    toMove: last ? opponentOf(last.player) : start.toMove,
    target: targetAfter(last),
    choices: [],
    suggestion: null,
  };
}
