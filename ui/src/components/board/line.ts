// A line of play, laid over a board: numbered marks, joined by arrows.

import "./line.css";
import { drawing, h, set, styled, svg } from "../../dom";
import type { Move, Ply } from "../../protocol";
import { mark } from "../mark";
import { arrow } from "./arrow";
import { centreOf, indexOf, SLOTS, slotsOf } from "./geometry";

/** Every three in a row, as a keypad's digits. */
const ROWS = ["123", "456", "789", "147", "258", "369", "159", "357"];

/** A stroke through the three in a row that a move has made. */
function strike({ move, player, grid }: Ply): SVGElement | undefined {
  const [board] = slotsOf(move);
  const row = ROWS.map((cells) => [...cells].map((cell): Move => `${board}-${Number(cell)}`)).find(
    (cells) => cells.every((cell) => grid.marks[indexOf(cell)] === player),
  );
  return row && svg("polyline", { class: "strike", points: row.map(centreOf).join(" ") });
}

const wins = ({ closes, player }: Ply) => closes === player;

/** The number that a move wears, on the board and wherever the line is written out. */
export function stepNumber({ player }: Ply, index: number): HTMLElement {
  return h("b", { class: "step-number", "data-side": player }, String(index + 1));
}

/** `isToCome`: the board beneath does not show what this move brings about. */
function step(ply: Ply, index: number, earlier: Ply | undefined, isToCome: boolean): HTMLElement {
  const [x, y] = centreOf(ply.move);
  const strokes = [
    isToCome && wins(ply) && strike(ply),
    earlier && arrow(centreOf(earlier.move), [x, y], earlier.freeMove),
  ];
  const tile = h("div", "step-tile", mark(ply.player), stepNumber(ply, index));
  return h(
    "div",
    { "data-side": ply.player, "data-step": ply.move },
    drawing("strokes", "0 0 100 100", ...strokes),
    styled(tile, { across: x, down: y }),
  );
}

/**
 * Gives a function that draws lines on `board`. They are for the eye alone, so each must also be
 * given in words.
 */
export function lineOn(board: HTMLElement) {
  const root = h("div", { class: "line", "aria-hidden": "true" });
  const minis = board.querySelectorAll(".mini");
  let drawn: string[] = [];
  board.append(root);

  /** Boards that the line wins, and those that win it the match, take the winner's colour. */
  function claim(toCome: Ply[]): void {
    for (const slot of SLOTS) {
      const taking = toCome.find(
        (ply) => wins(ply) && [slotsOf(ply.move)[0], ...ply.grid.line].includes(slot),
      );
      set(minis.item(slot - 1), { "data-claimed": taking?.player });
    }
  }

  /** A step would lie on a board's large mark or its flags and, in the first cell, on a board's number. */
  function makeRoom(plies: Ply[]): void {
    for (const slot of SLOTS) {
      set(minis.item(slot - 1), {
        "data-stepped": plies.some(({ move }) => slotsOf(move)[0] === slot),
        "data-covered": plies.some(({ move }) => move === `${slot}-1`),
      });
    }
  }

  /** The board shows what the first `played` of these moves have brought about already. */
  return (plies: Ply[], played = 0): void => {
    // A line that grows keeps its earlier steps, so that only the new one is seen to arrive.
    const keys = plies.map(({ move, grid }, index) => `${move}${grid.marks}${index < played}`);
    let kept = 0;
    while (kept < keys.length && keys[kept] === drawn[kept]) kept++;
    while (root.children.length > kept) root.lastChild?.remove();
    for (const [index, ply] of [...plies.entries()].slice(kept)) {
      const element = step(ply, index, plies[index - 1], index >= played);
      root.append(styled(element, { order: index - kept }));
    }
    drawn = keys;
    claim(plies.slice(played));
    makeRoom(plies);
    const first = plies[0] && board.querySelector(`[data-move="${plies[0].move}"]`);
    set(root, { "data-advised": first?.hasAttribute("data-suggested") });
  };
}
