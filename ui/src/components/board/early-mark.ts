// The mark that shows as the finger lifts, until the core's frame puts the real one in its cell.
//
// Each side's is painted ahead, on a layer of its own. Showing it needs no layout and no paint.

import "./early-mark.css";
import { h } from "../../dom";
import type { Move, Player } from "../../protocol";
import { mark } from "../mark";
import { CELL, centreOf } from "./geometry";

const tile = (side: Player) => h("div", { class: "early-mark", "data-side": side }, mark(side));

export function earlyMark() {
  const tiles = { x: tile("x"), o: tile("o") };
  let shown: HTMLElement | undefined;

  function show(side: Player, move: Move): void {
    const [x, y] = centreOf(move).map((length) => (100 * length) / CELL - 50);
    shown = tiles[side];
    shown.style.transform = `translate(${x}%, ${y}%)`;
    shown.dataset.on = move;
  }

  function hide(): void {
    shown?.removeAttribute("data-on");
    shown?.style.removeProperty("transform");
    shown = undefined;
  }

  return { roots: Object.values(tiles), show, hide };
}
