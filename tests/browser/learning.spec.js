// Puzzles, and a newcomer's way through them.

import { actions } from "../support/actions.js";
import { expect, PHONE, test } from "./support/fixture.js";
import { goWrong, solveByHints } from "./support/learner.js";
import { LOST } from "./support/lost-game.js";
import { moveOf } from "./support/player.js";

test.use(PHONE);

async function solve(player, play = (move) => player.play(move)) {
  await solveByHints(player, play);
  await player.sees("Solved!");
}

test("a newcomer loses, sees why, retries and solves a puzzle", async ({ fingers, player }) => {
  const press = (name) => player.button(name).tap();
  const play = (move) => fingers.tap(player.cell(move));
  await player.open();

  await press("Choose difficulty and side");
  await player.role("radio", "Medium").tap();
  await press("New match");
  // Always taking the first cell loses almost every time.
  while ((await player.playOut(play)) !== "o") {
    await press("Play again");
    await player.seesMarks([]);
  }
  await player.sees("Kiko wins!");

  await press("Review");
  const { steps } = (await player.app.until((screen) => screen.story)).story;
  const place = steps.findIndex(({ kind }) => kind === "decidingMove");
  for (let step = 1; step <= place; step++) {
    await press("Next");
    await player.app.until(({ story }) => story.place === step);
  }
  const better = player.app.view.screen.story.card.review.best;
  await press("Find a better move");
  await player.sees("Find a better move for X");
  await play(better);
  await player.sees("That is a better move.");

  for (const name of ["Back to review", "Back", "Menu", "Puzzles", "Themes", "Win in 2"])
    await press(name);
  await solve(player, play);
  await player.killAndReopen();
  await player.press("Puzzles", "Themes");
  await expect(player.button("Win in 2")).toContainText(/\b1 of \d+ solved/);
});

test("a missed puzzle can be tried again, with a hint", async ({ app, player }) => {
  await player.open();
  await player.press("Puzzles", "Themes", "Win in 2");
  const screen = await app.until(({ kind }) => kind === "puzzle");
  await goWrong(player);
  await player.sees("Not that one");
  await player.press("Try again");
  const { forced } = screen.board.target;
  await player.sees(`Play in board ${forced}`);
  await expect(player.board.locator(".number:visible")).toHaveText(String(forced));
  await player.press("Hint");
  await expect(player.board.getByLabel("suggested")).toBeVisible();
  await player.press("Skip");
  await player.sees(/^2 of \d+$/);
});

test("a daily puzzle can be analysed, and stays solved until midnight", async ({
  page,
  player,
}) => {
  /** Stops the core's calendar. Its timers go on. */
  async function setTime(time) {
    const stop = (time) => {
      if (self.name !== "model") return;
      self.Date = class extends Date {
        getTime = () => time;
      };
    };
    for (const worker of page.workers()) await worker.evaluate(stop, Date.parse(time));
  }
  await player.open();
  await setTime("2030-03-14T23:59:59.5Z");
  await player.press("Puzzles", "Easy");
  await player.sees(/^Help [XO] win in/);
  const marks = await player.marks();
  await solve(player);
  await player.press("Analyse");
  await expect(player.role("heading", "Analyse")).toBeVisible();
  await player.seesMarks(marks);
  await player.press("Back", "Back");
  await player.sees("14 March");
  await expect(player.button("Easy")).toContainText("Solved!");
  await expect(player.role("img", "This week: 1 of 7 days")).toBeVisible();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.press("Share");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Super Tic-Tac-Toe · 14 March ✅⬜⬜\nhttp/);
  await setTime("2030-03-15T00:00:00Z");
  await player.sees("15 March");
  await expect(player.button("Easy")).not.toContainText("Solved!");
});

test("the queue to try again holds my own mistakes, and ends", async ({ app, player }) => {
  await player.open();
  await player.seatPeople(["Ana", "Ben"]);
  await player.startTwoPlayer(LOST);
  const { players } = await app.until(({ status }) => status.kind === "over");
  const mine = players.seats.x.id === app.view.current ? "X" : "O";
  await player.act(actions.menu());
  await player.press("Puzzles", "Ones I missed");
  const { round } = await app.until(({ kind }) => kind === "puzzle");
  for (let number = 1; number <= round.total; number++) {
    await player.sees(`${number} of ${round.total}`, `Find a better move for ${mine}`);
    await player.press("Hint");
    await player.play(
      moveOf(await player.board.getByLabel("suggested").getAttribute("aria-label")),
    );
    await player.sees("Solved!");
    if (number < round.total) await player.press("Next");
  }
  await player.sees("That was the last one.");
  await player.press("Done");
  await expect(player.button("Picked for me")).toBeVisible();
  await expect(player.button("Ones I missed")).toBeHidden();
});

test("with Confirm moves, a puzzle asks for a second tap", async ({ fingers, player }) => {
  async function tapTwice(move) {
    await fingers.tap(player.cell(move));
    await player.sees("Tap again to play.");
    await fingers.tap(player.cell(move));
    await player.seesMarkOn(move);
    await expect(player.text("Tap again")).toHaveCount(0);
  }
  await player.open({ settings: { confirmMoves: true } });
  await player.press("Puzzles", "Themes", "Win in 2");
  await solve(player, tapTwice);
});
