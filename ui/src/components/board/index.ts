// The one board that serves every screen.

import "./board.css";
import { onCue } from "../../cues";
import { drawing, h, idOf, set, svg } from "../../dom";
import { awaitMark } from "../../mark-first";
import type { BoardView, Move, Slot, Target } from "../../protocol";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { SLOTS, slotsOf, strikeThrough } from "./geometry";
import { type HelpKind, handleKey } from "./keys";
import { miniBoard, type Scene } from "./mini-board";
import { pulse, travel } from "./motion";
import { cellOf, followPointer } from "./pointer";
import type { CellValue } from "./value";

/** A move that the player is considering. */
export interface Preview {
  sends: Target;
  /** With "Confirm moves": the next tap on that cell plays it. */
  armed: boolean;
}

/** What the player asks for. The board itself sends nothing to the core. */
export interface BoardActions {
  /** `turn` is that of the position on which the move was chosen. */
  onMove(move: Move, turn: number): void;
  onHelp(kind: HelpKind): void;
}

interface BoardOptions extends BoardActions {
  onPreview?(preview: Preview | null): void;
  /** Two people share the board, so a second quick touch would play for the other one. */
  shared?: boolean;
  /** Takes a tap while no cell can be played, which would otherwise be refused. */
  onIdleTap?(): void;
  /** Marks are being arranged, not played: every cell can be pressed, and none is hidden. */
  editing?: boolean;
}

const SETTLE_MS = 250;

