// One walk through the tour. At each stop nothing is clipped, overlapping or off screen, axe finds
// nothing, and the focus holds. Each scene in English ends with a double tap.
//
// The scenes take the languages in turn, and the stops take the themes and the sizes for large text.
// STTT_SEED shifts those turns, and STTT_WHOLE_TOUR=1 tries them all everywhere.

import { writeFileSync } from "node:fs";
import axe from "axe-core";
import { doubleTap, OUTLASTS_THE_PAGE, WAYS, watchControls } from "./support/double-tap.js";
import { expect, test } from "./support/fixture.js";
import { findLayoutFaults } from "./support/layout.js";
import { LONG_NAMES } from "./support/long-names.js";
import { TOUR } from "./support/tour.js";

// A phone has one more setting.
test.use({ hasTouch: true });
test.describe.configure({ timeout: 900_000 });

const IS_WHOLE = Boolean(process.env.STTT_WHOLE_TOUR);
const SEED = Number(process.env.STTT_SEED ?? 0);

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
const SMALLEST = [SIZES[0], SIZES[6]];
const LARGE_TEXT_SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [1180, 820],
];
const TRANSLATIONS = ["de", "fr", "ja", "pt", "es"];
const LANGUAGE_TURNS = TRANSLATIONS.flatMap((language) => ["en", language]);
const LAYOUT_ONLY = { deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
const MATCH_LAYOUTS = ["side by side", "face to face"];
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const inTurn = (list, turn) => list[(turn + SEED) % list.length];

/** Runs in the page. */
async function findAccessFaults(runOnly) {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html}`));
  const focused = document.activeElement;
  const front = [...document.querySelectorAll("main, dialog[open]")].at(-1);
  if (!front.contains(focused) || !focused.checkVisibility()) faults.push("the focus is lost");
  return faults;
}

/** Checks stops, and collects all that it finds, with screenshots. */
class Inspector {
  /** Where each fault was seen, by its stop and description. */
  found = {};
  #boards = {};
  #stops = 0;

  constructor(page, devtools) {
    Object.assign(this, { page, devtools });
  }

  async check(stop, layout, language) {
    const turn = this.#stops++;
    const some = (list) => (IS_WHOLE ? list : [inTurn(list, turn)]);
    for (const theme of some(["light", "dark"])) await this.#checkAccess(stop, theme);
    for (const size of language === "en" ? SIZES : SMALLEST) {
      await this.#checkFit(stop, size, { layout });
    }
    if (language === "en") {
      await this.#setFontSize(32);
      await expect(this.page.locator("html")).toHaveCSS("font-size", "32px");
      for (const size of some(LARGE_TEXT_SIZES)) {
        await this.#checkFit(`${stop}, with 200% text`, size, { largeText: true });
      }
      await this.#setFontSize(16);
    }
    await this.#resize(this.page.viewportSize());
  }

  note(stop, faults, where) {
    for (const fault of faults) {
      const key = `${stop}: ${fault}`;
      this.found[key] = [...(this.found[key] ?? []), where];
    }
  }

  async #checkAccess(stop, colorScheme) {
    const { page } = this;
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction((it) => document.documentElement.dataset.theme === it, colorScheme);
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    this.note(stop, await page.evaluate(findAccessFaults, WCAG_22_AA), colorScheme);
  }

  async #checkFit(stop, [width, height, leastCell], { layout, largeText }) {
    const size = `${width}x${height}`;
    const insets = await this.#resize({ width, height });
    const seen = await this.page.evaluate(findLayoutFaults, {
      names: LONG_NAMES,
      insets,
      largeText,
    });
    if (seen.size !== size) throw new Error(`The page is ${seen.size}, not ${size}`);
    const { faults } = seen;
    if (layout) {
      this.#boards[layout + size] ??= seen.board;
      if (seen.board !== this.#boards[layout + size]) faults.push("the board has shifted");
      if (seen.scrolls) faults.push("the screen scrolls");
      if (MATCH_LAYOUTS.includes(layout) && seen.cell < leastCell) faults.push("cells are small");
    }
    if (faults.some((fault) => !this.found[`${stop}: ${fault}`])) {
      await this.#resize({ width, height, dontSetVisibleSize: false });
      const { data } = await this.devtools.send("Page.captureScreenshot");
      writeFileSync(test.info().outputPath(`${stop} ${size}.png`), data, "base64");
    }
    this.note(stop, faults, size);
  }

  /** Far quicker than resizing the window, since nothing more is painted. Gives the safe areas. */
  async #resize(size) {
    const insets = NOTCHES[`${size.width}x${size.height}`] ?? {};
    await Promise.all([
      this.devtools.send("Emulation.setDeviceMetricsOverride", { ...LAYOUT_ONLY, ...size }),
      this.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets }),
    ]);
    return insets;
  }

  async #setFontSize(standard) {
    const fontSizes = { standard, fixed: (standard * 13) / 16 };
    await this.devtools.send("Page.setFontSizes", { fontSizes });
  }
}

for (const [group, { name, scenes }] of TOUR.entries()) {
  for (const only of IS_WHOLE ? ["en", ...TRANSLATIONS] : [undefined]) {
    test(only ? `${name}, in ${only}` : name, async ({ app, devtools, page, player }) => {
      const inspector = new Inspector(page, devtools);
      await devtools.send("Page.enable");
      await page.addInitScript(watchControls);
      for (const [index, scene] of scenes.entries()) {
        const language = only ?? inTurn(LANGUAGE_TURNS, 2 * group + index);
        const stop = (stop, { layout } = {}) =>
          inspector.check(`${stop} (${language})`, layout, language);
        await scene.walk(player, stop, language);
        // The controls that repeat are known by their English names.
        if (language !== "en" || scene.isHalted) continue;
        const names = await page.evaluate(() => [...controls().keys()]);
        const control = inTurn(
          names.filter((it) => !OUTLASTS_THE_PAGE.test(it)),
          7 * index + group,
        );
        const way = inTurn(WAYS, group + index);
        const faults = await doubleTap({ app, devtools, page }, control, way);
        inspector.note(`${scene.name}, ${control}`, faults, `by ${way.by} at ${way.gap} ms`);
      }
      expect(inspector.found).toEqual({});
    });
  }
}
