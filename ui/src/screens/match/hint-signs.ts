// What a hint draws over the board: where its move leads, and the cells that it warns of.

import "./hint-signs.css";
import { arrow } from "../../components/board/arrow";
import { centreOf, slotsOf } from "../../components/board/geometry";
import { icon } from "../../components/icon";
import { drawing, fill, h, onChange, styled } from "../../dom";
import type { MatchView, Move } from "../../protocol";

/** The other board that the move sends the opponent to, if the hint speaks of it. */
function pointerOf({ board }: MatchView): [from: Move, to: Move] | null {
  const choice = board.choices.find(({ move }) => move === board.suggestion);
  const to = choice?.sends.forced;
  const isTold = to && to !== slotsOf(choice.move)[0] && board.highlight.boards.includes(to);
  return isTold ? [choice.move, `${to}-5`] : null;
}

function sign(move: Move): HTMLElement {
  const [across, down] = centreOf(move);
  return styled(h("span", "", icon("warning")), { across, down });
}

/** Gives a function that draws them on `board`. They are for the eye alone. */
export function hintSignsOn(board: HTMLElement) {
  const root = h("div", { class: "hint-signs", "aria-hidden": "true" });
  const draw = onChange((signs: [[Move, Move] | null, Move[]] | null) => {
    if (!signs) return root.remove();
    const [pointer, avoid] = signs;
    const shape = pointer && arrow(centreOf(pointer[0]), centreOf(pointer[1]));
    fill(root, shape && drawing("", "0 0 100 100", shape), ...avoid.map(sign));
    board.append(root);
  });
  return (view: MatchView) => {
    const { status, board } = view;
    draw(status.kind === "hint" && board.suggestion ? [pointerOf(view), status.avoid] : null);
  };
}
