import { mkdirSync } from "node:fs";
import { writeHistory, writeSave } from "../support/saves.js";
import { App } from "../window/support/app.js";

export const FULL_HISTORY = 10_000;

/** Lends `use` an app, not yet launched, with sound on, music off, and these saved. */
export async function withApp({ matches = 0, settings = {} }, use) {
  const app = new App();
  try {
    mkdirSync(app.saves, { recursive: true });
    writeSave(app.saves, { settings: { sound: { on: true, volume: 70 }, ...settings } });
    if (matches > 0) writeHistory(app.saves, matches);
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
