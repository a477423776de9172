// Double-taps the controls on the tour. The second tap must do nothing, both before the first
// one's frame has come and after, except on a control that repeats.
// It tries one in three, or with STTT_ALL_CONTROLS=1 every one, and spreads sizes, pointers and gaps
// among them. STTT_ALL_TAPS=1 tries every combination on every one.

import { expect, test } from "./support/fixture.js";
import { drawn, Hand } from "./support/pace.js";
import { SCENES } from "./support/tour.js";

const SIZES = [
  [360, 640],
  [1180, 820],
  [320, 568],
  [640, 360],
];
const WAYS = [80, 300, 150, 220].flatMap((gap) => ["touch", "mouse"].map((by) => ({ by, gap })));
/** No finger lands twice on one pixel. */
const DRIFT = { x: 4, y: -3 };
const STRIDE = process.env.STTT_ALL_CONTROLS || process.env.STTT_ALL_TAPS ? 1 : 3;
const REPEATING = /^(Undo|Previous move|Next move|checkbox|range|text|textarea)\b/;

test.use({ hasTouch: true });
test.describe.configure({ timeout: 900_000 });

/** Runs in the page. */
function watchControls() {
  const KINDS = "button, input, select, textarea, summary";
  const dialogs = () => [...document.querySelectorAll("dialog[open]")];
  const titleOf = (dialog) => dialog.querySelector("h2").textContent;

  function nameOf(control) {
    if (control.matches("[data-move]")) return control.ariaDisabled ? "a closed cell" : "a cell";
    if (control.matches("tbody *")) return "a move";
    if (control.matches(".toggle .words"))
      return `${nameOf(control.closest("label").control)}, its label`;
    const label = control.querySelector(".label") ?? control.labels?.[0] ?? control;
    const name = control.ariaLabel ?? label.textContent;
    return control.matches("button, summary") ? name : `${control.type} ${name}`;
  }

  /** Each control in front, by a name that says where it is. Rows that are alike count once. */
  window.controls = () => {
    const front = dialogs().at(-1) ?? document.body;
    const found = new Map(front === document.body ? [] : [["the backdrop", front]]);
    for (const control of front.querySelectorAll(`:is(${KINDS}, .toggle .words):not(:disabled)`)) {
      const isOff = control.ariaDisabled && !control.dataset.move;
      const name = nameOf(control) + (isOff ? " (off)" : "");
      const place = control.closest(".seat-far") ? "far seat > " : "";
      if (control.checkVisibility() && !found.has(place + name)) found.set(place + name, control);
    }
    return found;
  };
  window.dialogTitles = () => dialogs().map(titleOf);

  window.aimAt = (name) => {
    const control = controls().get(name);
    if (control.matches("dialog")) return { x: 2, y: 8 };
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (!control.contains(document.elementFromPoint(point.x, point.y)))
      throw new Error(`${name} is covered`);
    return point;
  };

  let clicks = 0;
  document.addEventListener(
    "click",
    ({ target }) => {
      if (target.closest(KINDS)) clicks++;
    },
    true,
  );
  // A finger on a slider makes no click, and a few pixels along it may be the same value.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target.matches("[type=range]")) clicks++;
  });
  /** All that a tap can do without the core. */
  window.effects = () => ({
    clicks,
    dialogs: dialogTitles(),
    inputs: [...document.querySelectorAll("input")].map((it) => it.value + it.checked).join(),
    focus: document.activeElement.matches(KINDS) && nameOf(document.activeElement),
  });
}

/** Double-taps one control, and returns what was wrong. */
async function doubleTap({ app, page, devtools }, name, { by, gap }) {
  const hand = new Hand(page, devtools, by);
  const observe = async () =>
    JSON.stringify({ ...(await page.evaluate(() => effects())), actions: app.sent.length });
  const sentBefore = app.sent.length;
  // By link, there is only ever one move to take back.
  const repeats =
    REPEATING.test(name.replace("far seat > ", "")) &&
    !(name === "Undo" && app.view.screen.kind === "link");
  app.hold();
  await drawn(page);
  const { x, y } = await hand.tap(await page.evaluate((name) => aimAt(name), name));
  const arms =
    name === "a cell" && app.view.settings.confirmMoves && app.sent.length === sentBefore;

  async function secondTap() {
    const before = await observe();
    await hand.tapAfter(gap, { x: x + DRIFT.x, y: y + DRIFT.y });
    const after = await observe();
    return after !== before && `${before} became ${after}`;
  }
  const answer = () => app.release(app.sent.length - sentBefore);

  const early = await secondTap();
  await answer();
  if (arms || repeats) {
    return early ? [] : ["the second tap was held back"];
  }
  app.hold();
  await drawn(page);
  const late = await secondTap();
  await app.release();
  return [early && `before the frame, ${early}`, late && `after it, ${late}`].filter(Boolean);
}

/** Walks a scene again and again, since most taps lead out of it. */
async function sweep(fixtures, walk, wayOf) {
  const { app, page, player } = fixtures;
  const [met, tried, faults] = [new Set(), new Set(), []];
  const AGAIN = Symbol();
  const look = async () => ({
    ...(await page.evaluate(() => ({ names: [...controls().keys()], dialogs: dialogTitles() }))),
    screen: app.view.screen,
  });

  /** Often the way back, and far quicker than walking there again. */
  async function backOut() {
    const sentBefore = app.sent.length;
    app.hold();
    await player.keys("Escape");
    await drawn(page);
    await app.release(app.sent.length - sentBefore);
  }

  async function stop(stopName) {
    const here = await look();
    const isHere = async () => JSON.stringify(await look()) === JSON.stringify(here);
    const isPassing = app.isHolding;
    const triedBefore = tried.size;
    for (const name of here.names) {
      // What a cell does depends on the moment.
      const place = name.endsWith("cell") ? stopName : [here.screen.kind, ...here.dialogs];
      const key = `${place}: ${name}`;
      if (met.has(key) || (met.add(key).size - 1) % STRIDE > 0) continue;
      const way = wayOf(tried.size);
      tried.add(key);
      for (const fault of await doubleTap(fixtures, name, way)) {
        faults.push(`${stopName}: ${name}, by ${way.by} at ${way.gap} ms: ${fault}`);
      }
      // These leave their mark outside the page.
      if (isPassing || /^select|Fullscreen$/.test(name)) throw AGAIN;
      if (await isHere()) continue;
      await backOut();
      if (!(await isHere())) throw AGAIN;
    }
    if (tried.size > triedBefore) throw AGAIN;
  }

  await page.addInitScript(watchControls);
  for (let isDone = false; !isDone; ) {
    await app.wipe();
    isDone = await walk(player, stop).then(
      () => true,
      (error) => (error === AGAIN ? false : Promise.reject(error)),
    );
  }
  test.info().annotations.push({ type: "controls", description: String(tried.size) });
  expect(tried.size).toBeGreaterThan(0);
  expect(faults).toEqual([]);
}

function define(title, [width, height], walk, wayOf) {
  test(`${title}, at ${width}x${height}`, async ({ app, devtools, page, player }) => {
    await page.setViewportSize({ width, height });
    await sweep({ app, devtools, page, player }, walk, wayOf);
  });
}

for (const [index, { name, walk }] of SCENES.entries()) {
  if (process.env.STTT_ALL_TAPS) {
    for (const size of SIZES) {
      for (const way of WAYS)
        define(`${name}, by ${way.by} at ${way.gap} ms`, size, walk, () => way);
    }
  } else {
    define(name, SIZES[index % SIZES.length], walk, (count) => WAYS[(index + count) % WAYS.length]);
  }
}
