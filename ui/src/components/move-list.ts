// The moves of a match so far. A phone hides them, and so builds none.

import "./move-tree.css";
import { h, set } from "../dom";
import type { Move, Player } from "../protocol";
import { t } from "../words";
import { markOf, opponentOf } from "../words/phrases";
import { turnRow } from "./move-tree";

interface Played {
  moves: Move[];
  /** How many of the first were dealt. */
  dealt: number;
  /** While `board` is an earlier position: after how many moves. */
  looking: number | null;
  board: { toMove: Player };
}

/** With `onPress`, each move is a button that is given its number. */
export function moveList(onPress?: (number: number) => void) {
  const attributes = { role: "group", tabindex: 0, "aria-label": t.analyse.moves };
  const root = h("div", { class: "move-tree move-list", ...attributes });
  const drawn: { key: string; item: HTMLElement }[] = [];
  let played: Played | undefined;
  let current: HTMLElement | undefined;
  let isShowing = false;

  function append(move: Move, player: Player, number: number): HTMLElement {
    if (number === 1 || player === "x") root.append(turnRow(number, player));
    const mover = h("i", "unseen", ` ${markOf(player)} `);
    const item = h(onPress ? "button" : "p", { "data-player": player }, mover, h("span", "", move));
    item.toggleAttribute("data-dealt", number <= (played?.dealt ?? 0));
    if (onPress) {
      // The list is one tab stop, and the keys step through it.
      set(item, {
        type: "button",
        tabindex: -1,
        "aria-label": `${number}. ${markOf(player)} ${move}`,
      });
      item.addEventListener("click", () => onPress(number));
    }
    root.lastElementChild?.append(item);
    return item;
  }

  function draw(): void {
    if (!played || !isShowing) return;
    const { moves, board, looking } = played;
    const shown = looking ?? moves.length;
    // Counted from the board, since O moves first in some practice from a position.
    const moverOf = (index: number) =>
      (shown - index) % 2 ? opponentOf(board.toMove) : board.toMove;
    const keys = moves.map((move, index) => moverOf(index) + move);
    const stale = drawn.findIndex(({ key }, index) => key !== keys[index]);
    for (const { item } of drawn.splice(stale < 0 ? drawn.length : stale).reverse()) {
      (item.previousElementSibling?.matches("small") ? item.parentElement : item)?.remove();
    }
    for (const [index, move] of [...moves.entries()].slice(drawn.length)) {
      drawn.push({ key: moverOf(index) + move, item: append(move, moverOf(index), index + 1) });
    }
    if (current === drawn[shown - 1]?.item) return;
    current?.removeAttribute("aria-current");
    current = drawn[shown - 1]?.item;
    current?.setAttribute("aria-current", "step");
    // Not now, which would lay out a page that is half drawn.
    requestAnimationFrame(reveal);
  }

  /** Scrolls the list alone, and no further than it must. */
  function reveal(): void {
    const { offsetTop: top = 0, offsetHeight: height = 0 } = current ?? {};
    root.scrollTop = Math.min(
      top,
      Math.max(root.scrollTop, top + 1.3 * height - root.clientHeight),
    );
  }

  new ResizeObserver(([entry]) => {
    isShowing = Boolean(entry?.contentRect.width);
    draw();
    reveal();
  }).observe(root);

  function update(next: Played): void {
    played = next;
    draw();
  }
  return { root, update };
}
