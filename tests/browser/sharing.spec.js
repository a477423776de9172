import { game, twoPlayerMatch } from "../support/saves.js";
import { expect, onEach, test } from "./support/fixture.js";

const MOVES = game("x").slice(0, 12);

async function copy(player, format) {
  await player.press("Copy", format);
  await player.sees("Copied.");
  await player.press("Close");
  return player.app.clipboard;
}

for (const format of ["Copy match", "Copy position", "Copy link", "Copy uttt.ai link"]) {
  test(`${format}, pasted back, is the same`, async ({ player }) => {
    const names = () => player.board.ariaSnapshot();
    const withoutLastMove = (text) => text.replace(", last move", "");
    await player.resume(twoPlayerMatch(MOVES));
    const board = await names();
    await player.press("Pause");
    const text = await copy(player, format);
    await player.press("Menu", "History", "Paste a match", "Paste");
    await expect(player.role("textbox")).toHaveValue(text);
    await player.press("Play from here");
    await player.seesMarks(MOVES);
    expect(withoutLastMove(await names())).toBe(withoutLastMove(board));
  });
}

test("a game goes through a review unchanged, names as text", async ({ page, player }) => {
  const names = ['<b>"Al"</b>', "5-5 ] \\"];
  await player.resume(twoPlayerMatch(MOVES, names));
  await player.press("Pause");
  const text = await copy(player, "Copy match");
  await player.press("Menu", "History", "Paste a match", "Paste", "Review", "Whole match");
  await player.app.until((screen) => screen.accuracy);
  await expect(page.locator(".accuracy .name")).toHaveText(names);
  expect(await copy(player, "Copy match")).toBe(text);
});

onEach(["web", "linux"], () => {
  test("a failed import says why, and changes nothing", async ({ player }) => {
    await player.open({ unfinished: [twoPlayerMatch(MOVES)] });
    await player.press("History", "Paste a match", "Paste");
    await expect(player.role("alert")).toHaveText("There is no text on the clipboard.");
    for (const [text, why] of [
      ["5-5 4-4", "Move 2, 4-4: O had to play in board 5."],
      ["hello", "No match was found."],
      [`xx......./${Array(8).fill(".........").join("/")} o -`, "impossible. X has 2 and O has 0"],
      ["5-5 5-1\nhttps://www.uttt.ai/init?actions=X0", /two different matches: .*5-5.*, or .*1-1/],
      [game("x").join(" "), "The match is over."],
    ]) {
      await player.role("textbox").fill(text);
      await player.press("Play from here");
      await expect(player.role("alert")).toContainText(why);
      await expect(player.role("textbox")).toHaveValue(text);
    }
    player.app.clipboard = "x".repeat(5_000_000);
    await player.press("Paste");
    await expect(player.role("alert")).toHaveCount(0);
    await player.press("Review");
    await expect(player.role("alert")).toContainText("the limit is 64 KiB");
    await player.press("Close", "Back", "Resume");
    await player.seesMarks(MOVES);
  });
});
