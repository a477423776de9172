// How long the top of the scale thinks, in whole matches.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded } from "../support.js";
import { openApp, press, withTab } from "./support.js";

const MATCHES = 4;

/** Runs in the page, before its own code. Times each CPU move from its job to its answer. */
function timeCpuMoves() {
  window.cpuMoves = [];
  window.Worker = class extends Worker {
    postMessage(message) {
      if (message.job?.includes("CpuMove")) {
        const { strength } = JSON.parse(message.job).job.CpuMove.cpu;
        const started = performance.now();
        const note = () => window.cpuMoves.push({ strength, ms: performance.now() - started });
        this.addEventListener("message", note, { once: true });
      }
      super.postMessage(message);
    }
  };
}

/** The CPU's moves in a match at the slider's end, in a new browser. */
function playMatch() {
  return withTab(async (page, site) => {
    await page.addInitScript(timeCpuMoves);
    await openApp(page, site);
    await press(page, "Choose difficulty and side");
    await page.getByRole("slider", { name: "Any strength" }).press("End");
    await press(page, "New match");
    const next = page.locator('[data-move]:not([aria-disabled="true"]), button:has-text("Review")');
    while (await next.first().getAttribute("data-move")) {
      await next.first().press("Enter");
      await sleep(200);
    }
    return page.evaluate(() => window.cpuMoves);
  });
}

export async function webStrength() {
  const matches = [];
  while (matches.length < MATCHES) matches.push(await playMatch());
  const row = (moves) => {
    const times = moves.map(({ ms }) => ms);
    return {
      strength: Math.min(...moves.map(({ strength }) => strength)),
      moves: moves.length,
      "median ms": rounded(percentile(times, 50)),
      "worst ms": rounded(Math.max(...times)),
    };
  };
  return {
    "a move": row(matches.flatMap((moves) => moves.slice(1))),
    "the first after a launch, with the tables": row(matches.map(([first]) => first)),
  };
}
