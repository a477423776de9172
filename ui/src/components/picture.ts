// Still pictures of a game: thumbnails, diagrams and the logo.

import "./picture.css";
import { drawing, styled, svg } from "../dom";
import type { Grid, Move, Outcome, Player, Slot } from "../protocol";
import { columnOf, indexOf, rowOf, SLOTS, slotsOf, strikeThrough } from "./board/geometry";
import { GRID_LINES, STROKES } from "./mark";

/** What a diagram points out, in the board's own language. */
interface Emphasis {
  playable?: Slot[];
  destination?: Slot[];
  lastMove?: Move;
  lit?: Move[];
}

/** From one board's corner to the next, where a board is 100 wide. */
const STEP = 107;

const square = (name: string, inset = 0) =>
  svg("rect", {
    class: name,
    x: inset,
    y: inset,
    width: 100 - 2 * inset,
    height: 100 - 2 * inset,
    rx: 13 + inset,
  });

const stroke = (side: Outcome, d = STROKES[side]) =>
  svg("path", { class: "mark", "data-side": side, d });

/** In a space where a cell is 100 wide. */
function cornerOf(move: Move): string {
  const [board, cell] = slotsOf(move);
  return [columnOf, rowOf].map((of) => 3 * STEP * of(board) + 100 * of(cell)).join(" ");
}

/** What the open boards hold. A side's marks are one path, since History shows a page of games. */
function cells({ marks, boards }: Grid, { lastMove, lit = [] }: Emphasis): Element {
  const shown = SLOTS.filter((board) => !boards[board - 1]).flatMap((board) =>
    SLOTS.map((cell): Move => `${board}-${cell}`),
  );
  const on = (move: Move, ...shapes: Element[]) =>
    svg(
      "g",
      { transform: `translate(${cornerOf(move)})`, "data-side": marks[indexOf(move)] },
      ...shapes,
    );
  const marksOf = (side: Player) => {
    const own = shown.filter((move) => marks[indexOf(move)] === side);
    return stroke(side, own.map((move) => `M${cornerOf(move)}${STROKES[side]}`).join(""));
  };
  const mover = lastMove && shown.includes(lastMove) && marks[indexOf(lastMove)];
  return svg(
    "g",
    { transform: `scale(${1 / 3})` },
    ...lit.filter((move) => shown.includes(move)).map((move) => on(move, square("lit", 7))),
    marksOf("x"),
    marksOf("o"),
    mover && on(lastMove, square("last", 7), stroke(mover)),
  );
}

/** It passes under the three winning boards, and so shows only between them. */
function join({ line, boards }: Grid): Element | false {
  if (!line[0]) return false;
  const points = strikeThrough(line, 100, STEP);
  return svg("polyline", { class: "join", "data-side": boards[line[0] - 1], points });
}

export function picture(grid: Grid, emphasis: Emphasis = {}): SVGSVGElement {
  const boards = SLOTS.map((board) => {
    const owner = grid.boards[board - 1];
    const playable = emphasis.playable?.includes(board) ?? false;
    const content = owner
      ? [square("closed"), stroke(owner)]
      : [square(playable ? "playable" : "open"), svg("path", { class: "lines", d: GRID_LINES })];
    const facts = { "data-side": owner, "data-in-line": grid.line.includes(board) };
    const tile = svg("g", { class: "picture-tile", ...facts }, ...content);
    const dashed = emphasis.destination?.includes(board) ?? false;
    const transform = `translate(${columnOf(board) * STEP} ${rowOf(board) * STEP})`;
    return svg("g", { transform }, styled(tile, { order: board }), dashed && square("destination"));
  });
  const mover = emphasis.lastMove && grid.marks[indexOf(emphasis.lastMove)];
  const element = drawing("picture", "-3 -3 320 320", join(grid), ...boards, cells(grid, emphasis));
  element.dataset.side = mover === "x" ? "o" : "x";
  return element;
}

/** A grid from a sketch: each side's moves, and a letter for each board, `=` for a drawn one. */
export function sketch(boards: string, x: Move[] = [], o: Move[] = [], line: Slot[] = []): Grid {
  const owners: Record<string, Outcome> = { x: "x", o: "o", "=": "draw" };
  const marks: Grid["marks"] = Array(81).fill(null);
  for (const move of x) marks[indexOf(move)] = "x";
  for (const move of o) marks[indexOf(move)] = "o";
  return {
    needed: { x: [], o: [] },
    marks,
    line,
    boards: [...boards].map((it) => owners[it] ?? null) as Grid["boards"],
  };
}

export function logo(): SVGSVGElement {
  const element = picture(sketch("x.o.x.o.x"));
  element.classList.add("logo");
  return element;
}
