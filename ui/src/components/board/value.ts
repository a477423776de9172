// What a move is worth, as the board draws it on a cell.

import "./value.css";
import type { Standing } from "../../protocol";

export interface CellValue {
  /** Three characters at most. */
  text: string;
  spoken?: string;
  /** How it compares with the best move. */
  standing: Standing;
  /** A proved result, not an estimate. */
  isProved: boolean;
}

/** A value is drawn from attributes alone, so a board without any has nothing more to lay out. */
export const valueAttributes = (value?: CellValue) => ({
  "data-value": value?.text,
  "data-standing": value?.standing,
  "data-proved": value?.isProved,
});
