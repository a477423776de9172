// From starting the process to seeing its page on the display, with no WebDriver in between.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY } from "../window/support/app.js";
import { until } from "../window/support/desktop.js";
import { FULL_HISTORY, percentile, rounded, withApp } from "./support.js";

const ROUNDS = 15;
/** More colours than the desktop, a window's frame and its plain background have together. */
const PAINTED = 12;

/** How many colours there are in a row of the display, a little above the pointer in its middle. */
function colours({ screenFile }) {
  const file = openSync(screenFile);
  const read = (length, position) => {
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, { position });
    return bytes;
  };
  const header = read(100, 0);
  const [headerBytes, height, rowBytes, paletteSize] = [0, 20, 48, 76].map((at) =>
    header.readUInt32BE(at),
  );
  const row = read(rowBytes, headerBytes + 12 * paletteSize + rowBytes * (height / 2 - 40));
  closeSync(file);
  return new Set(new Uint32Array(row.buffer)).size;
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
