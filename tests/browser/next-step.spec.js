// The menu's card, and the practice that it leads to.

import { cpuMatch, game, twoPlayerMatch } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";
import {
  goWrong,
  solveByHints,
  untilTheMoment,
  WITH_A_HABIT,
  WITH_TWO_DUE,
} from "./support/learner.js";

test.use(PHONE);

const card = (player) => player.page.locator(".next-card");
const steps = (player) => player.board.locator("[data-step]");
const stepsOn = (player) => steps(player).evaluateAll((all) => all.map((it) => it.dataset.step));
const movesOf = ({ plies }) => plies.map(({ move }) => move);

test("Resume is on the card for a day, and beneath it after that", async ({ page, player }) => {
  await player.open({ unfinished: [twoPlayerMatch(["5-5"])] });
  await expect(card(player).getByRole("button")).toHaveText("Start");
  // The fullest that the menu can be.
  await expect(player.button("History")).toBeInViewport({ ratio: 1 });
  await player.press("Resume");
  await player.play("5-1");
  await player.killAndReopen();
  await expect(page.getByRole("button", { name: "Resume" })).toHaveCount(1);
  await expect(player.button("History")).toBeInViewport({ ratio: 1 });
  await card(player).getByRole("button", { name: "Resume" }).tap();
  await player.seesMarks(["5-5", "5-1"]);
});

test("a lost match's moment can be tried, and leads to its review", async ({ player }) => {
  await player.resume(cpuMatch(game("x").slice(0, -1), "master", "o"));
  await untilTheMoment(player);
  await expect(card(player)).toContainText("One move changed your last match");
  await player.press("Try it");
  await player.sees("Find a better move for O");
  await solveByHints(player);
  await player.press("Review");
  await player.sees("Rex wins!");
  await player.press("Back");
  await expect(card(player)).not.toContainText("Your last match");
});

test("the commonest fault leads to its lesson, and then to its puzzles", async ({
  app,
  player,
}) => {
  await player.open(WITH_A_HABIT);
  await player.press("Statistics");
  const fault = player.role("button").filter({ hasText: "You often" });
  await expect(fault).toContainText(/\d+ of \d+ recent mistakes · Start the lesson/);
  await fault.tap();

  const { line } = await app.until(({ status }) => status?.kind === "example");
  await player.hears(/ Step 1, /);
  expect(await stepsOn(player)).toEqual(movesOf(line));
  await player.press("Watch");
  await player.seesMarkOn(line.plies.at(-1).move);
  await expect(player.button("Rewind")).toBeFocused();
  for (const number of [2, 3, 4]) {
    await player.press("Next");
    await player.sees(`${number} of 4`);
    await app.until(({ round }) => round.number === number);
    await expect(player.button("Skip")).toBeHidden();
    await solveByHints(player);
  }
  await player.sees("Lesson done!");

  await player.killAndReopen();
  await player.press("Statistics");
  await expect(fault).toContainText("Practise with puzzles");
  await player.press("Back", "Journey");
  await expect(player.front.getByRole("button", { name: /^Lesson .* done$/ })).toHaveCount(1);
});

test("a wrong move's refutation is drawn until the next try", async ({ app, player }) => {
  await player.open();
  await player.press("Puzzles", "Themes", "Win in 2");
  await app.until(({ kind }) => kind === "puzzle");
  const marks = await player.marks();
  const { line } = await goWrong(player);
  await player.hears(/Not that one\..* Step 1, /);
  expect(await stepsOn(player)).toEqual(movesOf(line));
  await player.press("Watch", "Try again");
  await expect(steps(player)).toHaveCount(0);
  await player.seesMarks(marks);
});

test("a round at my strength moves the puzzle rating, and ends", async ({ app, player }) => {
  await player.open({ missedPuzzles: 4 });
  await player.press("Puzzles", "Picked for me");
  for (let number = 1; number < 5; number++) {
    await player.sees(`${number} of 5`);
    await player.press("Skip");
  }
  await player.sees("5 of 5");
  const { rating } = await solveByHints(player);
  await player.sees(`Puzzle rating ${rating.after}`, "That was the last one.");
  await player.press("Done");
  await expect(player.button("Picked for me")).toContainText(`Puzzle rating ${rating.after}`);
  expect(app.view.people[0].rating).toBeNull();
});

test("what is due is under Puzzles, until it is solved", async ({ player }) => {
  await player.open(WITH_TWO_DUE);
  await player.press("Puzzles", "Ones I missed");
  await solveByHints(player);
  await player.press("Back");
  await expect(player.button("Ones I missed")).toContainText("1 puzzle to try again");
});

test("the menu's row plays today's puzzles in turn", async ({ player }) => {
  await player.open();
  await player.press("Today’s puzzles");
  await solveByHints(player);
  await player.killAndReopen();
  await expect(player.button("Today’s puzzles")).toContainText("1 of 3 solved");
  await player.press("Today’s puzzles");
  await player.sees("Medium");
});
