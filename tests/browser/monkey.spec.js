// Random taps, keys, resizes and reloads. STTT_MONKEY_STEPS and STTT_SEED change the run.
// The seed fixes the monkey's choices, though not when the CPU's answers land among them.

import { cpuMatch, game, twoPlayerMatch, wins } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";

const STEPS = Number(process.env.STTT_MONKEY_STEPS ?? 150);
const SEED = Number(process.env.STTT_SEED ?? 1);
/** A long run is cut into tests of this many steps, since Playwright slows as a test grows. */
const STEPS_EACH = 150;
const ESCAPE_EVERY = 75;
const KEYS = `Tab Tab Shift+Tab Enter Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight
  Digit1 Digit5 Shift+Digit9 Home End Backspace h u l b ?`.split(/\s+/);
const CLIPBOARDS = ["", "5-5 4-4", "5-5 5-1 1-9", game("o").join(" "), "<b>\uD83D"];

test.use({ ...PHONE, reducedMotion: "no-preference" });

/** Numbers from 0 up to 1, from a linear congruential generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs in the page: brings one match for `selector` into view, and returns its middle. */
function aimAt([selector, share]) {
  const front = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const all = [...front.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const chosen = all[Math.floor(share * all.length)];
  chosen?.scrollIntoView({ block: "nearest" });
  return chosen?.getBoundingClientRect().toJSON();
}

async function monkey(seed, { app, fingers, page, player }) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const between = (low, high) => low + Math.floor(random() * (high - low));
  const aim = (selector) => page.evaluate(aimAt, [selector, random()]);
  const anywhere = () => {
    const { width, height } = page.viewportSize();
    return { x: between(0, width), y: between(0, height) };
  };

  async function tapControl() {
    app.clipboard = pick(CLIPBOARDS);
    const control = await aim("button:not(.board *), input, textarea, summary");
    expect(control, "something to press").toBeDefined();
    await fingers.tap(control);
  }
  async function tapCell() {
    const cell = await aim(".board button:not([aria-disabled])");
    await (cell ? fingers.tap(cell) : tapControl());
  }
  async function swipe() {
    await fingers.press(anywhere());
    await fingers.slide(anywhere());
    await fingers.lift();
  }
  async function resize() {
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize({ width: between(320, 1200), height: between(320, 1000) });
  }
  async function reload() {
    await app.reload();
    await page.locator("main > *").waitFor();
  }
  const antics = [
    [30, tapControl],
    [28, tapCell],
    [22, () => player.keys(pick(KEYS))],
    [6, () => fingers.tap(anywhere())],
    [3, swipe],
    [4, resize],
    [2, () => app.pressBack()],
    [2, () => player.setHidden(true).then(() => player.setHidden(false))],
    [2, reload],
    [1, () => player.killAndReopen()],
  ].flatMap(([weight, antic]) => Array(weight).fill(antic));

  /** Whatever is being worked out gets done, and Back leads all the way to the menu. */
  async function findTheWayOut() {
    await app.until(({ status }) => !/cpuThinking|findingHint|judging/.test(status?.kind));
    const isOut = async () => !(await app.pressBack()) && app.view.screen.kind === "menu";
    await expect.poll(isOut, { intervals: [50] }).toBe(true);
    expect(app.view.notices).toEqual([]);
  }

  const ending = game("x").slice(0, -5);
  await player.open({ finished: wins(3), unfinished: [twoPlayerMatch(ending), cpuMatch(ending)] });
  for (let step = 1; step <= STEPS_EACH; step++) {
    await pick(antics)();
    expect(app.errors, `step ${step} of seed ${seed}`).toEqual([]);
    if (step % ESCAPE_EVERY === 0) await findTheWayOut();
  }
}

for (let seed = SEED; seed < SEED + STEPS / STEPS_EACH; seed++) {
  test(`monkey ${seed} finds no error and no dead end`, ({ app, fingers, page, player }) => {
    test.setTimeout(120_000 + STEPS_EACH * 1000);
    return monkey(seed, { app, fingers, page, player });
  });
}
