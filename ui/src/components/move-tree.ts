// A game's moves with their variations. Pressing a move goes to the position after it.

import "./move-tree.css";
import { fill, h, onChange, set } from "../dom";
import type { Branch, Move, Player, TreeView } from "../protocol";
import { on } from "../shell";
import { t } from "../words";
import { markOf } from "../words/phrases";

/** Who made the last move of `path`, and its number, which counts both sides' moves. */
function turnOf(path: Move[], first: Player) {
  const ply = path.length - (first === "x" ? 1 : 0);
  return { number: path.length, player: ply % 2 ? "o" : "x" } as const;
}

/** "12. O 6-1" */
export function describePath(path: Move[], first: Player): string {
  const { number, player } = turnOf(path, first);
  return path.length > 0 ? `${number}. ${markOf(player)} ${path.at(-1)}` : t.analyse.start;
}

/** The last move of `path` and those that were played in its place, the main one first. */
export function alternativesOf({ main, path }: TreeView): Move[] {
  let rest = main;
  let lines: Branch[][] = [];
  for (const move of path) {
    lines = [rest, ...(rest[0]?.variations ?? [])];
    rest = lines.find((line) => line[0]?.move === move)?.slice(1) ?? [];
  }
  return lines.flatMap((line) => line[0]?.move ?? []);
}

export function turnRow(number: number, player: Player): HTMLElement {
  const label = `${number}${player === "x" ? "." : "…"}`;
  return h("div", "turn", h("small", { "aria-hidden": "true" }, label));
}

export function moveTree(owner: "analyse" | "review") {
  const root = h("div", { class: "move-tree", role: "group", "aria-label": t.analyse.moves });
  /** By path. Only the current one is a tab stop. */
  const buttons = new Map<string, HTMLElement>();
  let current: HTMLElement | undefined;

  function moveButton(path: Move[], first: Player): HTMLElement {
    const label = describePath(path, first);
    const attributes = { type: "button", tabindex: -1, "aria-label": label };
    const button = h("button", attributes, h("span", "", path.at(-1) ?? t.analyse.start));
    set(button, { "data-player": path.length > 0 && turnOf(path, first).player });
    button.addEventListener("click", () => on(owner, { kind: "goTo", path }));
    buttons.set(String(path), button);
    return button;
  }

  /** A line's turns, with each variation set in after the move that it replaces. */
  function drawLine(line: Branch[], from: Move[], first: Player): HTMLElement[] {
    const parts: HTMLElement[] = [];
    let turn: HTMLElement | null = null;
    let before = from;
    for (const { move, variations } of line) {
      const path = [...before, move];
      const { number, player } = turnOf(path, first);
      if (!turn || player === "x") {
        turn = turnRow(number, player);
        parts.push(turn);
      }
      turn.append(moveButton(path, first));
      for (const variation of variations) {
        const attributes = { class: "variation", role: "group", "aria-label": t.analyse.variation };
        parts.push(h("div", attributes, ...drawLine(variation, before, first)));
        turn = null;
      }
      before = path;
    }
    return parts;
  }

  const drawMoves = onChange(([main, first]: [Branch[], Player]) => {
    buttons.clear();
    const start = h("div", "turn", moveButton([], first));
    fill(root, start, ...drawLine(main, [], first));
  });

  /** Scrolls the tree alone: whatever holds it stays where the player has put it. */
  function reveal(): void {
    if (!current) return;
    const { offsetTop: top, offsetHeight: height } = current;
    // By whole rows, with one to spare on each side where there is room.
    const rows = Math.max(1, Math.floor(root.clientHeight / height));
    const spare = rows > 2 ? 1 : 0;
    const least = top - (rows - 1 - spare) * height;
    root.scrollTop = Math.min(Math.max(root.scrollTop, least), top - spare * height);
  }
  new ResizeObserver(reveal).observe(root);

  const draw = onChange(([{ main, first, path }, signs]: [TreeView, string[]]) => {
    const hadFocus = root.contains(document.activeElement);
    drawMoves([main, first]);
    const moves = main.map(({ move }) => move);
    for (const [index, sign] of signs.entries()) {
      const label = buttons.get(String(moves.slice(0, index + 1)))?.firstElementChild;
      if (label) set(label, { "data-sign": sign || null });
    }
    if (current) set(current, { "aria-current": null, tabindex: -1 });
    current = buttons.get(String(path));
    if (current) set(current, { "aria-current": "step", tabindex: 0 });
    if (hadFocus) current?.focus({ preventScroll: true });
    // Not now, which would lay out a page that is half drawn.
    requestAnimationFrame(reveal);
  });

  /** `signs` annotate the main line's moves, as "??" does a blunder. */
  return { root, update: (tree: TreeView, signs: string[] = []) => draw([tree, signs]) };
}
