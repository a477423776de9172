// Waiting and the background cost nothing.

import { cpuMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test.use({ reducedMotion: "no-preference" });

const ON = { on: true, volume: 50 };

/** Runs in the page. `activity()` counts whatever could still wake it. */
function watchActivity() {
  const timers = new Set();
  for (const [start, stop] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = realStart((time) => {
        if (start !== "setInterval") timers.delete(start + id);
        callback(time);
      }, delay);
      timers.add(start + id);
      return id;
    };
    window[stop] = (id) => timers.delete(start + id) && realStop(id);
  }
  const devices = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      devices.push(this);
    }
  };
  window.activity = () => ({
    timers: timers.size,
    animations: document.getAnimations().length,
    audio: devices.filter(({ state }) => state === "running").length,
  });
}

const IDLE = { timers: 0, animations: 0, audio: 0 };
/** It outwaits the 30 seconds for which a spare thinker is kept. */
const activityOf = (page) =>
  expect.poll(() => page.evaluate(() => activity()), { timeout: 50_000 });

test.beforeEach(({ page }) => page.addInitScript(watchActivity));

test("waiting for a move with music off runs only the screen's idle timer", async ({
  page,
  player,
}) => {
  await player.resume(cpuMatch([]), { settings: { sound: ON } });
  await player.play("5-5");
  await player.seesMarkCount(2);
  await player.askForTheMove();
  await activityOf(page).toEqual({ ...IDLE, timers: 1 });
});

test("the background pauses the match, the CPU and the music", async ({ app, page, player }) => {
  await player.resume(cpuMatch([]), { settings: { music: ON } });
  app.bunch(2);
  await player.click("5-5");
  await activityOf(page).toMatchObject({ audio: 1 });
  await player.setHidden(true);
  await expect(player.dialog("Paused")).toBeVisible();
  await activityOf(page).toEqual(IDLE);
  await player.seesMarks(["5-5"]);

  await player.setHidden(false);
  await activityOf(page).toMatchObject({ audio: 1 });
  await player.press("Resume");
  await player.seesMarkCount(2);
});
