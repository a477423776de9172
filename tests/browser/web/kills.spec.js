// Kills the browser with a move, or a change to the household, in flight.

import { setTimeout as sleep } from "node:timers/promises";
import { act, killDuringChanges } from "../../support/household-kills.js";
import {
  HISTORY_PAGE,
  KILLS,
  moveInFlight,
  random,
  randomGame,
  SEED,
} from "../../support/kills.js";
import { expect, test, visit } from "./support.js";

/** Runs in the page. Plays each move, and gives the time that the last took to be shown. */
async function playQuickly(moves) {
  const find = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done));
    return document.querySelector(selector);
  };
  let latest = 0;
  for (const move of moves) {
    const cell = await find(`[data-move="${move}"]:not([aria-disabled="true"])`);
    const started = performance.now();
    cell.click();
    await find(`[data-move="${move}"][data-mark]`);
    latest = performance.now() - started;
  }
  return latest;
}

/** Kills the browser at a random moment of `change`. True if that had been shown by then. */
async function killDuring(phone, change, usualMs) {
  const shown = change.then(
    () => true,
    () => false,
  );
  // From before it is saved until well after, on a machine of any speed.
  await sleep(3 * random() * usualMs);
  await phone.kill();
  return shown;
}

/** The statistics and the history must both know of exactly `finished` matches. */
async function checkTotals(player, finished) {
  await player.press("Statistics");
  const figures = player.role("region", "2 Player").locator("dd");
  await expect(figures).toHaveCount(3);
  const total = (await figures.allTextContents()).reduce((sum, it) => sum + Number(it), 0);
  expect(total).toBe(finished);
  await player.press("Back", "History");
  const listed = player.page.locator(".history .button-row");
  await expect(listed).toHaveCount(Math.min(finished, HISTORY_PAGE));
  await player.press("Back");
}

test(`${KILLS} kills of the browser lose no move that was shown`, async ({ phone, site }) => {
  test.setTimeout(60_000 * KILLS);
  let player = await visit(await phone.start(), site);
  let [game, played, finished, kept, shownCount, moveMs] = [[], 0, 0, 0, 0, 20];

  for (let kill = 0; kill < KILLS; kill++) {
    if (played === game.length) {
      [game, played] = [randomGame(), 0];
      await player.press("2 Player");
    }
    const [last, inFlight] = [game.length - 1, moveInFlight(kill, game, played)];
    await expect(player.playable.first()).toBeVisible();
    moveMs = (await player.page.evaluate(playQuickly, game.slice(played, inFlight))) || moveMs;
    const move = player.page.evaluate(playQuickly, [game[inFlight]]);
    const shown = await killDuring(phone, move, moveMs);

    player = await visit(await phone.start(), site);
    await expect(player.page.locator(".notice")).toHaveCount(0);
    const resumable = await player.button("Resume").isVisible();
    if (!resumable) {
      expect(inFlight, "an unfinished match is gone").toBe(last);
      played = game.length;
      finished++;
    }
    if (finished > 0) await checkTotals(player, finished);
    if (resumable) {
      await player.press("Resume");
      await expect(player.playable.first()).toBeVisible();
      played = inFlight + Number((await player.marks()).includes(game[inFlight]));
      expect(played, "a finished match can be resumed").not.toBe(game.length);
      await player.seesMarks(game.slice(0, played));
    }
    if (shown) expect(played, "a move that was shown is lost").toBe(inFlight + 1);
    kept += played - inFlight;
    shownCount += Number(shown);
  }
  console.log(
    `seed ${SEED}: ${kept} moves kept (${shownCount} had been shown), ${KILLS - kept} not;`,
    `${finished} matches ended`,
  );
});

/** Runs in the page, and listens in on the model's worker. */
function listenIn() {
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (options.name !== "model") return;
      window.toCore = (action) => this.postMessage({ kind: "action", action });
      window.backupToCore = (file) => this.postMessage({ kind: "backup", file });
      this.addEventListener("message", ({ data }) => {
        if (data.kind === "frame") window.onFrame?.(JSON.parse(data.frame));
      });
    }
  };
}

test(`${KILLS} kills leave each change to the household whole or not begun`, async ({
  phone,
  site,
}) => {
  test.setTimeout(60_000 * KILLS);
  let [page, latestMs] = [null, 20];
  async function start() {
    page = await phone.start();
    await page.addInitScript(listenIn);
    await page.addInitScript(`window.act = ${act}`);
    await visit(page, site);
  }
  const shell = {
    async act(...given) {
      const started = performance.now();
      const frame = await page.evaluate((given) => act(...given), given);
      latestMs = performance.now() - started;
      return frame;
    },
    async killDuring(action, cue) {
      const shown = await killDuring(phone, shell.act(action, cue), latestMs);
      await start();
      return shown;
    },
  };
  await start();
  console.log(await killDuringChanges(shell));
});
