// Ending a match off the board, and what the result, History and review then say.

import { actions } from "../support/actions.js";
import { cpuMatch, game, twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";
import { NO_LINE_LEFT } from "./support/tour-matches.js";

const NAMES = ["Ana", "Ben"];
const FACING = { settings: { seating: "faceToFace" } };

test("a resignation names who resigns, and is told everywhere", async ({ app, player }) => {
  await player.resume(twoPlayerMatch(["5-5"], NAMES));
  await player.press("Pause", "Resign");
  await expect(player.dialog("Does Ben resign?")).toContainText("The match ends, and Ana wins.");
  await player.press("Cancel", "Resume");
  await player.play("5-1");
  await player.press("Pause", "Resign");
  await expect(player.dialog("Does Ana resign?")).toBeVisible();
  await player.press("Resign");
  await player.sees("Ben wins!", "Ana resigned.");
  await player.hears(/Ben wins! Ana resigned\./);
  await expect(player.playable).toHaveCount(0);
  await expect(player.board.locator("[data-playable]")).toHaveCount(0);

  await player.killAndReopen();
  await player.press("History");
  await expect(player.button("Ben wins!")).toContainText("A player resigned");
  await player.press("Ben wins!", "Whole match");
  await player.sees("Ben wins!", "Ana resigned.");
  await player.press("Copy", "Copy match");
  await expect.poll(() => app.clipboard).toContain('[Termination "resignation"]');
});

test("whoever was asked resigns, though a move was on its way", async ({ app, page, player }) => {
  await page.setViewportSize({ width: 1000, height: 700 });
  await player.resume(twoPlayerMatch(["5-5"], NAMES));
  app.hold();
  await player.click("5-1");
  await player.press("Resign");
  await expect(player.dialog("Does Ben resign?")).toBeVisible();
  await app.release(2);
  await player.press("Resign");
  await player.sees("Ben resigned.");
});

test("face to face, a player resigns for themselves, on either turn", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"], NAMES), FACING);
  await player.seat("Ana").getByRole("button", { name: "Pause" }).click();
  await player.press("Resign");
  await expect(player.dialog("Does Ana resign?")).toBeVisible();
  await player.press("Resign");
  await player.sees("Ben wins!", "Ana resigned.");
});

test("resigning to the CPU, from the pause and by keys, is a loss", async ({ player }) => {
  await player.resume(cpuMatch(["5-5", "5-1"]));
  await player.keys("Escape");
  await expect(player.button("Resume")).toBeFocused();
  await expect(player.button("Call it a draw")).toHaveCount(0);
  await player.keys("Tab", "Tab", "Tab", "Enter");
  await expect(player.dialog("Resign this match?")).toBeVisible();
  await player.keys("Tab", "Enter");
  await player.sees("Pip wins!", "You resigned.");
  await expect(player.dialog()).toHaveCount(0);
  await player.press("Menu", "History");
  await expect(player.button("Loss")).toContainText("A player resigned");
});

test("two players agree a draw, facing whoever asked", async ({ page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"], NAMES), FACING);
  await player.seat("Ben").getByRole("button", { name: "Pause" }).click();
  await player.press("Call it a draw");
  await expect(player.dialog("Do you both want a draw?")).toHaveCSS("rotate", "180deg");
  await player.press("Call it a draw");
  for (const name of NAMES)
    await expect(player.seat(name)).toContainText("It’s a drawBoth players agreed.");
  await page.getByRole("button", { name: "Review" }).last().click();
  await player.press("Whole match");
  await player.sees("It’s a draw", "Both players agreed.");
  await player.press("Previous move");
  await expect(player.text("Both players agreed.")).toHaveCount(0);
});

test("with no line left, the status says so and offers a draw", async ({ app, player }) => {
  await player.open();
  const text =
    "o.xox.o.x/..o.oxxxo/xxoxoxxox/..ox.oo.o/oxoxoxxox/.oo..o.xo/...xxxox./oo.xoxo.x/xoxxoxoxo o -";
  app.dispatch(actions.paste(text, "playOn"));
  await player.sees("Nobody can win now");
  await player.hears(/Nobody can win now\. O to play/);
  expect(app.view.screen.board.outcome).toBe(null);
  // After this move, no reply can close the last board.
  await player.play("2-2");
  await app.until(({ moves }) => moves.length === 2);
  await player.press("Call it a draw");
  await player.sees("It’s a draw", "Neither side could make a line any more.");
  await expect(player.button("Call it a draw")).toBeHidden();
});

test("face to face, both are offered the draw, once no line is left", async ({ player }) => {
  await player.resume(twoPlayerMatch(NO_LINE_LEFT.slice(0, -1), NAMES), FACING);
  const offerTo = (name) => player.seat(name).getByRole("button", { name: "Call it a draw" });
  await expect(offerTo("Ana")).toHaveCount(0);
  await player.play(NO_LINE_LEFT.at(-1));
  await expect(offerTo("Ana")).toBeVisible();
  await offerTo("Ben").click();
  await player.seat("Ana").getByRole("button", { name: "Menu" }).click();
  await player.press("History");
  await expect(player.button("It’s a draw")).toContainText("Nobody could win");
});

test("a match too short for points names its winner, and no points", async ({ page, player }) => {
  await player.open();
  await player.seatPeople(NAMES);
  await player.startTwoPlayer(["5-5"]);
  await player.act(actions.resign());
  await player.sees("Ana wins!", "Ben resigned.", "1–0");
  await expect(page.locator(".contestant")).toHaveText(["Ana", "Ben"]);
  await expect(page.locator(".contestant").first().getByLabel("Winner")).toBeVisible();
  await expect(page.getByLabel("Winner")).toHaveCount(1);
});

test("the result gives each person their points, and a guest none", async ({ player }) => {
  const moves = game("x");
  const points = player.text("+10 points");
  await player.open();
  await player.seatPeople(NAMES);
  await player.startTwoPlayer(moves);
  await expect(points).toHaveCount(2);
  await player.hears(/Ana, \+10 points\. Ben, \+10 points\./);

  await player.change({ seating: "faceToFace" }, { names: ["Ana", "Cy"] });
  await player.press("Menu");
  await player.startTwoPlayer(moves);
  await expect(player.seat("Ana").locator(".gain")).toHaveText("+10 points");
  await expect(points).toHaveCount(1);
});

test("a review says how a pasted game ended, and play can go on", async ({ app, player }) => {
  await player.open();
  const text = '[X "Ana"]\n[O "Ben"]\n[Result "1-0"]\n[Termination "time"]\n5-5 5-1 1-9';
  app.dispatch(actions.paste(text, "review"));
  await player.press("Whole match");
  await player.sees("Ana wins!", "Ben ran out of time.");
  await expect(player.button("Play from here")).toBeEnabled();
});
