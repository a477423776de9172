import type { BoardView, Move, Player, Slot, Target } from "../../protocol";
import type { CellValue } from "./value";

/** What the board draws: the view, and what the player is doing on it. */
export interface Scene {
  view: BoardView;
  /** Whom the suggested move is for. */
  advised: Player;
  /** Where each playable cell sends the opponent. */
  sends: Map<Move, Target>;
  values: Map<Move, CellValue>;
  previewed: Move | null;
  /** A move that is drawn already, though the core has yet to confirm it. */
  pending: Move | null;
  /** The board that is pointed at or in focus. If it is closed, it shows its small marks. */
  examined: Slot | null;
  /** The one cell that Tab reaches. */
  tabStop: Move;
}
