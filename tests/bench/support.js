import { mkdirSync } from "node:fs";
import { actions } from "../support/actions.js";
import { App } from "../window/support/app.js";
import { startCore } from "./core.js";
import { writeHistory, writeSave } from "./saves.js";
import { makeVeterans } from "./veterans.js";

export const FULL_HISTORY = 10_000;

/** For `withApp`: the commit that `--baseline` names, in place of this build. */
export const BASELINE = { binary: process.env.STTT_BASELINE, isBaseline: true };

/** Without a baseline, its cases are left out. */
export const runnable = (cases) =>
  Object.fromEntries(Object.entries(cases).filter(([, it]) => it.binary || !it.isBaseline));

/** For `withApp`: as many people and matches as a device can have. */
export const FULL_HOUSE = {
  matches: FULL_HISTORY,
  actions: ["purple", "teal", "amber", "pink", "blue", "brown", "slate"].map((colour) =>
    actions.addPerson(colour, colour),
  ),
};

/** The same, where each of them has played for a year. */
export const VETERANS = { ...FULL_HOUSE, veterans: true };

/** Has the core take these actions, with the first person playing before and after them. */
async function prepare(folder, steps) {
  const core = startCore(folder);
  const { current } = await core.subscribe();
  for (const action of [...steps, actions.switchPerson(current)]) await core.act(action);
  await core.stop();
}

/** Lends `use` an app, not yet launched, with sound on, music off, and these saved. */
export async function withApp({ binary, matches = 0, settings = {}, actions, veterans }, use) {
  const app = new App(binary);
  try {
    mkdirSync(app.saves, { recursive: true });
    writeSave(app.saves, { settings: { sound: { on: true, volume: 70 }, ...settings } });
    if (matches > 0) writeHistory(app.saves, matches);
    if (actions) await prepare(app.saves, actions);
    if (veterans) makeVeterans(app.saves);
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
