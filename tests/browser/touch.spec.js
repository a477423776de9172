import { cpuMatch, game, twoPlayerMatch } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";
import { Hand } from "./support/pace.js";

test.use({ ...PHONE, reducedMotion: "no-preference" });

async function rotate(page) {
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: height, height: width });
  await page.waitForFunction((wide) => innerWidth === wide, height);
}

test("pressing previews, sliding adjusts, and releasing plays", async ({ fingers, player }) => {
  await player.resume(twoPlayerMatch([]));
  await fingers.press(player.cell("5-3"));
  await player.sees("This sends O to board 3.");
  await fingers.slide(player.cell("9-7"));
  await player.sees("This sends O to board 7.");
  await player.seesMarks([]);
  await fingers.lift();
  await player.seesMarks(["9-7"]);
});

test("sliding off the board cancels", async ({ fingers, page, player }) => {
  await player.resume(twoPlayerMatch([]));
  await fingers.press(player.cell("5-3"));
  await expect(page.locator("[data-ghost]")).toHaveCount(1);
  await fingers.slide(player.button("Pause"));
  await expect(page.locator("[data-ghost]")).toHaveCount(0);
  await fingers.lift();
  await fingers.tap(player.cell("1-1"));
  await player.seesMarks(["1-1"]);
});

test("a gutter belongs to the nearest cell", async ({ fingers, player }) => {
  await player.resume(twoPlayerMatch([]));
  const { x, y, width, height } = await player.cell("5-6").boundingBox();
  await fingers.tap({ x: x + width + 1.5, y: y + height / 2 });
  await player.seesMarks(["5-6"]);
});

test("with Confirm moves, only a second tap on a cell plays", async ({ fingers, page, player }) => {
  await player.resume(twoPlayerMatch([]), { settings: { confirmMoves: true } });
  await fingers.tap(player.cell("5-3"));
  await player.sees("Tap again to play. This sends O to board 3.");
  await fingers.tap(player.cell("5-7"));
  await player.sees("Tap again to play. This sends O to board 7.");
  await page.waitForTimeout(1000);
  await player.seesMarks([]);
  await fingers.tap(player.cell("5-7"));
  await player.seesMarks(["5-7"]);
});

test("a mouse is never delayed after a move", async ({ devtools, page, player }) => {
  const hand = new Hand(page, devtools, "mouse");
  await player.resume(twoPlayerMatch([]));
  await hand.tap(player.cell("5-5"));
  await player.seesMarkOn("5-5");
  await hand.tapAfter(80, player.cell("5-6"));
  await player.seesMarks(["5-5", "5-6"]);
});

test("a whole match against the CPU on a phone, rotating midway", async ({
  fingers,
  page,
  player,
}) => {
  await player.open({ settings: { level: "medium" } });
  await fingers.tap(player.button("Play vs CPU"));
  let moves = 0;
  await player.playOut(async (move) => {
    if (++moves === 5) await rotate(page);
    await fingers.tap(player.cell(move));
  });
  await player.sees(/You beat|wins!|It’s a draw/);
  await fingers.tap(player.button("Play again"));
  await player.seesMarks([]);
});

test("a whole match face to face on a tablet, rotating midway", async ({
  fingers,
  page,
  player,
}) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await player.open({ settings: { seating: "faceToFace", names: ["Ana", "Ben"] } });
  await fingers.tap(player.button("2 Player"));
  for (const [index, move] of game("x").entries()) {
    if (index === 18) await rotate(page);
    await fingers.tap(player.cell(move));
    await player.seesMarkOn(move);
  }
  await player.seesMarks(game("x"));
  await expect(player.text("Ana wins!")).toHaveCount(2);
});

test("no gesture scrolls, zooms or selects a match", async ({ fingers, page, player }) => {
  await player.resume(cpuMatch(["5-5", "5-1"]));
  const box = await player.board.boundingBox();
  for (const target of [player.cell("9-9"), player.text("Play in board 1")]) {
    await fingers.tap(target);
    await fingers.tap(target);
    await fingers.press(target);
    await fingers.slide({ x: 100, y: 200 });
    await fingers.slide({ x: 100, y: 60 });
    await fingers.lift();
  }
  await player.text("Play in board 1").dblclick();
  expect(await player.board.boundingBox()).toEqual(box);
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([
    1,
    "",
  ]);
});
