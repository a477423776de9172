// What a warning or a hint lays over a board: an arrow, and signs on cells. It is for the eye alone.

import "./overlay.css";
import { drawing, set, styled } from "../../dom";
import type { Move } from "../../protocol";
import { arrow } from "./arrow";
import { centreOf, columnOf, rowOf, slotsOf } from "./geometry";

export type Pointer = [from: Move, to: Move];
export type Sign = [on: Move, sign: HTMLElement];

/** Gives a function that draws on `board`, in place of what it drew before. */
export function overlayOn(board: HTMLElement) {
  let drawn: Element[] = [];

  function point([from, to]: Pointer): Element {
    const shape = arrow(centreOf(from), centreOf(to));
    return board.appendChild(drawing("overlay", "0 0 100 100", shape));
  }

  /** It goes inside its small board, so as to lie under that board's number and flags. */
  function place([move, sign]: Sign): Element {
    const [slot, cell] = slotsOf(move);
    sign.classList.add("on-cell");
    set(sign, { "aria-hidden": "true" });
    styled(sign, { down: rowOf(cell) + 1, across: columnOf(cell) + 1 });
    board
      .querySelectorAll(".mini > .number")
      .item(slot - 1)
      .before(sign);
    return sign;
  }

  return (pointer: Pointer | null, signs: Sign[]): void => {
    for (const element of drawn) element.remove();
    drawn = signs.map(place);
    if (pointer) drawn.push(point(pointer));
  };
}
