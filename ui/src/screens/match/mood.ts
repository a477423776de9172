import { slotsOf } from "../../components/board/geometry";
import type { Mood } from "../../components/face";
import type { MatchView } from "../../protocol";

/** The CPU's face follows only what is on the board for all to see, never who stands better. */
export function moodOf({ players: { firstSide }, board, status }: MatchView): Mood {
  if (status.kind === "over") {
    if (status.outcome === "draw") return "delighted";
    // It never gloats.
    return status.outcome === firstSide ? "impressed" : "pleased";
  }
  // No move is made in a closed board, so it was the last move that closed this one.
  const closed = board.lastMove && board.grid.boards[slotsOf(board.lastMove)[0] - 1];
  if (closed && closed !== "draw") return closed === firstSide ? "surprised" : "pleased";
  return status.kind === "cpuThinking" ? "thinking" : "calm";
}
