// Still pictures of a game: thumbnails, diagrams and the logo. Shapes that look alike are one path,
// since History shows a page of games.

import "./picture.css";
import { type Child, drawing, svg } from "../dom";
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
const VIEW_BOX = "-3 -3 320 320";

const corner = (turn: string) => `a13 13 0 0 1 ${turn}`;
const TILE = `m13 0h74${corner("13 13")}v74${corner("-13 13")}h-74${corner("-13-13")}v-74${corner("13-13")}z`;

const square = (name: string) =>
  svg("rect", { class: name, x: 7, y: 7, width: 86, height: 86, rx: 20 });

const stroke = (side: Outcome, d = STROKES[side]) =>
  svg("path", { class: "mark", "data-side": side, d });

/** One shape on each of these boards, as a single path. */
function onEach(boards: Slot[], name: string, shape: string, side?: Outcome): Element | false {
  const d = boards.map((it) => `M${columnOf(it) * STEP} ${rowOf(it) * STEP}${shape}`).join("");
  return d !== "" && svg("path", { class: name, "data-side": side, d });
}

function tiles(boards: Slot[], grid: Grid, playable: Slot[] = []): Child[] {
  const ownedBy = (side: Outcome | null) => boards.filter((it) => grid.boards[it - 1] === side);
  const open = ownedBy(null);
  const closed = (["x", "o", "draw"] as const).flatMap((side) => {
    const inLine = ownedBy(side).filter((it) => grid.line.includes(it));
    return [
      onEach(ownedBy(side), "closed", TILE, side),
      onEach(ownedBy(side), "mark", STROKES[side], side),
      onEach(inLine, "in-line", TILE, side),
      onEach(inLine, "mark", STROKES[side], side),
    ];
  });
  return [
    onEach(open, "open", TILE),
    onEach(
      open.filter((it) => playable.includes(it)),
      "playable",
      TILE,
    ),
    onEach(open, "lines", GRID_LINES),
    ...closed,
  ];
}

/** In a space where a cell is 100 wide. */
function cornerOf(move: Move): string {
  const [board, cell] = slotsOf(move);
  return [columnOf, rowOf].map((of) => 3 * STEP * of(board) + 100 * of(cell)).join(" ");
}

/** What the open boards hold. */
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
    ...lit.filter((move) => shown.includes(move)).map((move) => on(move, square("lit"))),
    marksOf("x"),
    marksOf("o"),
    mover && on(lastMove, square("last"), stroke(mover)),
  );
}

/** It passes under the three winning boards, and so shows only between them. */
function join({ line, boards }: Grid): Element | false {
  if (!line[0]) return false;
  const points = strikeThrough(line, 100, STEP);
  return svg("polyline", { class: "join", "data-side": boards[line[0] - 1], points });
}

export function picture(grid: Grid, emphasis: Emphasis = {}): SVGSVGElement {
  const mover = emphasis.lastMove && grid.marks[indexOf(emphasis.lastMove)];
  const element = drawing(
    "picture",
    VIEW_BOX,
    join(grid),
    ...tiles(SLOTS, grid, emphasis.playable),
    onEach(emphasis.destination ?? [], "destination", TILE),
    cells(grid, emphasis),
  );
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
  return drawing("picture logo", VIEW_BOX, ...tiles(SLOTS, sketch("x.o.x.o.x")));
}
