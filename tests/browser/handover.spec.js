// What the app says of a file, a picture or a link that has left it: no more than it knows.

import { cpuMatch, game } from "../support/saves.js";
import { expect, onEach, test } from "./support/fixture.js";

const MOVES = game("x");

async function winAndShare(player) {
  await player.resume(cpuMatch(MOVES.slice(0, -1)));
  await player.play(MOVES.at(-1));
  await player.press("Share");
}

onEach(["android"], () => {
  test("no picture is copied, and a share is not said to be sent", async ({ app, player }) => {
    await winAndShare(player);
    await player.press("Share");
    await expect.poll(() => app.shared).toHaveLength(1);
    expect(app.shared[0].text).toMatch(/^A match of Super Tic-Tac-Toe, move by move:\nsttt:/);
    await expect(player.role("status")).toHaveText("");
    await expect(player.button("Copy picture")).toHaveCount(0);
  });
});

test("a link says whether it invites, or asks for a move", async ({ app, player }) => {
  await player.open();
  await player.press("Play a friend", "New match", "Start");
  await player.play(MOVES[0]);
  await player.press("Send");
  await expect.poll(() => app.clipboard).toMatch(/^Play Super Tic-Tac-Toe with me:\nhttp/);
  const message = app.clipboard;

  await app.wipe();
  await player.open();
  await player.press("Play a friend", "Paste a link");
  await player.role("textbox").fill(message);
  await player.press("Open");
  await player.play(MOVES[1]);
  await player.press("Send");
  await expect.poll(() => app.clipboard).toMatch(/^Your move in Super Tic-Tac-Toe:\nhttp/);
});
