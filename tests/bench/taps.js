// From letting go of the mouse button to seeing the mark on the display. The save lies between.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { actions } from "../support/actions.js";
import { until } from "../window/support/desktop.js";
import { pixelRow } from "./display.js";
import { BASELINE, medianRow, percentile, rounded, runnable, withApp } from "./support.js";

const TAPS = 100;
const TWO_FRAMES_MS = 2000 / 60;
/** A quick player's pace: looking at the last move, aiming, and holding the button down. */
const [LOOK_MS, AIM_MS, HOLD_MS] = [500, 250, 70];

/** Runs in the page. Gives the colour of the next mark, and a spot that only its square covers. */
function aim(move) {
  const cell = document.querySelector(`[data-move="${move}"]`);
  const { x, y, width, height } = cell.getBoundingClientRect();
  const outline = cell.parentElement.querySelector(".outline");
  return {
    spot: [x + width / 2, y + height / 8].map(Math.round),
    colour: getComputedStyle(outline).borderTopColor.match(/\d+/g).map(Number),
  };
}

async function timeTap(app, mouse, move) {
  const { spot, colour } = await app.evaluate(aim, move);
  app.desktop.xdotool("mousemove", "--window", app.window, ...spot);
  const [x, y] = app.desktop.xdotool("getmouselocation").match(/\d+/g).map(Number);
  // Or the pointer's own picture would hide the spot.
  app.desktop.xdotool("mousemove_relative", 0, 30);
  const wanted = Buffer.from(colour).readUIntBE(0, 3);
  const isMarked = () => (pixelRow(app.desktop, y)[x] & 0xffffff) === wanted;
  await sleep(AIM_MS);
  mouse.write("mousedown 1\n");
  await sleep(HOLD_MS);
  if (isMarked()) throw new Error(`${move} looked marked before it was played`);
  const started = performance.now();
  mouse.write("mouseup 1\n");
  await until(`a mark on ${move}`, isMarked, { every: 1 });
  const taken = performance.now() - started;
  await until("the rest of the move", async () => (await app.board()).marks[move]);
  return taken;
}

async function playAgain(app, mode) {
  await app.press(mode === "2 Player" ? "Rematch" : "Play again");
  await until("the next match", async () => !(await app.button("Review")));
}

function timeTaps({ mode, ...saved }, count) {
  return withApp(saved, async (app) => {
    await app.launch();
    await app.press(mode);
    // Kept running, so that its start is not part of the time.
    const mouse = spawn("xdotool", ["-"], { env: app.desktop.env }).stdin;
    const times = [];
    try {
      while (times.length < count) {
        const moves = (await app.myTurn())?.playable;
        await sleep(LOOK_MS);
        if (moves) times.push(await timeTap(app, mouse, moves[(7 * times.length) % moves.length]));
        else await playAgain(app, mode);
      }
    } finally {
      mouse.end();
    }
    return times;
  });
}

const PAIR = { mode: "2 Player" };
const MASTER = { mode: "Play vs CPU", settings: { level: "master" } };
const CLOCKS = actions.change({ clocks: { seconds: [600, 600], increment: 0 } });

const CASES = runnable({
  baseline: { ...PAIR, ...BASELINE },
  "this build": { ...PAIR, besides: ["baseline"] },
  "a clock running": { ...PAIR, actions: [CLOCKS], besides: ["this build"] },
  "eight veterans": { ...PAIR, veterans: true, besides: ["this build"] },
  "baseline, Master thinking": { ...MASTER, ...BASELINE },
  "Master thinking": { ...MASTER, besides: ["baseline, Master thinking", "this build"] },
});

export async function taps() {
  const names = Object.keys(CASES);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  // There and back, so that a drift of the machine falls on all alike.
  for (const name of [...names, ...names.toReversed()]) {
    times[name].push(...(await timeTaps(CASES[name], TAPS / 2)));
  }
  const row = (name) => ({
    ...medianRow(times, name, CASES[name].besides),
    "95% ms": rounded(percentile(times[name], 95)),
    "% in two frames": (100 * times[name].filter((ms) => ms <= TWO_FRAMES_MS).length) / TAPS,
  });
  return Object.fromEntries(names.map((name) => [name, row(name)]));
}
