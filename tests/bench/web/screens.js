// Opening the app and its screens, with the page slowed.

import { setTimeout as sleep } from "node:timers/promises";
import { historyOf } from "../saves.js";
import { FULL_HISTORY, percentile, rounded } from "../support.js";
import { find, finger, SETTLE_MS, spread } from "./finger.js";
import { openApp, withTab } from "./support.js";

const VISITS = Number(process.env.STTT_ROUNDS ?? 3);
const LAUNCHES = 11;
/** The menu's buttons, each with the one that leads back. */
const SCREENS = {
  "2 Player": "Menu",
  Settings: "Back",
  Statistics: "Back",
  History: "Back",
  Journey: "Back",
  Puzzles: "Back",
  Analyse: "Back",
};

/** The first visit after a launch runs cold code, and so is told apart from the later ones. */
function timeScreens(files) {
  return withTab(async (page, site) => {
    await openApp(page, site, {}, files);
    await page.reload();
    const hand = await finger(page);
    await find(page, "button", { text: "Play vs CPU" });
    await sleep(SETTLE_MS);
    await hand.slow();
    const timeTap = async (text) => {
      await sleep(500);
      return hand.wait(await find(page, "button", { text }), "main > *");
    };
    const [rows, returns] = [{}, []];
    for (const [name, back] of Object.entries(SCREENS)) {
      const times = [];
      while (times.length <= VISITS) {
        times.push(await timeTap(name));
        returns.push(await timeTap(back));
      }
      const [first, ...later] = times;
      rows[name] = { "first ms": rounded(first), "later ms": rounded(percentile(later, 50)) };
    }
    return { ...rows, "the menu": { "later ms": rounded(percentile(returns, 50)) } };
  });
}

export async function webScreens() {
  const newcomer = await timeScreens({});
  const veteran = await timeScreens({ "history.json": historyOf(FULL_HISTORY) });
  const row = (name) => ({
    ...newcomer[name],
    "a veteran's first": veteran[name]["first ms"],
    "a veteran's later": veteran[name]["later ms"],
  });
  return Object.fromEntries(Object.keys(newcomer).map((name) => [name, row(name)]));
}

/** Runs in the page, from its start. */
export function watchForMenu() {
  window.launched = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("main button")) return;
      observer.disconnect();
      const report = () => done(performance.now());
      requestAnimationFrame(() => scheduler.postTask(report, { priority: "user-blocking" }));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

export function webLaunch() {
  return withTab(async (page, site) => {
    await openApp(page, site);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.addInitScript(watchForMenu);
    await (await finger(page)).slow();
    const [toMenu, toHtml] = [[], []];
    while (toMenu.length < LAUNCHES) {
      await sleep(SETTLE_MS);
      await page.goto(site.blank);
      await page.goto(site.url);
      toMenu.push(await page.evaluate(() => launched));
      toHtml.push(
        await page.evaluate(() => performance.getEntriesByType("navigation")[0].domInteractive),
      );
    }
    return {
      "to the menu, from the cache": spread(toMenu),
      "of that, before any of the app's code runs": spread(toHtml),
    };
  });
}
