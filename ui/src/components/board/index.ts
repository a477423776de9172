// The one board that serves every screen.

import "./board.css";
import { onCue } from "../../cues";
import { drawing, fill, h, idOf, onChange, set, styled } from "../../dom";
import { paintFirst } from "../../painting";
import type { BoardView, Cue, Move, Slot, Target } from "../../protocol";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { arrow } from "./arrow";
import { earlyMark } from "./early-mark";
import { onceStatesAreTold } from "./focus";
import { centreOf, indexOf, SLOTS, slotsOf } from "./geometry";
import { type HelpKind, handleKey } from "./keys";
import { miniBoard } from "./mini-board";
import { pulse, travel } from "./motion";
import { cellOf, followPointer } from "./pointer";
import type { Scene } from "./scene";
import type { CellValue } from "./value";

/** A move that the player is considering. */
export interface Preview {
  sends: Target;
  /** With "Confirm moves": the next tap on that cell plays it. */
  armed: boolean;
}

/** What the player asks for. The board itself sends nothing to the core. */
export interface BoardActions {
  /** `fingerprint` is that of the position on which the move was chosen, and `at` is when. */
  onMove(move: Move, fingerprint: number, at: number): void;
  onHelp?(kind: HelpKind): void;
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
/** With one of these the core has answered a move, even if the position is as it was. */
const ANSWERS: Cue["kind"][] = ["placed", "refused", "wrong"];

/** A bar from the first of three boards through the last. */
function stroke([first = 1, , last = 1]: Slot[]): HTMLElement {
  const [[x, y], [toX, toY]] = [centreOf(`${first}-5`), centreOf(`${last}-5`)];
  const [length, angle] = [Math.hypot(toX - x, toY - y), Math.atan2(toY - y, toX - x)];
  return styled(h("i"), { across: x, down: y, length, angle });
}

export function board(options: BoardOptions) {
  const { onMove, onHelp, onPreview, shared, onIdleTap, editing = false } = options;
  const minis = SLOTS.map((slot) => miniBoard(slot, editing));
  const cells = minis.flatMap((mini) => mini.cells);
  const winningLine = h("div", "winning-line");
  const why = h("div", "why");
  const early = earlyMark();
  const instructions = h("span", { hidden: true }, (editing ? t.editor : t.board).instructions);
  const root = h(
    "div",
    {
      class: "board",
      // Not an application: Orca is silent at whatever takes the focus from one.
      role: "group",
      "aria-label": t.board.name,
      "aria-describedby": idOf(instructions),
    },
    ...minis.map((mini) => mini.root),
    ...early.roots,
    winningLine,
    why,
    instructions,
  );

  let scene: Scene | null = null;
  let pointed: Move | null = null;
  let armed: Move | null = null;
  /** A tap that came while a mark was pending, and so was meant for the position after it. */
  let queued: { move: Move; at: number } | null = null;
  let movedAt = Number.NEGATIVE_INFINITY;

  const buttonOf = (move: Move) => cells[indexOf(move)]?.button;

  function keyboardCell(): Move | null {
    const focused = document.activeElement;
    const isSeen = focused?.matches(":root:not([data-pointing]) :focus-visible");
    return (isSeen && root.contains(focused) && cellOf(focused)) || null;
  }

  function draw(): void {
    // The rest of a move waits for the core.
    if (!scene || scene.pending) return;
    early.hide();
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
    if (scene.pending) {
      queued = { move, at };
    } else if (scene.sends.has(move)) {
      movedAt = at;
      if (scene.view.choices.some((it) => it.move === move && it.isHeld)) arm(null);
      else markAhead(scene, move);
      onMove(move, scene.view.fingerprint, at);
    } else {
      arm(null);
      if (onIdleTap && scene.sends.size === 0) onIdleTap();
      // The refusal says why it cannot be played.
      else onMove(move, scene.view.fingerprint, at);
    }
  }

  /** The core has listed the move as legal, so its mark need not wait for the save. */
  function markAhead(now: Scene, move: Move): void {
    armed = null;
    now.pending = move;
    early.show(now.view.toMove, move);
    paintFirst();
  }

  /** Shows the rule that a tap has broken: the last move's cell names the board to play in. */
  function showWhy({ lastMove, target: { forced, boards } }: BoardView): void {
    pulse(boards.flatMap((board) => minis[board - 1]?.root ?? []));
    if (!lastMove || !forced || slotsOf(lastMove)[0] === forced) return;
    const pointer = arrow(centreOf(lastMove), centreOf(`${forced}-5`));
    fill(why, drawing("", "0 0 100 100", pointer));
  }

  followPointer(root, {
    press: play,
    ignoresTouch: (at) => shared === true && at - movedAt < SETTLE_MS,
    point(move) {
      if (move === pointed && (move || !scene?.previewed)) return;
      pointed = move;
      draw();
    },
    tap(move, at) {
      const choice = scene?.view.choices.find((it) => it.move === move);
      if (move && (choice?.tap !== "preview" || move === armed)) play(move, at);
      else arm(move);
    },
  });

  root.addEventListener("keydown", (event) => {
    if (!scene) return;
    const { view, pending, sends, tabStop } = scene;
    const target = (pending && sends.get(pending)) || view.target;
    const to = handleKey(event, tabStop, { ...view, target }, onHelp);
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
    if (!scene) return;
    const { view } = scene;
    if (scene.pending && ANSWERS.includes(cue.kind)) {
      scene.pending = queued = null;
      draw();
    }
    if (cue.kind === "placed" && cue.move === view.lastMove && view.target.forced) {
      const outline = minis[view.target.forced - 1]?.outline;
      if (outline) travel(outline, cue.move, view.target.forced);
    } else if (cue.kind === "refused" && cue.reason.kind === "illegal") {
      if (cue.reason.why.kind !== "cellTaken") showWhy(view);
    }
  });

  const drawLine = onChange((line: Slot[]) => {
    set(root, { "data-decided": line.length > 0 });
    fill(winningLine, line.length > 0 && stroke(line));
  });

  /** `advised` is whom the suggestion is for: in a review, the side that has just moved. */
  function update(view: BoardView, advised = view.toMove): void {
    const before = scene;
    const sends = new Map(view.choices.map(({ move, sends }) => [move, sends]));
    const moved = view.fingerprint !== before?.view.fingerprint;
    if (moved || sends.size === 0) armed = null;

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
    const values = before && !moved ? before.values : new Map();
    // A frame that was on its way as the move was made says nothing about it.
    const pending = before?.pending && !moved && sends.has(before.pending) ? before.pending : null;
    scene = { view, advised, sends, values, tabStop, pending, previewed: null, examined: null };

    const { line, boards } = view.grid;
    set(winningLine, { "data-side": line[0] && boards[line[0] - 1] });
    drawLine(line);
    if (moved) why.firstChild?.remove();
    draw();
    if (keyboardCell()) focus();
    if (pending || !queued) return;
    const { move, at } = queued;
    queued = null;
    // After this frame's cues, which are about the move before.
    if (moved && move !== view.lastMove) queueMicrotask(() => play(move, at));
  }

  /** Puts values on the cells of the position that is showing. */
  function showValues(values: Map<Move, CellValue>, isFinal: boolean): void {
    if (!scene) return;
    // A screen reader would say the focused cell again at each change of its name.
    const focused = cellOf(document.activeElement);
    const value = focused && !isFinal && values.get(focused);
    const spoken = focused && scene.values.get(focused)?.spoken;
    scene.values = value ? new Map(values).set(focused, { ...value, spoken }) : values;
    draw();
  }

  /** Numbers the boards that a sentence names. A lit or forced board always wears its number. */
  function showNumbers(boards: Slot[]): void {
    for (const slot of SLOTS)
      minis[slot - 1]?.root.toggleAttribute("data-named", boards.includes(slot));
  }

  function focus(): void {
    onceStatesAreTold(() => scene && buttonOf(scene.tabStop)?.focus({ preventScroll: true }));
  }

  return { root, update, showValues, showNumbers, focus };
}

export type Board = ReturnType<typeof board>;
