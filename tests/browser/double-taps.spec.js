// A long form. STTT_ALL_CONTROLS=1 double-taps every control on the tour, and spreads sizes, pointers
// and gaps among them. STTT_ALL_TAPS=1 tries every combination on every one.

import { doubleTap, OUTLASTS_THE_PAGE, WAYS, watchControls } from "./support/double-tap.js";
import { expect, test } from "./support/fixture.js";
import { drawn } from "./support/pace.js";
import { TOUR } from "./support/tour.js";

const SIZES = [
  [360, 640],
  [1180, 820],
  [320, 568],
  [640, 360],
];
const SCENES = TOUR.flatMap(({ scenes }) => scenes).filter(({ isHalted }) => !isHalted);

test.use({ hasTouch: true });
test.describe.configure({ timeout: 900_000 });

/** Walks a scene again and again, since most taps lead out of it. */
async function sweep(fixtures, walk, wayOf) {
  const { app, page, player } = fixtures;
  const [tried, faults] = [new Set(), []];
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
      if (tried.has(key)) continue;
      const way = wayOf(tried.size);
      tried.add(key);
      for (const fault of await doubleTap(fixtures, name, way)) {
        faults.push(`${stopName}: ${name}, by ${way.by} at ${way.gap} ms: ${fault}`);
      }
      if (isPassing || OUTLASTS_THE_PAGE.test(name)) throw AGAIN;
      if (await isHere()) continue;
      await backOut();
      if (!(await isHere())) throw AGAIN;
    }
    if (tried.size > triedBefore) throw AGAIN;
  }

  await page.addInitScript(watchControls);
  for (let isDone = false; !isDone; ) {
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
  } else if (process.env.STTT_ALL_CONTROLS) {
    define(name, SIZES[index % SIZES.length], walk, (count) => WAYS[(index + count) % WAYS.length]);
  }
}
