// From a finger lifting to the end of the frame that paints the result, with the page slowed.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded } from "../support.js";
import { openApp, press, withTab } from "./support.js";

const TAPS = 100;
const SLOWDOWN = 4;
const TARGET_MS = 100;
/** A quick player's pace. Master is well into its search by then. */
const LOOK_MS = 500;
/** How long the finger rests, as the button does in the app's benchmark. */
const HOLD_MS = 70;
const PLAYABLE = '[data-move]:not([aria-disabled="true"])';

/** Runs in the page. Sets `painted` to the time from the next tap until `move` gains or loses a mark. */
function watch(move) {
  const cell = document.querySelector(`[data-move="${move}"]`);
  const wasLast = "last" in cell.dataset;
  let liftedAt;
  const lift = ({ timeStamp }) => {
    liftedAt = timeStamp;
  };
  addEventListener("pointerup", lift, { capture: true, once: true });
  window.painted = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if ("last" in cell.dataset === wasLast) return;
      observer.disconnect();
      // A task that is posted from an animation frame runs once that frame is painted. At a lower
      // priority it might wait for the next frame too.
      const report = () => done(performance.now() - liftedAt);
      requestAnimationFrame(() => scheduler.postTask(report, { priority: "user-blocking" }));
    });
    observer.observe(cell, { attributes: true });
  });
}

async function timeTap(page, devtools, target, move) {
  const { x, y, width, height } = await target.boundingBox();
  await page.evaluate(watch, move);
  await sleep(LOOK_MS);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  await sleep(HOLD_MS);
  await touch("touchEnd");
  return page.evaluate(() => painted);
}

/** With `undoing`, each move is taken back while the CPU thinks, and that tap is the one timed. */
function timeTaps(mode, { undoing = false } = {}) {
  return withTab(async (page, site) => {
    await openApp(page, site, { level: "master" });
    await press(page, mode);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const [cells, undo] = [page.locator(PLAYABLE), page.locator("button", { hasText: "Undo" })];
    const times = [];
    while (times.length < TAPS) {
      await sleep(LOOK_MS);
      await page.locator(`${PLAYABLE}, button:has-text("Review")`).first().waitFor();
      const count = await cells.count();
      if (count === 0) {
        await press(page, "(Rematch|Play again)");
        continue;
      }
      const cell = cells.nth((7 * times.length) % count);
      const move = await cell.getAttribute("data-move");
      const played = await timeTap(page, devtools, cell, move);
      const taken = undoing ? await timeTap(page, devtools, undo, move) : played;
      // Master may answer before the finger lifts from Undo, which leaves nothing to time.
      if (!Number.isNaN(taken)) times.push(taken);
    }
    return times;
  });
}

export async function webTaps() {
  const cases = {
    "two players": await timeTaps("2 Player"),
    "a move against Master": await timeTaps("Play vs CPU"),
    "Undo while Master thinks": await timeTaps("Play vs CPU", { undoing: true }),
  };
  const row = (times) => ({
    "median ms": rounded(percentile(times, 50)),
    "95% ms": rounded(percentile(times, 95)),
    [`% in ${TARGET_MS} ms`]: rounded((100 * times.filter((ms) => ms <= TARGET_MS).length) / TAPS),
  });
  return Object.fromEntries(Object.entries(cases).map(([name, times]) => [name, row(times)]));
}
