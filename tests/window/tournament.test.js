// A table of four, from setting up a tournament to its standings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { By } from "selenium-webdriver";
import { click, newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

const NAMES = ["Zoe", "Dad", "Bean", "Leo"];

/** Runs in the page. Plays up to `count` moves, each on the first cell that the net lets through. */
async function playOn(count) {
  const $$ = (selector) => [...document.querySelectorAll(selector)];
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const isOver = () => $$(".player-card[data-over]").length > 0;
  const playable = () => $$('[data-move]:not([aria-disabled="true"])');
  let warnings = 0;
  for (let moves = 0; moves < count; moves++) {
    while (!isOver() && playable().length === 0) await pause(5);
    const marks = $$("[data-mark]").length;
    const hasMoved = () => $$("[data-mark]").length > marks;
    for (const cell of playable()) {
      const shown = $$(".tried")[0];
      cell.click();
      // A move that the net lets through is marked at once, while earlier warnings may still come.
      const isLetThrough = $$(".early-mark[data-on]").length > 0;
      const isWarned = () => !isLetThrough && ![shown, undefined].includes($$(".tried")[0]);
      while (!hasMoved() && !isWarned()) await pause(5);
      if (hasMoved()) break;
      warnings++;
    }
  }
  const cards = $$(".player-card").map((card) => ({
    name: card.querySelector(".name").textContent,
    boards: Number(/\d+/.exec(card.querySelector(".count").textContent)[0]),
    hasWon: card.matches("[data-active]"),
  }));
  return { isOver: isOver(), cards, warnings };
}

test("four finish a tournament of Quick matches, one with a net, across a kill", async (t) => {
  const app = await newApp(t);
  app.desktop.xdotool("windowsize", app.window, 820, 700);
  await app.press("Choose players and options");
  await app.press("Tournament");
  await app.press("Add a guest");
  const fields = await app.driver.findElements(By.css(".entries [type=text]"));
  for (const [place, name] of NAMES.entries()) await fields[place].sendKeys(name);
  await click(app.driver.findElement(By.css('[aria-label="Safety net for Player 4"]')));
  await app.press("Start the tournament");

  const byHand = Object.fromEntries(
    NAMES.map((name) => [name, { played: 0, boards: 0, points: 0 }]),
  );
  let warnings = 0;
  for (let number = 1; number <= 6; number++) {
    await app.says(`Match ${number} of 6`);
    await app.press("Start the match");
    assert.ok(Object.keys((await app.board()).marks).length > 0, "it begins from a deal");
    if (number === 4) {
      await app.evaluate(playOn, 3);
      const halfway = await app.board();
      await app.kill();
      await app.launch();
      await app.press("Resume");
      assert.deepEqual(await app.board(), halfway);
    }
    const { cards } = await until("the result", async () => {
      const state = await app.evaluate(playOn, 10);
      warnings += state.warnings;
      return state.isOver && state;
    });
    for (const { name, boards, hasWon } of cards) {
      byHand[name].played += 1;
      byHand[name].boards += boards;
      byHand[name].points += cards.some((it) => it.hasWon) ? Number(hasWon) : 0.5;
    }
    await app.press("Standings");
  }

  await app.says("New tournament");
  const rows = await app.evaluate(() =>
    [...document.querySelectorAll("tbody tr")].map((row) =>
      [...row.querySelectorAll("bdi, td")].map((it) => it.textContent),
    ),
  );
  const shown = rows.map(([name, played, boards, points]) => [
    name,
    { played: Number(played), boards: Number(boards), points: Number(points.replace("½", ".5")) },
  ]);
  const ranked = Object.entries(byHand).sort(
    ([, a], [, b]) => b.points - a.points || b.boards - a.boards,
  );
  assert.deepEqual(shown, ranked);
  assert.ok(warnings > 0, "the net had work to do");
});
