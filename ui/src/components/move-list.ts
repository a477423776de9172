// The moves of a match so far. A phone hides them, and so builds none.

import "./move-tree.css";
import { h, set } from "../dom";
import type { Move, Player } from "../protocol";
import { t } from "../words";
import { markOf, rivalOf } from "../words/phrases";

interface Played {
  moves: Move[];
  board: { toMove: Player };
}

export function moveList() {
  const attributes = { role: "group", tabindex: 0, "aria-label": t.analyse.moves };
  const root = h("div", { class: "move-tree move-list", ...attributes });
  const drawn: { key: string; item: HTMLElement }[] = [];
  let played: Played | undefined;
  let isShowing = false;

  function append(move: Move, player: Player, number: number): HTMLElement {
    if (number === 1 || player === "x") {
      const label = `${number}${player === "x" ? "." : "…"}`;
      root.append(h("div", "turn", h("small", { "aria-hidden": "true" }, label)));
    }
    const mover = h("i", "unseen", ` ${markOf(player)} `);
    const item = h("p", { "data-player": player }, mover, h("span", "", move));
    root.lastElementChild?.append(item);
    return item;
  }

  function draw(): void {
    if (!played || !isShowing) return;
    const { moves, board } = played;
    // Counted from the end, since O moves first in some practice from a position.
    const moverOf = (index: number) =>
      (moves.length - index) % 2 ? rivalOf(board.toMove) : board.toMove;
    const keys = moves.map((move, index) => moverOf(index) + move);
    const stale = drawn.findIndex(({ key }, index) => key !== keys[index]);
    if (stale < 0 && drawn.length === keys.length) return;
    for (const { item } of drawn.splice(stale < 0 ? drawn.length : stale).reverse()) {
      (item.previousElementSibling?.matches("small") ? item.parentElement : item)?.remove();
    }
    for (const [index, move] of [...moves.entries()].slice(drawn.length)) {
      drawn.push({ key: moverOf(index) + move, item: append(move, moverOf(index), index + 1) });
    }
    for (const { item } of drawn)
      set(item, { "aria-current": item === drawn.at(-1)?.item && "step" });
    // Not now, which would lay out a page that is half drawn.
    requestAnimationFrame(() => root.scrollTo(0, root.scrollHeight));
  }

  new ResizeObserver(([entry]) => {
    isShowing = Boolean(entry?.contentRect.width);
    draw();
    root.scrollTo(0, root.scrollHeight);
  }).observe(root);

  function update(next: Played): void {
    played = next;
    draw();
  }
  return { root, update };
}
