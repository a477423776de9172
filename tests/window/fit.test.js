// The tour checks every screen's fit in Chromium. This checks the main ones in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findLayoutFaults } from "../browser/support/layout.js";
import { newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

const SIZES = [
  [1200, 760],
  [390, 760],
];
/** The buttons that lead from the menu to each screen, and its heading. */
const WAYS = [
  [["Statistics"], "Statistics"],
  [["Settings"], "Settings"],
  [["Settings", "Difficulty and side"], "Play vs CPU"],
  [["Play a friend"], "Play a friend"],
  [["Journey"], "Journey"],
  [["Puzzles", "Easy"], "Today’s puzzles"],
  [["Analyse", "Edit"], "Edit position"],
  [["Choose players and options", "Tournament"], "Tournament"],
];

test("the main screens fit a wide window and a narrow one", async (t) => {
  const app = await newApp(t);
  const heading = () => app.evaluate(() => document.querySelector("main h1").textContent);
  const found = [];
  for (const [buttons, title] of WAYS) {
    for (const name of buttons) await app.press(name);
    await until(title, async () => (await heading()) === title);
    for (const [width, height] of SIZES) {
      app.desktop.xdotool("windowsize", app.window, width, height);
      await until("the new size", () => app.evaluate((it) => innerWidth === it, width));
      const { faults } = await app.evaluate(findLayoutFaults, { names: [] });
      found.push(...faults.map((fault) => `${title}, ${width} wide: ${fault}`));
    }
    for (let left = title; left !== "Super Tic-Tac-Toe"; left = await heading()) {
      await app.press("Back");
      await until("another screen", async () => (await heading()) !== left);
    }
  }
  assert.deepEqual(found, []);
});
