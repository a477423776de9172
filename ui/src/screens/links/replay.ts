// Plays out the moves that a link has brought.

import { boardAfter, playback } from "../../components/board/playback";
import { deliver } from "../../cues";
import type { BoardView, LinkView, Ply } from "../../protocol";

/** A link can bring a whole match, and only its end is news. */
const MOST_MOVES = 3;

/** The match as it stood with only `board`. */
function earlier(view: LinkView, board: BoardView): LinkView {
  return { ...view, stage: "waiting", status: { kind: "waiting" }, board };
}

export function replay(owner: Element, redraw: () => void) {
  let plies: Ply[] = [];
  const player = playback(owner, () => {
    redraw();
    const ply = plies[(player.played() ?? 0) - 1];
    // The board answers it as it does any move.
    if (ply) deliver([{ kind: "placed", player: ply.player, move: ply.move }]);
  });

  return {
    start({ fresh }: LinkView): void {
      player.stop();
      plies = fresh?.plies.slice(-MOST_MOVES) ?? [];
      if (plies.length > 0) player.start(plies);
    },
    skip(): void {
      player.stop();
      redraw();
    },
    /** What to show in place of `view`, while there are moves to come. */
    passing(view: LinkView): LinkView | null {
      const next = plies[player.played() ?? plies.length];
      if (!next || !view.fresh) return null;
      const { before, plies: all } = view.fresh;
      const made = all.findIndex(({ move }) => move === next.move);
      const start = { ...view.board, grid: before, toMove: next.player, outcome: null };
      return earlier(view, boardAfter(start, all.slice(0, made)));
    },
  };
}
