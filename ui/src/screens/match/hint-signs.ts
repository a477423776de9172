// What a hint draws over the board: where its move leads, and the cells that it warns of.

import "./hint-signs.css";
import { slotsOf } from "../../components/board/geometry";
import { overlayOn, type Pointer, type Sign } from "../../components/board/overlay";
import { icon } from "../../components/icon";
import { h, onChange } from "../../dom";
import type { MatchView, Move } from "../../protocol";

/** The other board that the move sends the opponent to, if the hint speaks of it. */
function pointerOf({ board }: MatchView): Pointer | null {
  const choice = board.choices.find(({ move }) => move === board.suggestion);
  const to = choice?.sends.forced;
  const isTold = to && to !== slotsOf(choice.move)[0] && board.highlight.boards.includes(to);
  return isTold ? [choice.move, `${to}-5`] : null;
}

const sign = (move: Move): Sign => [move, h("span", "hint-sign", icon("warning"))];

/** Gives a function that draws them on `board`. */
export function hintSignsOn(board: HTMLElement) {
  const overlay = overlayOn(board);
  const draw = onChange(([pointer, avoid]: [Pointer | null, Move[]]) =>
    overlay(pointer, avoid.map(sign)),
  );
  return (view: MatchView) => {
    const { status, board } = view;
    draw(status.kind === "hint" && board.suggestion ? [pointerOf(view), status.avoid] : [null, []]);
  };
}
