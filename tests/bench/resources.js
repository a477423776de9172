// The processor time and the memory of the app and its web processes together, as Linux counts them.

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../support/saves.js";
import { until } from "../window/support/desktop.js";
import { rounded, withApp } from "./support.js";

/** Long enough for the last sound to end and the audio device to go to sleep. */
const SETTLE_MS = 8000;
const WAIT_MS = 30_000;
const TICK_MS = 10;
const STUDY_EVERY = 5;

const proc = (path) => readFileSync(`/proc/${path}`, "utf8");
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The fields of a process's `stat` that follow its name. None if it has just exited. */
function stat(pid) {
  try {
    return proc(`${pid}/stat`).split(") ").at(-1).split(" ");
  } catch {
    return [];
  }
}

function family(pid) {
  const children = readdirSync("/proc").filter(
    (name) => /^\d+$/.test(name) && stat(name)[1] === pid,
  );
  return [pid, ...children.flatMap(family)];
}

function busyMs(pid) {
  const [user, system] = stat(pid).slice(11).map(Number);
  return (user + system) * TICK_MS;
}

/** For the whole machine: the time worked, and the time that a virtual one was kept waiting. */
export function processorTicks() {
  const [user, nice, system, , , , , stolen] = proc("stat").match(/\d+/g).map(Number);
  return [user + nice + system, stolen];
}

const megabytes = (pid) => Number(proc(`${pid}/smaps_rollup`).match(/^Pss: +(\d+)/m)[1]) / 1024;

async function waitingRow(app) {
  await sleep(SETTLE_MS);
  const processes = family(app.pid());
  const before = sum(processes.map(busyMs));
  await sleep(WAIT_MS);
  const share = (sum(processes.map(busyMs)) - before) / WAIT_MS;
  return { processes: processes.length, "% of a core": rounded(100 * share, 2) };
}

export function waiting() {
  return withApp({}, async (app) => {
    await app.launch();
    await app.press("Play vs CPU");
    await app.play("5-5");
    await app.myTurn();
    const myTurn = await waitingRow(app);
    await app.press("Menu");
    return { "my turn": myTurn, "the menu": await waitingRow(app) };
  });
}

/** From a match's result: its whole review, a whole search of its start in Analyse, and back. */
async function study(app) {
  const showing = (selector) =>
    until(selector, () => app.evaluate((it) => document.querySelector(it) !== null, selector));
  await app.pressQuickly("Review");
  await app.pressQuickly("Whole match");
  await showing(".review .overview > *");
  await app.pressQuickly("Analyse");
  await showing(".analyse");
  await app.pressQuickly("Start");
  await until("the values", async () => (await app.text()).includes("Stopped at depth"), {
    every: 200,
  });
  await app.pressQuickly("Back");
  await showing(".review");
  await app.pressQuickly("Back");
}

export function memory() {
  return withApp({}, async (app) => {
    await app.launch();
    await app.shrink();
    await app.press("2 Player");
    // The engine's tables are built for its first job, and then kept.
    await app.press("Hint");
    await sleep(SETTLE_MS);
    const rows = {};
    let [played, first] = [0, undefined];
    for (const matches of [10, 100, 200]) {
      for (; played < matches; played++) {
        await app.playQuickly(...GAMES[(7 * played) % GAMES.length].moves);
        if (played % STUDY_EVERY === 0) await study(app);
        const way = played % 2 ? ["Rematch"] : ["Menu", "2 Player"];
        for (const name of way) await app.pressQuickly(name);
      }
      await sleep(SETTLE_MS);
      const used = sum(family(app.pid()).map(megabytes));
      first ??= used;
      rows[`${matches} matches`] = {
        MB: rounded(used),
        "× the first row": rounded(used / first, 2),
      };
    }
    return rows;
  });
}
