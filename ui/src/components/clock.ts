// One player's clock. The core keeps the time; between its frames, this only counts down.

import "./clock.css";
import { h, set, setText } from "../dom";
import { t } from "../words";
import { icon } from "./icon";

/** In milliseconds, as of the frame that brought it. */
export interface Time {
  left: number;
  /** At or under this, it is low. */
  low: number;
  running: boolean;
}

export function clock() {
  const digits = h("span");
  // A timer is read when asked for, and never announces itself.
  const root = h(
    "p",
    { class: "clock", role: "timer" },
    h("span", "unseen", `${t.match.timeLeft} `),
    icon("warning"),
    digits,
  );
  let timer: number | undefined;

  function update({ left, low, running }: Time): void {
    const since = performance.now();
    function draw(): void {
      const now = Math.max(0, running ? left - (performance.now() - since) : left);
      setText(digits, formatClock(now));
      set(root, { "data-running": running, "data-low": now <= low });
      if (running && now > 0) timer = setTimeout(tick, Math.ceil(now % 1000) || 1000);
    }
    const tick = () => root.isConnected && draw();
    clearTimeout(timer);
    draw();
  }

  return { root, update };
}

/** Rounded up, so that 0:00 means that the time has run out. */
function formatClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
