// A long evening's play leaves nothing behind in the page.

import { actions } from "../support/actions.js";
import { game } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: "no-preference" });

/** Runs in the page. `screens` weakly holds every one that it shows from now on. */
function watchScreens() {
  window.screens = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) {
      for (const screen of addedNodes) screens.push(new WeakRef(screen));
    }
  }).observe(document.querySelector("main"), { childList: true });
}

test("a match, its review and its analysis are let go once they are left", async ({
  page,
  player,
}) => {
  await player.open();
  await page.evaluate(watchScreens);
  // Twice, since the latest of each may still be held.
  for (const result of ["x", "o"]) {
    await player.startTwoPlayer(game(result));
    await player.act(actions.reviewMatch(), actions.analyseReview(), actions.menu());
  }
  const kept = async () => {
    await page.requestGC();
    return page.evaluate(() => screens.slice(0, 3).map((it) => it.deref()?.className ?? null));
  };
  await expect.poll(kept).toEqual([null, null, null]);
});
