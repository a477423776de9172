// From starting the process to seeing its page on the display, with no WebDriver in between.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY } from "../window/support/app.js";
import { until } from "../window/support/desktop.js";
import { pixelRow } from "./display.js";
import { FULL_HISTORY, percentile, rounded, withApp } from "./support.js";

const ROUNDS = 15;
/** More colours than the desktop, a window's frame and its plain background have together. */
const PAINTED = 12;

/** Rows of the display that cross the menu's buttons, to the right of the logo and the pointer. */
const [ROWS, LEFT] = [[440, 460, 480, 500, 520], 850];

function colours(desktop) {
  return Math.max(...ROWS.map((y) => new Set(pixelRow(desktop, y).slice(LEFT)).size));
}

async function timeLaunch({ desktop }, binary) {
  const started = performance.now();
  const child = spawn(binary, { env: desktop.env, stdio: "ignore", detached: true });
  await until("the page", () => colours(desktop) > PAINTED, { every: 3 });
  const taken = performance.now() - started;
  // A first launch fills the web view's caches after it has painted.
  await sleep(300);
  process.kill(-child.pid, "SIGKILL");
  await once(child, "exit");
  await until("a bare desktop", () => colours(desktop) === 1);
  return taken;
}

export function launch() {
  return withApp({}, (fresh) =>
    withApp({ matches: FULL_HISTORY }, async (used) => {
      const cases = [
        { name: "blank page", app: fresh, binary: process.env.STTT_BLANK, times: [] },
        { name: "menu", app: fresh, binary: BINARY, times: [] },
        { name: "menu, full history", app: used, binary: BINARY, times: [] },
      ];
      // In turns, so that a slow spell of the machine falls on all alike.
      for (let round = 0; round < ROUNDS; round++) {
        for (const { app, binary, times } of cases) times.push(await timeLaunch(app, binary));
      }
      const medians = cases.map(({ times }) => percentile(times, 50));
      const row = (median, index) => ({
        "median ms": rounded(median),
        "× the row above": index > 0 ? rounded(median / medians[index - 1], 2) : null,
      });
      return Object.fromEntries(cases.map(({ name }, index) => [name, row(medians[index], index)]));
    }),
  );
}
