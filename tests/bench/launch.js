// From starting the process to seeing its page on the display, with no WebDriver in between.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../window/support/desktop.js";
import { pixelRow } from "./display.js";
import { BASELINE, medianRow, runnable, withApp } from "./support.js";

const ROUNDS = 31;
/** More colours than the desktop, a window's frame and its plain background have together. */
const PAINTED = 12;

/** Rows of the display that cross the menu's buttons, to the right of the logo and the pointer. */
const [ROWS, LEFT] = [[440, 460, 480, 500, 520], 850];

function colours(desktop) {
  return Math.max(...ROWS.map((y) => new Set(pixelRow(desktop, y).slice(LEFT)).size));
}

async function timeLaunch({ desktop, binary }) {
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

const CASES = runnable({
  "blank page": { binary: process.env.STTT_BLANK },
  baseline: { ...BASELINE, besides: ["blank page"] },
  "this build": { besides: ["baseline", "blank page"] },
  "eight veterans": { veterans: true, besides: ["this build"] },
});

/** Lends `use` an app for each of `cases`, all at once. */
function withApps([first, ...rest], use) {
  if (!first) return use([]);
  return withApp(first, (app) => withApps(rest, (others) => use([app, ...others])));
}

export function launch() {
  return withApps(Object.values(CASES), async (apps) => {
    const names = Object.keys(CASES);
    const times = Object.fromEntries(names.map((name) => [name, []]));
    // In turns, so that a slow spell of the machine falls on all alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, app] of apps.entries()) times[names[index]].push(await timeLaunch(app));
    }
    return Object.fromEntries(
      names.map((name) => [name, medianRow(times, name, CASES[name].besides)]),
    );
  });
}
