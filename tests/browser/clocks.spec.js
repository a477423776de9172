// The clocks, as the page shows them. The core's own tests have their arithmetic.

import { actions } from "../support/actions.js";
import { expect, onEach, test } from "./support/fixture.js";

const NAMES = ["Ana", "Ben"];

async function startTimed(player, seconds, increment = 0) {
  await player.open({ settings: { names: NAMES, seating: "faceToFace" } });
  await player.change({ clocks: { seconds, increment } });
  await player.press("2 Player");
}

/** A dialog hides the page from roles. */
const clockOf = ({ page }, name) =>
  page.getByRole("group", { name, exact: true, includeHidden: true }).locator(".clock");
const press = (player, name, tool) => player.seat(name).getByRole("button", { name: tool }).click();

/** Runs in the page, and keeps the delay of each timer that is still to fire. */
function watchTimers() {
  const [start, stop] = [setTimeout, clearTimeout];
  const timers = new Map();
  window.setTimeout = (callback, delay) => {
    const id = start(() => timers.delete(id) && callback(), delay);
    timers.set(id, delay);
    return id;
  };
  window.clearTimeout = (id) => timers.delete(id) && stop(id);
  // The one that lets an idle screen sleep is minutes away.
  window.timerCount = () => [...timers.values()].filter((delay) => !(delay > 60_000)).length;
}

test("clocks are off until chosen: a pace, or a time for each seat", async ({ page, player }) => {
  await player.open({ settings: { names: NAMES } });
  await player.press("2 Player");
  await player.sees("Ana Your turn");
  await expect(page.getByRole("timer")).toHaveCount(0);

  await player.press("Menu", "Choose players and options");
  await expect(player.role("combobox")).toHaveCount(1);
  await player.role("combobox", "Clocks").selectOption("Fast · 2 mins + 2 secs");
  await player.press("New match");
  await expect(page.getByRole("timer")).toHaveText(["Time left 2:00", "Time left 2:00"]);

  await player.press("Menu", "Choose players and options");
  await player.role("combobox", "Clocks").selectOption("A time for each player");
  await player.role("combobox", "Time for Ana").selectOption("15 mins");
  await player.role("combobox", "Added after each move").selectOption("10 secs");
  await player.app.until((_, { settings }) => settings.lineup.clocks.increment === 10);
  await player.killAndReopen();
  await player.press("Choose players and options");
  await expect(player.role("combobox", "Time for Ana")).toHaveValue("15 mins");
  await player.press("New match");
  await expect(page.getByRole("timer")).toHaveText(["Time left 15:00", "Time left 2:00"]);

  await player.press("Menu", "Choose players and options");
  await player.role("combobox", "Clocks").selectOption("Off");
  await player.press("New match");
  await player.sees("Ana Your turn");
  await expect(page.getByRole("timer")).toHaveCount(0);
});

test("the mover's clock counts down in the page, in place", async ({ app, player }) => {
  await startTimed(player, [600, 554]);
  await player.play("5-5");
  const [ana, ben] = NAMES.map((name) => player.seat(name).getByRole("timer"));
  const place = await ben.boundingBox();
  await expect(ben).toHaveText(/9:(11|10|0\d)/);
  await expect(ana).toHaveText(/10:00/);
  expect(await ben.boundingBox()).toEqual(place);
  // No frame has come since the move.
  await expect.poll(() => app.view.screen.clocks.left.o).toBe(554_000);
});

test("no timer runs while the clocks are stopped", async ({ page, player }) => {
  await page.addInitScript(watchTimers);
  const timers = () => expect.poll(() => page.evaluate(() => timerCount()));
  await startTimed(player, [600, 600]);
  await expect(clockOf(player, "Ana")).toBeVisible();
  await timers().toBe(0);
  await player.play("5-5");
  await timers().toBe(1);
  for (const [stop, goOn] of [
    [() => press(player, "Ana", "Pause"), "Resume"],
    [() => player.keys("?"), "Close"],
    [() => player.setHidden(true).then(() => player.setHidden(false)), "Resume"],
  ]) {
    await stop();
    await timers().toBe(0);
    await player.press(goOn);
    await timers().toBe(1);
  }
  player.app.dispatch(actions.menu());
  await timers().toBe(0);
});

test("the system's time does nothing to a clock", async ({ page, player }) => {
  await startTimed(player, [600, 600]);
  await player.play("5-5");
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });
  const before = await clockOf(player, "Ben").textContent();
  await expect(clockOf(player, "Ben")).not.toHaveText(before);
  await expect(clockOf(player, "Ben")).toHaveText(/9:\d\d/);
});

onEach(["web", "linux"], () => {
  test("a low clock warns once, and running out loses", async ({ page, player }) => {
    await startTimed(player, [600, 12]);
    const warning = clockOf(player, "Ben").locator("svg");
    await expect(clockOf(player, "Ben")).toHaveText(/0:12/);
    await expect(warning).toBeHidden();
    await player.play("5-5");
    await expect(warning).toBeVisible();
    const heard = await player.hears(/Ana wins! Ben ran out of time\./);
    expect(heard.match(/O is low on time/g)).toHaveLength(1);
    expect(heard).not.toMatch(/\d:\d\d/);
    await expect(clockOf(player, "Ben")).toHaveText(/0:00/);
    await expect(player.seat("Ben")).toContainText("Ben ran out of time.");
    await page.getByRole("button", { name: "Menu" }).last().click();
    await player.press("History");
    await expect(player.button("Ana wins!")).toContainText("Time ran out");
  });

  test("after a kill, a timed match is paused at its last times", async ({ player }) => {
    await startTimed(player, [600, 300]);
    await player.play("5-5");
    await expect(clockOf(player, "Ben")).toHaveText(/4:\d\d/);
    await press(player, "Ana", "Pause");
    await expect(player.dialog("Paused")).toBeVisible();
    const times = await player.page.locator(".clock").allTextContents();
    await player.killAndReopen();
    await player.press("Resume");
    await expect(player.dialog("Paused")).toBeVisible();
    await expect(player.page.locator(".clock")).toHaveText(times);
  });
});
