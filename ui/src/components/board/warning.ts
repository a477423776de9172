// The safety net's warning, laid over a board: the move, and an arrow to the reply that it allows.

import "./warning.css";
import { h, onChange } from "../../dom";
import type { Move, Pitfall, Player } from "../../protocol";
import { opponentOf } from "../../words/phrases";
import { mark } from "../mark";
import { overlayOn, type Sign } from "./overlay";

function tile(name: string, move: Move, side: Player): Sign {
  return [move, h("div", { class: `warning ${name}`, "data-side": side }, mark(side))];
}

/** Gives a function that draws a warning on `board`. */
export function warningOn(board: HTMLElement) {
  const overlay = overlayOn(board);
  const draw = onChange((warned: [Pitfall, Player] | null) => {
    if (!warned) return overlay(null, []);
    const [{ move, reply }, side] = warned;
    const tiles = [tile("tried", move, side)];
    if (reply) tiles.push(tile("reply", reply, opponentOf(side)));
    overlay(reply && [move, reply], tiles);
  });
  return (warning: Pitfall | null, side: Player) => draw(warning && [warning, side]);
}
