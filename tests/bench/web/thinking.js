// What long thinking costs in the web app: a review's time, a cancelled search's delay, and memory.

import { setTimeout as sleep } from "node:timers/promises";
import { historyOf } from "../../support/saves.js";
import { FULL_HISTORY, percentile, rounded, withApp } from "../support.js";
import { openApp, press, withTab } from "./support.js";

const ROUNDS = 5;
/** Two CPUs played this. */
const GAME = `6-8 8-3 3-4 4-3 3-8 8-9 9-5 5-1 1-6 6-9 9-8 8-6 6-7 7-8 9-2 2-5 5-2 2-1 1-1 1-7 7-1 1-3
  3-1 1-5 5-4 4-8 3-7 7-9 5-5 5-7 7-5 5-8 6-5 5-3 6-3`;

/** Runs in the page of either shell. Pastes a game from the menu, and times its review. */
async function timeReview(text) {
  const find = async (selector, name = "") => {
    for (;;) {
      const all = [...document.querySelectorAll(selector)];
      const found = all.findLast((it) => (it.ariaLabel ?? it.textContent.trim()).startsWith(name));
      if (found) return found;
      await new Promise((done) => setTimeout(done, 10));
    }
  };
  (await find("button", "History")).click();
  (await find("button", "Paste a game")).click();
  (await find("textarea")).value = text;
  const started = performance.now();
  (await find("dialog button", "Review")).click();
  await find(".overview .player-card");
  return performance.now() - started;
}

const reviewInApp = () =>
  withApp({}, async (app) => {
    await app.launch();
    return app.evaluate(timeReview, GAME);
  });

const reviewOnWeb = () =>
  withTab(async (page, site) => {
    await openApp(page, site);
    return page.evaluate(timeReview, GAME);
  });

/** Each review is the first job after a launch, so it includes the engine's tables. */
export async function webReview() {
  const times = { app: [], web: [] };
  for (let round = 0; round < ROUNDS; round++) {
    times.app.push(await reviewInApp());
    times.web.push(await reviewOnWeb());
  }
  const [app, web] = [percentile(times.app, 50), percentile(times.web, 50)];
  return {
    app: { "median ms": rounded(app) },
    web: { "median ms": rounded(web), "× the app": rounded(web / app, 2) },
  };
}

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
  await until(() => document.querySelector('[aria-label*="suggested move"]'));
  return performance.now() - started;
}

export function webCancel() {
  return withTab(async (page, site) => {
    await openApp(page, site, { level: "master" });
    await press(page, "Play vs CPU");
    const [idle, cancelled] = [[], []];
    for (let round = 0; round < 2 * ROUNDS; round++) {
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

/** Runs in each worker, before its own code. */
function keepMemoryInReach() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...given) {
      super(...given);
      self.memory = this.exports.memory;
    }
  };
}

/** WebAssembly memory never shrinks, so its size at the end is its peak. */
function memoryAfterPlay(matches) {
  return withTab(async (page, site) => {
    await page.context().route("**/*.worker*", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${keepMemoryInReach})();${await response.text()}` });
    });
    // Or the service worker would serve the workers' scripts as they are.
    await page.addInitScript(() => {
      navigator.serviceWorker.register = async () => {};
    });
    await openApp(page, site, { level: "master" }, { "history.json": historyOf(matches) });
    await press(page, "Play vs CPU");
    const next = page.locator('[data-move]:not([aria-disabled="true"]), button:has-text("Review")');
    for (let over = false; !over; await sleep(200)) {
      over = (await next.first().getAttribute("data-move")) === null;
      await next.first().press("Enter");
    }
    await page.locator(".overview .player-card").first().waitFor();

    const sizes = {};
    for (const worker of page.workers()) {
      const [name, bytes] = await worker.evaluate(() => [self.name, memory.buffer.byteLength]);
      sizes[`${name} MB`] = rounded(bytes / 1e6, 1);
    }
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
