// Other taps on or beside a board, with the page slowed.

import { setTimeout as sleep } from "node:timers/promises";
import { find, finger, markOn, PLAYABLE, SETTLE_MS, spread } from "./finger.js";
import { openApp, withTab } from "./support.js";

const TAPS = Number(process.env.STTT_TAPS ?? 20);
/** A quick player's pace. Master is well into its search by then. */
const LOOK_MS = 400;
const LAST_MOVE = "[data-last]";
/** Two CPUs played this. */
const GAME = `6-8 8-3 3-4 4-3 3-8 8-9 9-5 5-1 1-6 6-9 9-8 8-6 6-7 7-8 9-2 2-5 5-2 2-1 1-1 1-7 7-1 1-3
  3-1 1-5 5-4 4-8 3-7 7-9 5-5 5-7 7-5 5-8 6-5 5-3 6-3`;

async function pasteGame(page, hand, purpose) {
  await hand.press("History");
  await hand.press("Paste a match");
  await page.evaluate((text) => (document.querySelector("textarea").value = text), GAME);
  await hand.tap(await find(page, "dialog button", { text: purpose }));
  if (purpose === "Review") await hand.press("Whole match");
  await find(page, purpose === "Review" ? ".accuracy" : ".board");
}

/** Back and forth by fives, so that the game never runs out. */
async function step(page, hand, count) {
  const text = count % 10 < 5 ? "Previous" : "Next";
  return hand.wait(await find(page, ".button-icon", { text }), LAST_MOVE);
}

/** Each case is reached from the menu, and then times one tap after another. */
const CASES = {
  "Undo while Master thinks": {
    reach: (_, hand) => hand.press("Play vs CPU"),
    async time(page, hand) {
      const undo = await find(page, "button", { text: "Undo" });
      await hand.tap(await find(page, PLAYABLE, { nth: 40 }));
      await sleep(LOOK_MS);
      return hand.wait(undo, LAST_MOVE);
    },
  },
  "a step in review": { reach: (page, hand) => pasteGame(page, hand, "Review"), time: step },
  "a step in Analyse": { reach: (page, hand) => pasteGame(page, hand, "Analyse"), time: step },
  "a puzzle's move": {
    async reach(page, hand) {
      await hand.press("Puzzles");
      await hand.press("Themes");
      await page.evaluate(() => document.querySelector(".sets > :last-child").scrollIntoView());
      await hand.press("Win in 3");
    },
    async time(page, hand) {
      // A tap on a missed puzzle takes its move back.
      while (await page.evaluate((it) => !document.querySelector(it), PLAYABLE)) {
        await hand.tap(await find(page, "[data-move]"));
        await sleep(SETTLE_MS);
      }
      const cell = await find(page, PLAYABLE);
      return hand.wait(cell, markOn(cell));
    },
  },
};

function timeCase({ reach, time }) {
  return withTab(async (page, site) => {
    await openApp(page, site, { level: "master" });
    await page.reload();
    const hand = await finger(page);
    await reach(page, hand);
    await hand.slow();
    const times = [];
    while (times.length < TAPS) {
      await sleep(SETTLE_MS);
      times.push(await time(page, hand, times.length));
    }
    return spread(times);
  });
}

export async function webTaps() {
  const rows = {};
  for (const [name, each] of Object.entries(CASES)) rows[name] = await timeCase(each);
  return rows;
}
