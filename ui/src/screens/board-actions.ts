// What a board's taps and keys ask of the core, on every screen that has one.

import type { BoardActions, Preview } from "../components/board";
import { dispatch } from "../shell";
import { t } from "../words";

export const boardActions: BoardActions = {
  onMove: (move, turn) => dispatch({ kind: "play", move, turn }),
  onHelp: (kind) => dispatch({ kind }),
};

/** With Confirm moves, what to say once a cell has had its first tap. */
export const tapAgain = (preview: Preview | null) => (preview?.armed ? t.match.tapAgain : null);
