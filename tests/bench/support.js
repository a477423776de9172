import { mkdirSync } from "node:fs";
import { App } from "../window/support/app.js";
import { startCore } from "./core.js";
import { writeSave } from "./saves.js";
import { moveVeteransIn } from "./veterans.js";

export const FULL_HISTORY = 10_000;

/** For `withApp`: the commit that `--baseline` names, in place of this build. */
export const BASELINE = { binary: process.env.STTT_BASELINE, isBaseline: true };

/** Without a baseline, its cases are left out. */
export const runnable = (cases) =>
  Object.fromEntries(Object.entries(cases).filter(([, it]) => it.binary || !it.isBaseline));

/** Has the core take these actions. */
async function prepare(folder, steps) {
  const core = startCore(folder);
  await core.subscribe();
  for (const action of steps) await core.act(action);
  await core.stop();
}

/** Lends `use` an app, not yet launched, with sound on, music off, and these saved. */
export async function withApp({ binary, settings = {}, actions, veterans }, use) {
  const app = new App(binary);
  try {
    mkdirSync(app.saves, { recursive: true });
    if (veterans) await moveVeteransIn(app.saves);
    else writeSave(app.saves, { settings: { sound: { on: true, volume: 70 }, ...settings } });
    if (actions) await prepare(app.saves, actions);
    await app.desktop.start();
    return await use(app);
  } finally {
    await app.remove();
  }
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const rounded = (value, digits = 0) => Number(value.toFixed(digits));

/** The median of the `times` of one case, and its ratio to that of the first case `besides` it that ran. */
export function medianRow(times, name, besides = []) {
  const beside = besides.find((it) => it in times);
  const median = (which) => percentile(times[which], 50);
  const ratio = beside && { "×": rounded(median(name) / median(beside), 2), beside };
  return { "median ms": rounded(median(name), 1), ...ratio };
}
