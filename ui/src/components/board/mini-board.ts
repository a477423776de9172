// One of the nine boards, with its nine buttons.

import { drawing, h, set, svg } from "../../dom";
import type { BoardView, Move, Player, Slot, Target } from "../../protocol";
import { describeBoard, rivalOf } from "../../words/phrases";
import { GRID_LINES, mark, setMark } from "../mark";
import { indexOf, SLOTS } from "./geometry";
import { cellLabel } from "./labels";
import { type CellValue, valueAttributes } from "./value";

/** What the board draws: the view, and where the player is pointing. */
export interface Scene {
  view: BoardView;
  /** Whom the suggested move is for. */
  advised: Player;
  /** Where each playable cell sends the opponent. */
  sends: Map<Move, Target>;
  values: Map<Move, CellValue> | null;
  previewed: Move | null;
  /** The board that is pointed at or in focus. If it is closed, it shows its small marks. */
  examined: Slot | null;
  /** The one cell that Tab reaches. */
  tabStop: Move;
}

/** While `editing`, any cell can be pressed. */
export function miniBoard(board: Slot, editing: boolean) {
  const cells = SLOTS.map((cell) => {
    const move: Move = `${board}-${cell}`;
    const sign = mark();
    return { move, sign, button: h("button", { type: "button", "data-move": move }, sign) };
  });
  const claim = mark();
  const [outline, destination] = [h("span", "outline"), h("span", "destination")];
  const root = h(
    "div",
    { class: "mini", role: "group" },
    drawing("lines", "0 0 100 100", svg("path", { d: GRID_LINES })),
    ...cells.map((cell) => cell.button),
    claim,
    outline,
    destination,
    h("span", { class: "number", "aria-hidden": "true" }, String(board)),
  );

  function draw({ view, advised, sends, values, previewed, examined, tabStop }: Scene): void {
    const owner = view.grid.boards[board - 1] ?? null;
    setMark(claim, owner);
    // On the whole board, a side's colours would restyle every cell at every move.
    set(outline, { "data-side": view.toMove });
    set(destination, { "data-side": rivalOf(view.toMove) });
    set(root, {
      "aria-label": describeBoard(board, owner),
      "data-side": owner,
      "data-playable": view.target.boards.includes(board),
      "data-destination": previewed !== null && sends.get(previewed)?.boards.includes(board),
      "data-lit": view.highlight.boards.includes(board),
      "data-revealed": owner !== null && (editing || board === examined),
      "data-in-line": view.grid.line.includes(board),
    });
    for (const { move, sign, button } of cells) {
      const marked = view.grid.marks[indexOf(move)];
      const suggested = move === view.suggestion;
      const mover = suggested ? advised : view.toMove;
      const ghost = suggested || move === previewed ? mover : null;
      const value = values?.get(move);
      setMark(sign, marked ?? ghost);
      if (values) set(button, valueAttributes(value));
      set(button, {
        "aria-label": cellLabel(view, move, mover, sends.get(move), value),
        "aria-disabled": !editing && !sends.has(move) && "true",
        tabindex: move === tabStop ? 0 : -1,
        "data-mark": marked,
        "data-side": marked,
        "data-ghost": !marked && ghost !== null,
        "data-last": move === view.lastMove,
        "data-lit": view.highlight.cells.includes(move),
        "data-suggested": suggested,
      });
    }
  }

  /** Draws this one mark as the last move, and leaves all else for the next `draw`. */
  function place(played: Move, side: Player): void {
    for (const { move, sign, button } of cells) {
      set(button, { "data-last": move === played });
      if (move !== played) continue;
      setMark(sign, side);
      set(button, {
        "data-side": side,
        "data-ghost": false,
        "data-suggested": false,
        "data-value": null,
      });
    }
  }

  return { root, outline, draw, place };
}
