// The keys that work while the board has the focus. Enter and Space are the buttons' own.

import { hasModifier } from "../../keyboard";
import type { BoardView, Move } from "../../protocol";
import { announce } from "../announcer";
import { slotsOf, stepFrom } from "./geometry";
import { readBigBoard, readLastMove } from "./labels";

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export type HelpKind = "hint" | "undo";
type AskFor = ((help: HelpKind) => void) | undefined;

const COMMANDS: Record<string, (view: BoardView, askFor: AskFor) => void> = {
  l: (view) => announce(readLastMove(view)),
  b: (view) => announce(readBigBoard(view)),
  h: (_, askFor) => askFor?.("hint"),
  u: (_, askFor) => askFor?.("undo"),
};

/** Acts on a key pressed on the cell `from`, and returns the cell to move to, if any. */
export function handleKey(
  event: KeyboardEvent,
  from: Move,
  view: BoardView,
  askFor: AskFor,
): Move | undefined {
  if (hasModifier(event)) return;
  const arrow = ARROWS[event.key];
  const command = COMMANDS[event.key.toLowerCase()];
  // By position, since Shift changes what a digit key types.
  const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]);
  // A held Enter would play on, for both sides.
  if (arrow || command || digit || (event.repeat && event.key === "Enter")) event.preventDefault();

  if (arrow) return stepFrom(from, ...arrow);
  if (digit) {
    const [board, cell] = slotsOf(from);
    // Some layouts need Shift to type a digit, so there its meaning is turned round.
    const typesDigit = event.key === String(digit);
    return typesDigit ? `${view.target.forced ?? board}-${digit}` : `${digit}-${cell}`;
  }
  if (!event.repeat) command?.(view, askFor);
}
