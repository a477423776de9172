// A new person who only presses what is offered, and who plays as well as the hints would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { TARGET_FOLDER } from "../../scripts/lib/toolchain.js";
import { newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The terminal game's hint for X, which the app knows nothing of. */
function bestMove({ marks, playable }) {
  const cells = SLOTS.map((board) =>
    SLOTS.map((cell) => marks[`${board}-${cell}`] ?? ".").join(""),
  );
  const boards = new Set(playable.map((move) => move[0]));
  const input = `${cells.join("/")} x ${boards.size > 1 ? "-" : [...boards]}`;
  return JSON.parse(execFileSync(`${TARGET_FOLDER}/debug/sttt`, ["hint", "--json"], { input }))
    .move;
}

/** Runs in the page: one tap towards the end of the first minute, a lesson or a round. */
function tapOnwards() {
  const isReady = (it) => it.offsetWidth && it.ariaDisabled !== "true";
  const ready = [...document.querySelectorAll("main button")].filter(isReady);
  const named = (name) => ready.find((it) => it.textContent.trim() === name);
  if (document.querySelector(".match, .menu")) return true;
  const pulsing = ready.find((it) => it.hasAttribute("data-suggested"));
  (pulsing ?? named("Hint") ?? named("Next") ?? named("Done"))?.click();
}

/** Runs in the page. Plays a move, with a second tap if the safety net warns of it. */
async function insistOn(move) {
  const cell = document.querySelector(`[data-move="${move}"]`);
  for (let waits = 0; !cell.matches("[data-mark]"); waits++) {
    if (waits % 100 === 0) cell.click();
    await new Promise((done) => setTimeout(done, 10));
  }
}

test("from launch to Bruno's medal and a new board, across a kill", async (t) => {
  const app = await newApp(t);
  const says = async (text) => (await app.text()).includes(text);
  let wasKilled = false;
  await app.shrink();
  for (let step = 1; !(await says("New board: Honey")); step++) {
    assert.ok(step <= 20, await app.text());
    await app.press(step === 1 ? "Start" : "Continue");
    await sleep(500);
    await until("a match or the menu", () => app.evaluate(tapOnwards), { every: 200 });
    if (await app.button("Play vs CPU")) continue;
    for (let board = await app.myTurn(); board; board = await app.myTurn()) {
      await app.evaluate(insistOn, bestMove(board));
      if (!wasKilled && (await says("Bruno"))) {
        await app.kill();
        await app.launch();
        await app.press("Resume");
        wasKilled = true;
      }
    }
  }
  assert.ok(wasKilled);
  await app.press("Try it");
  const look = () => app.evaluate(() => document.documentElement.dataset.look);
  await until("the new board", async () => (await look()) === "easy");
  await app.kill();
  await app.launch();
  assert.equal(await look(), "easy");
  await app.says("Beat Kiko the fox");
});
