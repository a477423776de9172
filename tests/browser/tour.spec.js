// Nothing is clipped, overlapping or off screen, anywhere on the tour.
// The translations are spread among the scenes; STTT_ALL_LANGUAGES=1 tries each in all of them.

import { writeFileSync } from "node:fs";
import { expect, test } from "./support/fixture.js";
import { findLayoutFaults } from "./support/layout.js";
import { LONG_NAMES, TOUR } from "./support/tour.js";

// A phone has one more setting.
test.use({ hasTouch: true });

/** Width, height, and the smallest that a match's cells may be. */
const SIZES = [
  // 320 x 568 and 640 x 360, less their system bars.
  [320, 496, 30],
  [640, 336, 34],
  [360, 640, 36],
  [412, 915, 41],
  [820, 1180, 72],
  [1180, 820, 68],
  [568, 320],
  [915, 412],
  [2560, 1440],
  // Split screens: a phone's halves, and a tablet's half and third.
  [320, 320],
  [360, 312],
  [412, 450],
  [590, 820],
  [375, 820],
  [393, 852],
  [852, 393],
];
const NOTCHES = {
  "393x852": { top: 59, right: 0, bottom: 34, left: 0 },
  "852x393": { top: 0, right: 59, bottom: 21, left: 59 },
};
const LANGUAGES = ["de", "fr", "ja", "pt", "es"];
const SMALLEST = [SIZES[0], SIZES[6]];
const LAYOUT_ONLY = { deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
const MATCH_LAYOUTS = ["side by side", "face to face"];

/** Checks each stop at each size, and reports all that it finds together, with screenshots. */
async function inspect({ player, walk, sizes, languages, largeText, beforeLooking }) {
  const { page } = player;
  const home = page.viewportSize();
  const devtools = await page.context().newCDPSession(page);
  // Far quicker than resizing the window, since nothing more is painted.
  const resize = (size) =>
    devtools.send("Emulation.setDeviceMetricsOverride", { ...LAYOUT_ONLY, ...size });
  const found = {};
  const boards = {};

  async function stop(name, { layout } = {}) {
    for (const [width, height, leastCell] of sizes) {
      await resize({ width, height });
      const insets = await beforeLooking?.(width, height);
      const seen = await page.evaluate(findLayoutFaults, { names: LONG_NAMES, insets, largeText });
      const { faults } = seen;
      const size = `${width}x${height}`;
      if (seen.size !== size) throw new Error(`The page is ${seen.size}, not ${size}`);
      if (layout && !largeText) {
        boards[layout + size] ??= seen.board;
        if (seen.board !== boards[layout + size]) faults.push("the board has shifted");
        if (seen.scrolls) faults.push("the screen scrolls");
        if (MATCH_LAYOUTS.includes(layout) && seen.cell < leastCell) faults.push("cells are small");
      }
      if (faults.some((fault) => !found[`${name}: ${fault}`])) {
        await resize({ width, height, dontSetVisibleSize: false });
        const { data } = await devtools.send("Page.captureScreenshot");
        writeFileSync(test.info().outputPath(`${name} ${size}.png`), data, "base64");
      }
      for (const fault of faults) {
        const key = `${name}: ${fault}`;
        found[key] = `${found[key] ?? "at"} ${size}`;
      }
    }
    await resize(home);
  }

  await walk(player, stop, languages);
  expect(found).toEqual({});
}

for (const { name, walk } of TOUR) {
  test(`${name}: at every size, and under the notch`, async ({ devtools, player }) => {
    async function cutOut(width, height) {
      const insets = NOTCHES[`${width}x${height}`];
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: insets ?? {} });
      return insets;
    }
    await inspect({ player, walk, sizes: SIZES, beforeLooking: cutOut });
  });

  const rounds = process.env.STTT_ALL_LANGUAGES ? LANGUAGES.map((it) => [it]) : [LANGUAGES];
  for (const languages of rounds) {
    test(`${name}: at 320 px in ${languages.join(", ")}`, ({ player }) =>
      inspect({ player, walk, sizes: SMALLEST, languages }));
  }

  test(`${name}: with 200% text`, async ({ devtools, page, player }) => {
    await devtools.send("Page.enable");
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
    const sizes = [
      [320, 568],
      [360, 640],
      [640, 360],
      [1180, 820],
    ];
    await inspect({ player, walk, sizes, largeText: true });
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  });
}
