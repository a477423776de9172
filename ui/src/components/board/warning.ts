// The safety net's warning, laid over a board: the move, and an arrow to the reply that it allows.

import "./warning.css";
import { drawing, fill, h, onChange, styled } from "../../dom";
import type { Move, Pitfall, Player } from "../../protocol";
import { opponentOf } from "../../words/phrases";
import { mark } from "../mark";
import { arrow } from "./arrow";
import { centreOf } from "./geometry";

function tile(name: string, move: Move, side: Player): HTMLElement {
  const [across, down] = centreOf(move);
  return styled(h("div", { class: name, "data-side": side }, mark(side)), { across, down });
}

/** Gives a function that draws a warning on `board`. It is for the eye alone. */
export function warningOn(board: HTMLElement) {
  const root = h("div", { class: "warning", "aria-hidden": "true" });
  const draw = onChange((warned: [Pitfall, Player] | null) => {
    if (!warned) return root.remove();
    const [{ move, reply }, side] = warned;
    fill(
      root,
      reply && drawing("", "0 0 100 100", arrow(centreOf(move), centreOf(reply))),
      tile("tried", move, side),
      reply && tile("reply", reply, opponentOf(side)),
    );
    board.append(root);
  });
  return (warning: Pitfall | null, side: Player) => draw(warning && [warning, side]);
}
