// One of the 81 buttons. It is touched only when something about it has changed.

import { fill, h, onChange, set } from "../../dom";
import type { Move, Player } from "../../protocol";
import { mark } from "../mark";
import { indexOf } from "./geometry";
import { cellLabel } from "./labels";
import type { Scene } from "./scene";
import { valueAttributes } from "./value";

/** While `editing`, it can always be pressed. */
export function cell(move: Move, editing: boolean) {
  const button = h("button", { type: "button", "data-move": move });
  const index = indexOf(move);
  const drawMark = onChange((side: Player | null) => fill(button, side && mark(side)));
  let drawn: string | null | undefined;

  function draw({ view, advised, sends, values, previewed, tabStop }: Scene): void {
    const owner = view.grid.marks[index] ?? null;
    const [target, value] = [sends.get(move), values.get(move)];
    const isAdvised = move === view.suggestion;
    const mover = target || isAdvised ? (isAdvised ? advised : view.toMove) : null;
    const isLast = move === view.lastMove;
    const isGhost = !owner && (isAdvised || move === previewed);
    const isLit = view.highlight.cells.includes(move);
    const isTabStop = move === tabStop;

    // Most cells are plain, and this runs for all 81 at every frame.
    const isPlain = !(target || value || isAdvised || isLast || isLit || isTabStop);
    const flags = [isAdvised, isLast, isGhost, isLit, isTabStop];
    const state = isPlain ? owner : JSON.stringify([owner, mover, target, value, flags]);
    if (state === drawn) return;
    drawn = state;

    drawMark(isGhost ? mover : owner);
    set(button, {
      "aria-label": cellLabel(view, move, mover ?? view.toMove, target, value),
      "aria-disabled": !editing && !target && "true",
      tabindex: isTabStop ? 0 : -1,
      "data-mark": owner,
      "data-ghost": isGhost,
      "data-last": isLast,
      "data-lit": isLit,
      "data-suggested": isAdvised,
      ...valueAttributes(value),
    });
  }

  return { move, button, draw };
}
