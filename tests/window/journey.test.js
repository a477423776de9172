// What a player does, from launch to Statistics.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newApp } from "./support/app.js";

test("a match against the CPU survives a kill, and its result is counted", async (t) => {
  // Drawn as with a graphics card, whether or not this machine has one.
  const app = await newApp(t, { WEBKIT_DISABLE_COMPOSITING_MODE: "0" });
  await app.press("Play vs CPU");
  // No match can end within eight moves each.
  for (let move = 0; move < 8; move++) await app.play((await app.myTurn()).playable[0]);
  const halfway = await app.myTurn();
  assert.equal(Object.keys(halfway.marks).length, 16);

  await app.kill();
  await app.launch();
  await app.press("Resume");
  assert.deepEqual(await app.myTurn(), halfway);

  for (let board = halfway; board; board = await app.myTurn()) await app.play(board.playable[0]);
  const result = await app.text();
  const lost = Number(result.includes("Echo wins"));
  const drawn = Number(result.includes("It’s a draw"));

  await app.press("Menu");
  const { Wins, Draws, Losses } = await app.statistics("Against the CPU");
  assert.deepEqual([Wins, Draws, Losses], [1 - drawn - lost, drawn, lost]);
});

test("a damaged match is set aside, and recovered with a notice", async (t) => {
  const app = await newApp(t);
  await app.press("2 Player");
  for (const move of ["5-3", "3-5", "5-7"]) await app.play(move);
  await app.kill();
  const save = join(
    app.saves,
    readdirSync(app.saves).find((name) => /-match-\w+\.json$/.test(name)),
  );
  const damaged = readFileSync(save, "utf8").slice(0, 100);
  writeFileSync(save, damaged);

  await app.launch();
  assert.match(await app.text(), /damaged, so it was recovered/);
  await app.press("Resume");
  assert.deepEqual((await app.board()).marks, { "5-3": "x", "3-5": "o" });

  await app.quit();
  const saves = readdirSync(app.saves).filter((name) => name.includes(".json"));
  assert.ok(saves.some((name) => readFileSync(join(app.saves, name), "utf8") === damaged));
});
