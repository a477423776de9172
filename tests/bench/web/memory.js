// The WebAssembly memory of both workers.

import { setTimeout as sleep } from "node:timers/promises";
import { beforeWorker } from "../../support/workers.js";
import { historyOf } from "../saves.js";
import { FULL_HISTORY, rounded } from "../support.js";
import { openApp, press, withTab } from "./support.js";

/** Runs in each worker, before its own code. */
function keepMemoryInReach() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...given) {
      super(...given);
      self.memory = this.exports.memory;
    }
  };
}

export async function watchMemory(page) {
  await beforeWorker(page, "*", keepMemoryInReach);
  // Or the service worker would serve the workers' scripts as they are.
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {};
  });
}

/** WebAssembly memory never shrinks, so its size at the end is its peak. */
export async function memoryOfWorkers(page) {
  const sizes = {};
  for (const worker of page.workers()) {
    const [name, bytes] = await worker.evaluate(() => [self.name, memory.buffer.byteLength]);
    sizes[`${name} MB`] = rounded(bytes / 1e6, 1);
  }
  return sizes;
}

function memoryAfterPlay(matches) {
  return withTab(async (page, site) => {
    await watchMemory(page);
    await openApp(page, site, { level: "master" }, { "history.json": historyOf(matches) });
    await press(page, "Play vs CPU");
    const next = page.locator('[data-move]:not([aria-disabled="true"]), button:has-text("Review")');
    for (let over = false; !over; await sleep(200)) {
      over = (await next.first().getAttribute("data-move")) === null;
      await next.first().press("Enter");
    }
    await page.locator(".story").getByRole("button", { name: "Next" }).waitFor();
    for (const name of ["Back", "Menu", "History"]) await press(page, name);
    await page.locator(".history .button-row").first().waitFor();

    const sizes = await memoryOfWorkers(page);
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    return { ...sizes, "all MB": rounded(total, 1) };
  });
}

export async function webMemory() {
  return {
    "a match against Master, reviewed": await memoryAfterPlay(0),
    "the same, with a full history": await memoryAfterPlay(FULL_HISTORY),
  };
}
