// What a tap on the board asks of the core, on every screen that has one.

import type { BoardActions, Preview } from "../components/board";
import type { Move } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";

export const boardActions = {
  onMove: (move: Move, fingerprint: number) => dispatch({ kind: "play", move, fingerprint }),
} satisfies BoardActions;

/** With Confirm moves, what to say once a cell has had its first tap. */
export const tapAgain = (preview: Preview | null) => (preview?.armed ? t.match.tapAgain : null);
