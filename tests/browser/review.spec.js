import { game, writeHistory } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";
import { moveOf } from "./support/player.js";

test.use(PHONE);

/** Played at random, so both sides blunder. */
const MOVES = game("x");

async function openReview(player) {
  writeHistory(player.app.folder, 1);
  await player.open();
  await player.press("History", "Win");
  await player.seesMarks(MOVES);
}

test("History shows each match, latest first, a page at a time", async ({ app, player }) => {
  await player.open();
  await player.press("History");
  await player.sees("Finished matches appear here");
  await app.kill();
  writeHistory(app.folder, 365);
  await app.launch();
  await player.press("History");
  const latest = player.button("Win").first();
  await expect(latest).toContainText(`vs CPU, Beginner · ${MOVES.length} moves 31 Dec 2026`);
  await expect(latest).toContainText("Three boards in a row");
  await expect(latest.locator("svg").first()).toBeVisible();
  await expect(player.button("Newer")).toBeDisabled();
  await player.press("Older");
  await player.sees(/^2 of \d+$/);
  await expect(latest).not.toContainText("31 Dec");
});

test("back from a review, History has the same place and focus", async ({ app, page, player }) => {
  writeHistory(app.folder, 365);
  await player.open();
  await player.press("History", "Older");
  await player.sees(/^2 of \d+$/);
  const entry = player.button("Win").nth(13);
  await entry.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const [text, place] = [await entry.textContent(), await entry.boundingBox()];
  await entry.tap();
  await player.press("Previous move", "Play on", "Back");
  await expect(player.role("heading", "Review")).toBeVisible();
  await player.press("Back");
  await expect(page.locator(":focus")).toHaveText(text);
  expect(await entry.boundingBox()).toEqual(place);

  await player.press("Back", "History");
  await expect(player.button("Win").first()).toBeInViewport();
});

test("turning a page by keyboard keeps the focus, to the last page", async ({ app, player }) => {
  writeHistory(app.folder, 60);
  await player.open();
  await player.press("History");
  await player.button("Win").last().focus();
  await player.keys("Tab", "Tab");
  for (const page of [2, 3]) {
    await player.keys("Enter");
    await player.hears(new RegExp(`${page} of 3`));
    await expect(player.button("Older")).toBeFocused();
    await expect(player.button("Older")).toBeInViewport();
    await expect(player.button("Win").first()).toBeInViewport();
  }
  await expect(player.button("Older")).toBeDisabled();
});

test("the graph is scrubbed by finger, keys and buttons", async ({ app, fingers, player }) => {
  await openReview(player);
  const graph = player.role("slider", "Winning chances, move by move");
  const { x, y, width, height } = await graph.boundingBox();
  await fingers.press({ x: x + width - 10, y: y + height / 2 });
  await fingers.slide(graph);
  const { at } = await app.until(({ at }) => Math.abs(at - MOVES.length / 2) <= 1);
  await fingers.lift();
  await player.seesMarks(MOVES.slice(0, at));
  await player.press("Next move");
  await player.seesMarks(MOVES.slice(0, at + 1));
  await graph.press("Home");
  await player.seesMarks([]);
  await expect(player.button("Previous move")).toBeDisabled();
  await graph.press("ArrowRight");
  await player.seesMarks(MOVES.slice(0, 1));
  await player.button("Play on").press("ArrowRight");
  await player.seesMarks(MOVES.slice(0, 2));
});

test("a review grades every move, and its mistakes become puzzles", async ({ app, player }) => {
  await openReview(player);
  await app.until((screen) => screen.summary);
  await player.hears(/The review is ready/);
  await player.sees(/You win! Boards 2, 5,? and 8 make a line/);
  await player.sees(/You\s*\d+% accuracy/, /CPU\s*\d+% accuracy/);
  await player.text("All moves").click();
  const graded = player
    .role("row")
    .filter({ hasText: /(Best|Good|Inaccuracy|Mistake|Blunder)\d+%/ });
  await expect(graded).toHaveCount(MOVES.length);
  await player.press(`3. X ${MOVES[2]}`);
  await player.seesMarks(MOVES.slice(0, 3));

  await player.press("Back", "Back", "Puzzles", "My mistakes", "Hint");
  await player.play(moveOf(await player.board.getByLabel("suggested").getAttribute("aria-label")));
  await player.sees("Solved!");
});

test("other moves can be tried, with the engine's view", async ({ app, player }) => {
  await openReview(player);
  await player.role("slider").fill("0");
  await player.play("9-9", "9-1");
  await app.until((screen) => screen.advice);
  await player.sees("Trying other moves", /Best for X: 1-\d/, /chances are \d+%/);
  await player.press("Undo");
  await player.seesMarks(["9-9"]);
  await player.press("The game");
  await player.seesMarks([]);
});

test("a lone position has no later move to step to", async ({ app, player }) => {
  await player.open();
  const text = `${Array(9).fill(".........").join("/")} x -`;
  app.dispatch({ kind: "import", text, purpose: "review" });
  await player.button("Play on").press("ArrowRight");
  await player.play("5-5");
  await player.press("The game");
  await player.seesMarks([]);
});

test("playing on stays out of the statistics, and leads back", async ({ player }) => {
  await openReview(player);
  await expect(player.button("Play on")).toBeDisabled();
  await player.press("Previous move", "Play on");
  await player.sees("You Your turn");
  await player.play(MOVES.at(-1));
  await player.sees("You win!");
  await player.press("Back");
  await expect(player.role("heading", "Review")).toBeVisible();
  await player.press("Back", "Back", "Statistics");
  await player.sees("Finish a match, and your results appear here.");
});
