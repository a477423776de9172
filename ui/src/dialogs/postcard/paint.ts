// The picture of a finished match, in the colours of the theme that is showing.

import { columnOf, indexOf, rowOf, SLOTS } from "../../components/board/geometry";
import { GRID_LINES, STROKES } from "../../components/mark";
import { h } from "../../dom";
import type { BoardView, Grid, Move, Outcome, Slot } from "../../protocol";

/** Upright at 4 to 5, which chats and feeds show whole. */
const [WIDTH, HEIGHT] = [1080, 1350];
const [MARGIN, BOARD_TOP] = [72, 280];
/** From one board's corner to the next, where a board is 100 wide. */
const STEP = 106;

type Pen = CanvasRenderingContext2D;

const style = () => getComputedStyle(document.documentElement);
const colour = (token: string) => style().getPropertyValue(`--${token}`);
const inkOf = (side: Outcome) => (side === "draw" ? "soft-ink" : side);

function stroke(pen: Pen, path: string, token: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour(token), lineWidth: width, lineCap: "round" });
  pen.stroke(new Path2D(path));
}

function tile(pen: Pen, token: string, inset = 0, radius = 11): void {
  pen.fillStyle = colour(token);
  pen.beginPath();
  pen.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
  pen.fill();
}

/** Draws in a box of 100 by 100, which is put at (x, y) and scaled. */
function within(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  draw();
  pen.restore();
}

function cells(pen: Pen, { marks }: Grid, board: Slot, lastMove: Move | null): void {
  stroke(pen, GRID_LINES, "line", 1.1);
  for (const cell of SLOTS) {
    const move: Move = `${board}-${cell}`;
    const side = marks[indexOf(move)];
    if (!side) continue;
    within(pen, (columnOf(cell) * 100) / 3, (rowOf(cell) * 100) / 3, 1 / 3, () => {
      if (move === lastMove) tile(pen, side, 8, 24);
      stroke(pen, STROKES[side], move === lastMove ? "raised" : side, 10);
    });
  }
}

function boards(pen: Pen, { grid, lastMove }: BoardView, outcome: Outcome): void {
  const centres = grid.line.map((it) => `${columnOf(it) * STEP + 50} ${rowOf(it) * STEP + 50}`);
  const draw = (board: Slot) =>
    within(pen, columnOf(board) * STEP, rowOf(board) * STEP, 1, () => {
      const owner = grid.boards[board - 1];
      const hasWon = grid.line.includes(board);
      if (grid.line.length > 0 && !hasWon) pen.globalAlpha = 0.72;
      tile(pen, !owner || owner === "draw" ? "tile" : hasWon ? owner : `${owner}-tint`);
      if (owner) stroke(pen, STROKES[owner], hasWon ? "raised" : inkOf(owner), 9.5);
      else cells(pen, grid, board, lastMove);
    });
  SLOTS.filter((board) => !grid.line.includes(board)).forEach(draw);
  // It passes under the three boards, and so shows only where it joins them.
  if (centres.length > 0) stroke(pen, `M${centres.join("L")}`, inkOf(outcome), 25);
  grid.line.forEach(draw);
}

/** One centred line, made smaller if it would not fit. */
function write(pen: Pen, text: string, y: number, size: number, weight: number, token: string) {
  const font = (px: number) => `${weight} ${px}px ${style().fontFamily}`;
  pen.font = font(size);
  const fit = Math.min(1, (WIDTH - 2 * MARGIN) / pen.measureText(text).width);
  Object.assign(pen, { font: font(size * fit), fillStyle: colour(token), textAlign: "center" });
  pen.fillText(text, WIDTH / 2, y);
}

export function paint(
  board: BoardView,
  outcome: Outcome,
  { title, detail }: { title: string; detail: string },
): HTMLCanvasElement {
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = colour("page");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  write(pen, title, 160, 112, 750, outcome === "draw" ? "ink" : outcome);
  write(pen, detail, 228, 40, 500, "soft-ink");
  const scale = (WIDTH - 2 * MARGIN) / (2 * STEP + 100);
  within(pen, MARGIN, BOARD_TOP, scale, () => boards(pen, board, outcome));
  write(pen, document.title, 1297, 40, 700, "ink");
  return canvas;
}
