// Keeps the screen on while a turn is being played.

import type { ScreenView } from "./protocol";
import { shell } from "./shell";

/** With no clock running, a match in which nothing has happened for this long has been left. */
const IDLE_MS = 5 * 60_000;

let timer: number | undefined;

function isTurn(screen: ScreenView): boolean {
  if (screen.kind === "link") {
    // A live match is offline while the screen sleeps.
    return screen.live ? screen.status.kind !== "over" : screen.stage === "yourMove";
  }
  return screen.kind === "match" && !["paused", "over"].includes(screen.status.kind);
}

export function stayAwakeFor(screen: ScreenView): void {
  const isOn = isTurn(screen);
  const isTimed = screen.kind === "match" && Boolean(screen.clocks?.running);
  shell.keepAwake(isOn);
  clearTimeout(timer);
  if (isOn && !isTimed) timer = setTimeout(() => shell.keepAwake(false), IDLE_MS);
}
