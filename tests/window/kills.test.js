// Kills the app with a move, or a change to the household, in flight.

import assert from "node:assert/strict";
import { watch } from "node:fs";
import { test } from "node:test";
import { act, killDuringChanges } from "../support/household-kills.js";
import {
  HISTORY_PAGE,
  KILLS,
  moveInFlight,
  randomBelow,
  randomGame,
  SEED,
} from "../support/kills.js";
import { click, newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

/** A little more than the file events of one move's save: a write and two renames. */
const MOVE_EVENTS = 8;
/** Likewise for a rewrite of a small household. */
const REWRITE_EVENTS = 40;

const marksAfter = (moves) => Object.fromEntries(moves.map((move, i) => [move, "xo"[i % 2]]));

/**
 * Begins `change` and kills the app at a random step of saving it, which unlike a delay hits the
 * save on a machine of any speed. True if the change had been shown by then.
 */
async function killDuring(app, change, mostEvents = MOVE_EVENTS) {
  let events = randomBelow(mostEvents);
  const watcher = watch(app.saves);
  const midway = new Promise((done) => watcher.on("change", () => events-- === 0 && done(false)));
  const shown = await Promise.race([midway, change().then(() => true)]);
  await app.kill();
  watcher.close();
  return shown;
}

/** Both must know of exactly `finished` matches. Leaves the app on the menu. */
async function checkStatisticsAndHistory(app, finished) {
  const figures = Object.values(await app.statistics("2 Player"));
  assert.equal(
    figures.reduce((sum, count) => sum + count),
    finished,
  );
  await app.press("History");
  const listed = await until("the history", () =>
    app.evaluate(() => document.querySelectorAll(".history .button-row").length),
  );
  assert.equal(listed, Math.min(finished, HISTORY_PAGE));
  await until("the menu", async () => {
    const back = await app.button("Back");
    if (back) await click(back);
    return app.button("Play vs CPU");
  });
}

test(`${KILLS} kills at random moments lose at most the move in flight`, async (t) => {
  const app = await newApp(t);
  let [game, played, finished, kept] = [[], 0, 0, 0];

  for (let kill = 0; kill < KILLS; kill++) {
    if (played === game.length) {
      [game, played] = [randomGame(), 0];
      await app.press("2 Player");
    }
    const [last, inFlight] = [game.length - 1, moveInFlight(kill, game, played)];
    await app.shrink();
    await app.playQuickly(...game.slice(played, inFlight));
    const confirmed = await killDuring(app, () => app.playQuickly(game[inFlight]));

    await app.launch();
    assert.equal(await app.evaluate(() => document.querySelector(".notice")?.textContent), null);
    const resumable = await app.button("Resume");
    if (!resumable) {
      assert.equal(inFlight, last, "an unfinished match is gone");
      played = game.length;
      finished++;
    }
    if (finished > 0) await checkStatisticsAndHistory(app, finished);
    if (resumable) {
      await app.press("Resume");
      const { marks } = await app.board();
      played = inFlight + Number(game[inFlight] in marks);
      assert.notEqual(played, game.length, "a finished match can be resumed");
      assert.deepEqual(marks, marksAfter(game.slice(0, played)));
    }
    if (confirmed) assert.equal(played, inFlight + 1, "a move that was confirmed is lost");
    kept += played - inFlight;
  }
  t.diagnostic(`seed ${SEED}: ${kept} moves kept, ${KILLS - kept} not; ${finished} matches ended`);
});

/** Runs in the page, and takes its frames from it. */
function takeOver() {
  const { invoke, transformCallback } = __TAURI_INTERNALS__;
  const channel = transformCallback(({ message }) => message && window.onFrame?.(message));
  window.toCore = (action) => invoke("dispatch", { action });
  window.backupToCore = (bytes) => invoke("inspect_backup", bytes);
  return invoke("subscribe", { frames: `__CHANNEL__:${channel}` });
}

test(`${KILLS} kills leave each change to the household whole or not begun`, async (t) => {
  const app = await newApp(t);
  await app.evaluate(takeOver);
  const shell = {
    act: (action, cue = null) => app.evaluate(act, action, cue),
    async killDuring(action, cue) {
      const shown = await killDuring(
        app,
        () => shell.act(action, cue),
        cue ? REWRITE_EVENTS : MOVE_EVENTS,
      );
      await app.launch();
      await app.evaluate(takeOver);
      return shown;
    },
  };
  t.diagnostic(await killDuringChanges(shell));
});