export function board(options: BoardOptions) {
  const { onMove, onHelp, onPreview, shared, onIdleTap, editing = false } = options;
  const minis = SLOTS.map((slot) => miniBoard(slot, editing));
  const join = svg("polyline", { class: "ink", pathLength: 1 });
  const winningLine = drawing("winning-line", "0 0 300 300", join);
  const instructions = h("span", { hidden: true }, (editing ? t.editor : t.board).instructions);
  const root = h(
    "div",
    {
      class: "board",
      // Screen readers keep the arrow keys for themselves anywhere else.
      role: "application",
      "aria-label": t.board.name,
      "aria-describedby": idOf(instructions),
    },
    ...minis.map((mini) => mini.root),
    winningLine,
    instructions,
  );

  let scene: Scene | null = null;
  /** A mark is showing that the scene does not have yet. */
  let outdated = false;
  let confirming = false;
  let pointed: Move | null = null;
  let armed: Move | null = null;
  let movedAt = Number.NEGATIVE_INFINITY;

  const buttonOf = (move: Move) => root.querySelector<HTMLElement>(`[data-move="${move}"]`);
  const keyboardCell = () =>
    cellOf(root.querySelector(":root:not([data-pointing]) :focus-visible")) ?? null;

  function draw(): void {
    if (!scene || outdated) return;
    const { sends } = scene;
    const considered = pointed ?? armed ?? keyboardCell();
    const target = considered && sends.get(considered);
    scene.previewed = target ? considered : null;
    // The pointer is still on a move that has just won its board, and must not hide that.
    scene.examined =
      considered && considered !== scene.view.lastMove ? slotsOf(considered)[0] : null;
    repeating(root, armed !== null);
    for (const mini of minis) mini.draw(scene);
    onPreview?.(target ? { sends: target, armed: considered === armed } : null);
  }

  function arm(move: Move | null): void {
    if (move === armed) return;
    armed = move;
    draw();
  }

  function play(move: Move, at: number): void {
    if (!scene) return;
    arm(null);
    if (onIdleTap && scene.sends.size === 0) {
      onIdleTap();
      return;
    }
    if (scene.sends.has(move)) movedAt = at;
    awaitMark(move, (side) => {
      outdated = true;
      for (const mini of minis) mini.place(move, side);
    });
    // Even a cell that cannot be played: the refusal says why.
    onMove(move, scene.view.turn);
  }

  followPointer(root, {
    press: play,
    ignoresTouch: (at) => shared === true && at - movedAt < SETTLE_MS,
    point(move) {
      if (move === pointed) return;
      pointed = move;
      draw();
    },
    tap(move, at) {
      if (move && (!confirming || move === armed || !scene?.sends.has(move))) play(move, at);
      else arm(move);
    },
  });

  root.addEventListener("keydown", (event) => {
    const to = scene && handleKey(event, scene.tabStop, scene.view, onHelp);
    if (!to) return;
    pointed = armed = null;
    buttonOf(to)?.focus();
    draw();
  });
  root.addEventListener("focusin", ({ target }) => {
    if (scene) scene.tabStop = cellOf(target) ?? scene.tabStop;
    draw();
  });
  root.addEventListener("focusout", () => {
    // With large text, the preview's going would move a button from under the press that is on it.
    if (root.closest("[data-pointing]")) addEventListener("click", draw, { once: true });
    else draw();
  });

  onCue(root, (cue) => {
    const { forced, boards = [] } = scene?.view.target ?? {};
    if (cue.kind === "placed" && cue.move === scene?.view.lastMove && forced) {
      const [outline, from] = [minis[forced - 1]?.outline, buttonOf(cue.move)];
      if (outline && from) travel(outline, from);
    } else if (cue.kind === "refused" && cue.reason.kind === "illegal") {
      pulse(boards.flatMap((board) => minis[board - 1]?.root ?? []));
    }
  });

  /** `advised` is whom the suggestion is for: in a review, the side that has just moved. */
  function update(view: BoardView, confirmMoves: boolean, advised = view.toMove): void {
    const before = scene;
    const sends = new Map(view.choices.map(({ move, sends }) => [move, sends]));
    const moved = view.turn !== before?.view.turn;
    if (moved || sends.size === 0) armed = null;
    confirming = confirmMoves;

    // The tab stop follows the play, so that a keyboard never has far to go.
    let tabStop = before?.tabStop ?? "5-5";
    if ((moved || before?.sends.size === 0) && !sends.has(tabStop)) {
      tabStop = view.choices[0]?.move ?? tabStop;
    }
    const { suggestion } = view;
    if (suggestion && suggestion !== before?.view.suggestion && sends.has(suggestion)) {
      tabStop = suggestion;
      // Or the request to tap again would hide the hint's reason.
      armed = null;
    }
    // An empty map wipes the last position's values; a board that has had none skips them.
    const values = before?.values && moved ? new Map() : (before?.values ?? null);
    scene = { view, advised, sends, values, tabStop, previewed: null, examined: null };
    outdated = false;

    const { line } = view.grid;
    const points = line.length > 0 && strikeThrough(line, 100, 100);
    set(root, { "data-decided": line.length > 0 });
    set(join, { points, "data-side": line[0] && view.grid.boards[line[0] - 1] });
    draw();
    if (keyboardCell()) focus();
  }

  /** Puts values on the cells of the position that is showing. */
  function showValues(values: Map<Move, CellValue>, isFinal: boolean): void {
    if (!scene) return;
    // A screen reader would say the focused cell again at each change of its name.
    const focused = cellOf(document.activeElement);
    const value = focused && !isFinal && values.get(focused);
    const spoken = focused && scene.values?.get(focused)?.spoken;
    scene.values = value ? new Map(values).set(focused, { ...value, spoken }) : values;
    draw();
  }

  /** Numbers the boards that a sentence names. A lit board always wears its number. */
  function showNumbers(boards: Slot[]): void {
    for (const slot of SLOTS)
      minis[slot - 1]?.root.toggleAttribute("data-named", boards.includes(slot));
  }

  function focus(): void {
    if (scene) buttonOf(scene.tabStop)?.focus({ preventScroll: true });
  }

  return { root, update, showValues, showNumbers, focus };
}

export type Board = ReturnType<typeof board>;
