// How long a review takes in the web app, beside the Tauri app.

import { percentile, rounded, withApp } from "../support.js";
import { openApp, withTab } from "./support.js";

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
  (await find("button", "Paste a match")).click();
  (await find("textarea")).value = text;
  const started = performance.now();
  (await find("dialog button", "Review")).click();
  await find(".story button", "Next");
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
