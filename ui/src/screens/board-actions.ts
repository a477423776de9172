// What a board's taps and keys ask of the core, on every screen that has one.

import type { BoardActions } from "../components/board";
import { dispatch } from "../shell";

export const boardActions: BoardActions = {
  onMove: (move, turn) => dispatch({ kind: "play", move, turn }),
  onHelp: (kind) => dispatch({ kind }),
};
