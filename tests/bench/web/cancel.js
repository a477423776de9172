// How long a cancelled search delays the next job.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded } from "../support.js";
import { openApp, press, withTab } from "./support.js";

const ROUNDS = Number(process.env.STTT_ROUNDS ?? 10);

/** Runs in the page, on an empty board. Times a hint, after starting and cancelling Master or not. */
async function timeHint(cancelling) {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const tool = (name) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent.trim() === name);
  const until = async (test) => {
    while (!test()) await pause(2);
  };
  document.querySelector('[data-move="5-5"]').click();
  await until(() => document.querySelector("[data-mark]"));
  if (cancelling) await pause(300);
  else await until(() => document.querySelectorAll("[data-mark]").length === 2);
  tool("Undo").click();
  await until(() => !document.querySelector("[data-mark]"));
  const started = performance.now();
  tool("Hint").click();
  // The search is over once the hint's first step shows, and offers the second.
  await until(() => document.querySelector(".hint[data-more]"));
  return performance.now() - started;
}

export function webCancel() {
  return withTab(async (page, site) => {
    await openApp(page, site, { level: "master" });
    await press(page, "Play vs CPU");
    const [idle, cancelled] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const times of [idle, cancelled]) {
        await sleep(2000);
        times.push(await page.evaluate(timeHint, times === cancelled));
      }
    }
    const usual = percentile(idle, 50);
    const row = (ms) => ({ "hint ms": rounded(ms), "delay ms": rounded(ms - usual) });
    return {
      "after a finished search, median": row(usual),
      "after a cancelled one, median": row(percentile(cancelled, 50)),
      "after a cancelled one, worst": row(Math.max(...cancelled)),
    };
  });
}
