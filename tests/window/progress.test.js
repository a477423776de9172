// What brings a player back: a rating that moves, and a loss explained.
// STTT_WHOLE_JOURNEYS=1 plays every match out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

const IS_WHOLE = Boolean(process.env.STTT_WHOLE_JOURNEYS);

const texts = (app, selector) =>
  app.evaluate((it) => [...document.querySelectorAll(it)].map((el) => el.textContent), selector);

/** As the weakest of players. */
async function playOut(app) {
  for (let board = await app.myTurn(); board; board = await app.myTurn()) {
    await app.playQuickly(board.playable[0]);
  }
}

async function resign(app) {
  await app.playQuickly((await app.myTurn()).playable[0]);
  for (const name of ["Pause", "Resign", "Resign"]) await app.press(name);
}

async function ratingGraph(app) {
  await app.press("Statistics");
  return until("the graph", async () => {
    const points = await texts(app, '[aria-label^="Your rating over time"] li');
    return points.length > 0 && points;
  });
}

test("twelve matches of Match me draw a rating graph that survives a kill", async (t) => {
  const app = await newApp(t);
  await app.shrink();
  for (let match = 0; match < 12; match++) {
    await app.press("Play vs CPU");
    await until("Match me", async () => (await app.text()).includes("Match me"));
    await (IS_WHOLE ? playOut : resign)(app);
    await until("the result", () => app.button("Review"));
    await app.press("Menu");
  }
  const graph = await ratingGraph(app);
  // It starts at the fifth result.
  assert.equal(graph.length, 8);

  await app.kill();
  await app.launch();
  assert.deepEqual(await ratingGraph(app), graph);
});

test("a loss is drawn in its review, opened in Analyse and played on from a variation", async (t) => {
  const app = await newApp(t);
  await app.press("Choose difficulty and side");
  await until("Expert", () =>
    app.evaluate(() => {
      const labels = [...document.querySelectorAll("label")];
      labels.find((label) => label.textContent.includes("Expert")).click();
      return true;
    }),
  );
  await app.press("New match");
  await playOut(app);
  await app.press("Review");
  await app.press("Next");
  await until("a step's move", async () => (await texts(app, ".line [data-step]")).length > 0);
  await app.press("Whole match");

  const isAnalysing = async () => (await texts(app, "h1")).includes("Analyse");
  await app.press("Analyse");
  await until("Analyse", isAnalysing);
  const mistaken = await app.board();
  await app.press("Previous move");
  const { playable } = await until("a value on every cell before the mistake", async () => {
    const [board, valued] = [await app.board(), await texts(app, "[data-move][data-value]")];
    const isBefore = Object.keys(board.marks).length < Object.keys(mistaken.marks).length;
    return isBefore && valued.length === board.playable.length && board;
  });
  await app.play(playable.find((move) => !mistaken.marks[move]));
  const { marks } = await app.board();
  await app.press("Play from here");
  await until("the match", () => app.button("Pause"));
  const practice = await app.myTurn();
  assert.deepEqual(practice.marks, marks);
  await app.play(practice.playable[0]);
});
