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

  function draw({ view, advised, sends, values, previewed, pending, tabStop }: Scene): void {
    const owner = view.grid.marks[index] ?? null;
    const [target, value] = [sends.get(move), values.get(move)];
    const isAdvised = move === view.suggestion;
    const mover = target || isAdvised ? (isAdvised ? advised : view.toMove) : null;
    const [isPending, wasLast] = [move === pending, move === view.lastMove];
    const isLast = pending ? isPending : wasLast;
    const isGhost = !owner && !isPending && (isAdvised || move === previewed);
    const isLit = view.highlight.cells.includes(move);
    const isEnabled = editing || (target !== undefined && !pending);
    const isTabStop = move === tabStop;

    // Most cells are plain, and this runs for all 81 at every frame.
    const flags = [isAdvised, isPending, wasLast, isLast, isGhost, isLit, isEnabled, isTabStop];
    const isPlain = !target && !value && !flags.includes(true);
    const state = isPlain ? owner : JSON.stringify([owner, mover, target, value, flags]);
    if (state === drawn) return;
    drawn = state;

    const marked = isPending ? mover : owner;
    drawMark(isGhost ? mover : marked);
    set(button, {
      // A screen reader is told only what the core has confirmed.
      "aria-label": cellLabel(view, move, mover ?? view.toMove, target, value),
      "aria-disabled": !isEnabled && "true",
      tabindex: isTabStop ? 0 : -1,
      "data-mark": marked,
      "data-ghost": isGhost,
      "data-pending": isPending,
      "data-last": isLast,
      "data-lit": isLit,
      "data-suggested": isAdvised && !isPending,
      ...valueAttributes(isPending ? undefined : value),
    });
  }

  return { move, button, draw };
}
