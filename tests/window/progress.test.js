// What brings a player back: a rating that moves, a loss explained, and a next step.
// STTT_WHOLE_JOURNEYS=1 plays every match out, and follows Home's card for as long as it takes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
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
  await app.press("Choose level and side");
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
  await app.press("Whole game");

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
  await app.press("Play on");
  await until("the match", () => app.button("Pause"));
  const practice = await app.myTurn();
  assert.deepEqual(practice.marks, marks);
  await app.play(practice.playable[0]);
});

/** Runs in the page: one tap towards the end of a lesson or a sitting, or false at that end. */
function tapOnwards(attempt) {
  const isReady = (it) => it.offsetWidth && !it.disabled && it.ariaDisabled !== "true";
  const ready = [...document.querySelectorAll("main button")].filter(isReady);
  const named = (name) => ready.find((it) => it.textContent.trim().startsWith(name));
  const cells = ready.filter((it) => it.dataset.move);
  const hinted = cells.find((it) => it.hasAttribute("data-suggested"));
  const tried = cells.length > 0 && (hinted ?? named("Hint") ?? cells[attempt % cells.length]);
  const next = tried || named("Next");
  next?.click();
  return Boolean(next) || !/Solved!|You know all the rules/.test(document.body.textContent);
}

/** Takes the step that the card offers, comes back to Home, and gives all that was read on the way. */
async function takeStep(app) {
  const [verb] = await texts(app, ".next-card button");
  let read = (await texts(app, ".next-card")).join();
  await app.press(verb);
  await app.board();
  if (verb === "Start the match") {
    await playOut(app);
    await until("its accuracy", async () => /\d%/.test(await app.text()));
    await app.press("Menu");
  } else {
    for (let attempt = 0; await app.evaluate(tapOnwards, attempt); attempt++) {
      assert.ok(attempt < 2_000, await app.text());
      await sleep(150);
      read += await app.text();
    }
    await app.press("Back");
  }
  await until("Home", () => app.button("Play vs CPU"));
  return read;
}

const walk = { skip: !IS_WHOLE && "it takes minutes" };
test(
  "the card leads from the rules to a lesson and puzzles on one's own fault",
  walk,
  async (t) => {
    const app = await newApp(t);
    await app.shrink();
    let read = "";
    for (let step = 1; !read.includes("Lesson done!"); step++) {
      assert.ok(step <= 30);
      t.diagnostic((await texts(app, ".next-card h2")).join());
      read += await takeStep(app);
    }
    assert.match(
      read,
      /You know all the rules.*last match turned.*You often.*Lesson done!.*5 of 5/s,
    );
  },
);
