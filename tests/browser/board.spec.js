// The mark that is drawn ahead of the core, and what the board shows of danger.

import { game, twoPlayerMatch } from "../support/saves.js";
import { expect, onEach, PHONE, test } from "./support/fixture.js";

test.use({ ...PHONE, reducedMotion: "no-preference" });

const cell = (page, move) => page.locator(`[data-move="${move}"]`);
const early = (page) => page.locator(".early-mark[data-on]");

/** Keeps the page's actions from the core, and gives them to the test instead. */
function intercept(app) {
  const [actions, send] = [[], app.send];
  app.send = (sent) => actions.push(...sent);
  return { actions, restore: () => Object.assign(app, { send }) };
}

test("a mark is drawn before the core answers", async ({ app, fingers, page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  app.hold();
  await fingers.tap(player.cell("5-3"));
  await expect(early(page)).toHaveAttribute("data-side", "o");
  await expect(early(page)).toHaveCSS("opacity", "1");
  const [box, own] = [await early(page).boundingBox(), await cell(page, "5-3").boundingBox()];
  for (const key in own) expect(box[key]).toBeCloseTo(own[key], 0);
  await player.sees("Play in board 5");
  await app.release(1);
  await player.sees("Play in board 3");
  await expect(early(page)).toHaveCount(0);
  await expect(page.locator("[data-last]")).toHaveAttribute("data-move", "5-3");
});

test("a cell that is not on offer gets no mark", async ({ app, fingers, page, player }) => {
  await player.resume(twoPlayerMatch(["5-3"]));
  app.hold();
  await fingers.tap(player.cell("9-9"));
  await expect.poll(() => app.sent.at(-1)).toBe("play");
  await expect(early(page)).toHaveCount(0);
  await app.release(1);
  await expect(player.board.locator(".arrow")).toBeVisible();
  await expect(player.board.locator(".number:visible")).toHaveText("3");
});

test("a mark that is refused is taken back, with a word", async ({ app, page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  const { actions, restore } = intercept(app);
  await player.cell("5-3").click();
  await expect(early(page)).toHaveAttribute("data-on", "5-3");
  await expect.poll(() => actions).toHaveLength(1);
  restore();
  app.dispatch({ ...actions[0], fingerprint: 0 });
  await player.sees("The board has just changed. Try again.");
  await expect(early(page)).toHaveCount(0);
  await expect(page.locator("[data-last]")).toHaveAttribute("data-move", "5-5");
  await player.play("5-3");
});

test("a tap on top of an unconfirmed mark is for the position after it", async ({
  app,
  player,
}) => {
  await player.resume(twoPlayerMatch([]));
  app.hold();
  await player.click("5-3");
  await player.click("3-1");
  await app.release(1);
  await player.seesMarks(["5-3", "3-1"]);
});

test("a kill loses only the move being made", async ({ app, page, player }) => {
  await player.resume(twoPlayerMatch([]));
  await player.play("5-5", "5-1");
  const { restore } = intercept(app);
  await player.cell("1-9").click();
  await expect(early(page)).toHaveAttribute("data-on", "1-9");
  restore();
  await player.killAndReopen();
  await player.press("Resume");
  await player.seesMarks(["5-5", "5-1"]);
});

test("a board that would win the match wears a flag, and is named", async ({ page, player }) => {
  const moves = game("x");
  const [board] = moves.at(-1);
  await page.setViewportSize({ width: 390, height: 760 });
  await player.resume(twoPlayerMatch(moves.slice(0, -1), ["Ana", "Ben"]));
  const needed = player.board.locator('[data-needed~="x"]', { has: cell(page, moves.at(-1)) });
  await expect(needed).toHaveAccessibleName(new RegExp(`^Board ${board} .* win the match for X`));
  await expect(needed.locator(".flags")).toBeVisible();
  await player.sees(new RegExp(`^Ana needs .*board .*${board}`));
  await player.play(moves.at(-1));
  await expect(page.locator("[data-needed]")).toHaveCount(0);
});

test("a flag is announced as it goes up, and not again", async ({ page, player }) => {
  const moves = game("x");
  await player.resume(twoPlayerMatch([], ["Ana", "Ben"]));
  await page.emulateMedia({ reducedMotion: "reduce" });
  const seen = [];
  for (const move of moves.slice(0, -1)) {
    await player.play(move);
    seen.push(await page.locator("[data-needed]").count());
  }
  expect(seen.filter(Boolean).length).toBeGreaterThan(1);
  // Any key lets out what is waiting to be said.
  await player.keys("Shift");
  const heard = await player.hears(/needs only/);
  expect(heard.match(/needs only[^.]*/g)).toEqual(["needs only board 5 to win"]);
});

/** Runs in the page. `locks` counts those held, and `idle` is as if five minutes had passed. */
function watchTheScreen() {
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    locks++;
    return { release: () => locks-- };
  };
  const start = setTimeout;
  window.setTimeout = (run, delay, ...rest) => {
    if (delay === 300_000) window.idle = run;
    return start(run, delay, ...rest);
  };
}

onEach(["web", "android"], (platform) => {
  test("the screen stays on only during a turn", async ({ app, page, player }) => {
    const read = platform === "web" ? () => page.evaluate(() => locks > 0) : () => app.isKeptAwake;
    const expectOn = (on) => expect.poll(read).toBe(on);
    const moves = game("x");
    await page.addInitScript(watchTheScreen);
    await player.resume(twoPlayerMatch(moves.slice(0, -2)));
    await expectOn(true);
    for (const [letGo, goOn] of [
      [() => player.press("Pause"), () => player.press("Resume")],
      [() => player.press("Menu"), () => player.press("Resume")],
      [() => page.evaluate(() => idle()), () => player.play(moves.at(-2))],
    ]) {
      await letGo();
      await expectOn(false);
      await goOn();
      await expectOn(true);
    }
    await player.play(moves.at(-1));
    await expectOn(false);
  });
});
