// Timing a tap, in a page that is slowed as a cheap phone would be.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded } from "../support.js";

const SLOWDOWN = 4;
/** Long enough for every animation of a move to end. */
export const SETTLE_MS = 900;

/** Runs in the page. Sets `painted` to the time from the next tap until `selector` matches anew. */
function watch(selector) {
  const before = document.querySelector(selector);
  const place = before?.getAttribute("style");
  let liftedAt;
  const lift = ({ timeStamp }) => {
    liftedAt = timeStamp;
  };
  addEventListener("pointerup", lift, { capture: true, once: true });
  window.painted = new Promise((done, fail) => {
    setTimeout(fail, 20_000, new Error(`The tap did not change ${selector}`));
    // A task that is posted from an animation frame runs once that frame is painted. At a lower
    // priority it might wait for the next frame too.
    const report = () => done(performance.now() - liftedAt);
    const look = () => {
      const now = document.querySelector(selector);
      if (now === before && now?.getAttribute("style") === place) requestAnimationFrame(look);
      else scheduler.postTask(report, { priority: "user-blocking" });
    };
    // After the page's own listeners, so that any frame which they ask for is drawn first.
    addEventListener("pointerup", () => requestAnimationFrame(look), { once: true });
  });
}

export async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);

  async function busyMs() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }

  return {
    tap,
    async press(text) {
      await tap(await find(page, "button", { text }));
      await sleep(SETTLE_MS);
    },
    slow: (on = true) =>
      devtools.send("Emulation.setCPUThrottlingRate", { rate: on ? SLOWDOWN : 1 }),

    /** From lifting until the frame is painted in which `selector` finds something else. */
    async wait(point, selector) {
      await page.evaluate(watch, selector);
      await sleep(100);
      await tap(point);
      return page.evaluate(() => painted);
    },

    /** The processor time of the page's own thread, for a tap and all that follows it. */
    async work(point) {
      const before = await busyMs();
      await tap(point);
      await sleep(SETTLE_MS);
      return (await busyMs()) - before;
    },
  };
}

/**
 * Waits for an element, and gives its centre. A locator would do, but adds listeners to the page
 * that every later tap would pay for. `text` is what it begins with, and `nth` wraps round.
 */
export async function find(page, selector, { text = "", nth = 0 } = {}) {
  for (let tries = 0; tries < 600; tries++, await sleep(50)) {
    const found = await page.evaluate(locate, [selector, text, nth]);
    if (found) return found;
  }
  throw new Error(`Found no ${selector} ${text}`);
}

/** Runs in the page. */
function locate([selector, text, nth]) {
  const all = [...document.querySelectorAll(selector)].filter(
    (it) => it.checkVisibility() && (it.ariaLabel ?? it.textContent).trim().startsWith(text),
  );
  const element = all[nth % all.length];
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, move: element.dataset.move };
}

export const PLAYABLE = '[data-move]:not([aria-disabled="true"])';

export const markOn = ({ move }) => `[data-on="${move}"], [data-move="${move}"][data-mark]`;

export const spread = (times) => ({
  "median ms": rounded(percentile(times, 50), 1),
  "95% ms": rounded(percentile(times, 95), 1),
});
