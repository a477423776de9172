// What the page adds to the safety net: the warning itself, and which second tap overrides it.

import { actions } from "../support/actions.js";
import { game, twoPlayerMatch } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";
import { Hand } from "./support/pace.js";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

const MOVES = game("o").slice(0, -2);
const [FATAL] = game("o").slice(-2);

async function leoToMove({ app, player }, settings) {
  await player.resume(twoPlayerMatch(MOVES, ["Leo", "Dad"]), { settings });
  await player.act(actions.seatNet(0));
  await app.until(({ net }) => net?.pitfalls.length);
}

test("only a deliberate second tap overrides", async ({ app, devtools, page, player }) => {
  await leoToMove({ app, player });
  const [hand, cell] = [new Hand(page, devtools, "touch"), player.cell(FATAL)];
  await hand.tap(cell);
  await player.sees("Careful: Dad would win", "Pick another cell, or tap again to play it.");
  await expect(player.board.locator(".overlay .arrow")).toHaveCount(1);
  await player.hears(/Careful: Dad would win\. Dad would answer in board \d/);

  // A double tap, and then a child's drumming.
  for (const ms of [150, 500, 1_000, 1_500]) await hand.tapAfter(ms, cell);
  await player.act(actions.wake());
  expect(app.view.screen.moves).toEqual(MOVES);

  await hand.tap(cell);
  await player.seesMarkOn(FATAL);
  await expect(player.board.locator(".warning, .overlay")).toHaveCount(0);
});

test("with Confirm moves, the confirming tap only warns", async ({ app, player }) => {
  await leoToMove({ app, player }, { confirmMoves: true });
  await player.cell(FATAL).tap();
  await player.sees(/Tap again to play/);
  await player.cell(FATAL).tap();
  await app.until(({ net }) => net.warning);
  expect(app.view.screen.moves).toEqual(MOVES);
  await player.cell(FATAL).tap();
  await player.seesMarkOn(FATAL);
});
