// Playing by keys alone, with what a screen reader would say.

import { actions } from "../support/actions.js";
import { game, twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test.use({ reducedMotion: "no-preference" });

/** The accessible name of whatever has the focus. */
async function focusedName(page) {
  return /"(.*?)"/.exec(await page.locator(":focus").ariaSnapshot())?.[1] ?? "";
}

async function tabTo(page, name) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press("Tab");
    if ((await page.locator(":focus").count()) && (await focusedName(page)).startsWith(name))
      return;
  }
  throw new Error(`Tab never reaches ${name}`);
}

test("a whole match by keys, names and announcements alone", async ({ page, player }) => {
  async function findEmptyCell(board) {
    await player.keys(`Shift+Digit${board}`);
    for (let cell = 1; cell <= 9; cell++) {
      await player.keys(`Digit${cell}`);
      const name = await focusedName(page);
      if (/, empty, (sends O to board \d|gives O a free move|ends the match)/.test(name))
        return name;
    }
    throw new Error(`No cell of board ${board} can be played`);
  }
  async function findOpenBoard() {
    await player.keys("b");
    return /Board (\d) is open/.exec(await player.hears(/Board 9 is/))[1];
  }

  await player.open({ settings: { level: "medium" } });
  await tabTo(page, "Play vs CPU");
  await player.keys("Enter");
  const ending = /(You beat \w+!|\w+ wins!) Boards .* make a line|It’s a draw/;
  const myTurn = /X to play in (?:board (\d)|any board)/;
  const listen = () => player.hears(new RegExp(`${myTurn.source}|${ending.source}`));
  let heard = await listen();
  const transcript = [];
  while (!ending.test(heard)) {
    const name = await findEmptyCell(myTurn.exec(heard)[1] ?? (await findOpenBoard()));
    await player.keys("Enter");
    heard = await listen();
    const [board, place] = name.toLowerCase().split(", ");
    expect(heard).toContain(`X played ${board}, ${place}.`);
    transcript.push(heard);
  }

  // Each move and each closed board was announced, and only once.
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;
  await player.seesMarkCount(count(transcript.join(" "), /played/g));
  await player.keys("b");
  const closed = count(await player.hears(/Board 9 is/), /is (won|drawn)/g);
  expect(count(transcript.join(" "), /is (won|drawn)/g)).toBe(closed);
  await tabTo(page, "Play again");
  await player.keys("Enter");
  await player.hears(/X to play in any board/);
  expect(await focusedName(page)).toMatch(/^Board \d, .*, empty, sends O/);
});

test("arrows move, digits choose, and Enter or Space plays", async ({ player }) => {
  await player.resume(twoPlayerMatch([]));
  await expect(player.cell("5-5")).toBeFocused();
  await player.keys("ArrowUp", "ArrowRight");
  await expect(player.cell("5-3")).toHaveAccessibleName(
    "Board 5, top right, empty, sends O to board 3",
  );
  await player.sees("This sends O to board 3.");
  await player.keys("Enter");
  await player.seesMarks(["5-3"]);
  await player.keys("Digit7", "Space");
  await player.seesMarks(["5-3", "3-7"]);
  await expect(player.cell("7-1")).toBeFocused();
});

test("the board is one tab stop", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.keys("Digit3", "Tab");
  await expect(player.button("Undo")).toBeFocused();
  await player.keys("Shift+Tab");
  await expect(player.cell("5-3")).toBeFocused();
  await player.keys("Shift+Tab");
  await expect(player.button("Menu")).toBeFocused();
});

test("a digit chooses a cell also where it is typed with Shift", async ({ page, player }) => {
  await player.resume(twoPlayerMatch([]));
  const type = (key) => page.locator(":focus").dispatchEvent("keydown", { code: "Digit3", ...key });
  await type({ key: "3", shiftKey: true });
  await expect(player.cell("5-3")).toBeFocused();
  await type({ key: '"' });
  await expect(player.cell("3-3")).toBeFocused();
});

test("a held Enter plays one move", async ({ page, player }) => {
  await player.resume(twoPlayerMatch([]));
  await page.keyboard.down("Enter");
  await player.seesMarkOn("5-5");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await player.keys("Digit9", "Enter");
  await player.seesMarks(["5-5", "5-9"]);
});

test("keys read out the last move and the big board, and ? lists them", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-1", "1-5", "5-2", "2-5", "5-3"]));
  await player.keys("l");
  await player.hears(/X played board 5, top right\.$/);
  await player.keys("b");
  await player.hears(/Board 4 is open\. Board 5 is won by X\. Board 6 is open/);
  await player.keys("?");
  await expect(player.dialog("Keyboard shortcuts")).toContainText("Read out the big board");
  await player.keys("Escape");
  await expect(player.dialog()).toHaveCount(0);
  await expect(player.cell("3-1")).toBeFocused();
});

test("keys step through earlier positions, and Escape returns", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5", "5-1", "1-9"]));
  await player.keys("PageUp");
  await player.hears(/Move 2 of 3\. O played board 5, top left\./);
  await player.keys("Home");
  await player.seesMarks([]);
  await player.keys("PageDown");
  await player.seesMarks(["5-5"]);
  await player.keys("Escape");
  await player.hears(/O to play in board 9/);
  await expect(player.dialog()).toHaveCount(0);
});

test("Escape pauses and resumes, and the focus returns to the board", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  for (const key of ["Escape", "Enter"]) {
    await player.keys("Escape");
    await expect(player.button("Resume")).toBeFocused();
    await player.keys(key);
    await expect(player.dialog()).toHaveCount(0);
    await expect(player.cell("5-1")).toBeFocused();
  }
});

test("a held Escape leaves the match paused", async ({ app, page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await page.keyboard.down("Escape");
  await expect(player.dialog("Paused")).toBeVisible();
  await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await player.press("Restart", "Cancel");
  expect(app.view.screen.status.kind).toBe("paused");
});

test("a move made behind a dialog is still announced", async ({ app, page, player }) => {
  await page.setViewportSize({ width: 1000, height: 700 });
  await player.resume(twoPlayerMatch([]));
  await player.press("Sound");
  app.dispatch(actions.play("5-3", app.view.screen.board));
  // Whatever is outside a modal dialog is hidden from a screen reader.
  await expect(player.dialog("Sound").locator("[aria-live]")).toContainText("X played board 5");
});

test("a hint is read out, and takes the focus to its cell", async ({ player }) => {
  await player.resume(twoPlayerMatch(game("x").slice(0, -1)));
  await player.keys("h");
  expect(await player.hears(/Press Hint again to see the move\./)).not.toContain("Try board");
  await player.keys("h");
  await player.hears(/Try board \d, [a-z ]+\. It wins the match\./);
  await expect(player.board.getByLabel("suggested move")).toBeFocused();
  await player.keys("u");
  await player.hears(/Move taken back\. O to play/);
});

test("a question starts on Cancel, and then gives the focus back", async ({ page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await tabTo(page, "Restart");
  await player.keys("Enter");
  await expect(player.button("Cancel")).toBeFocused();
  await player.keys("Enter");
  await expect(player.button("Restart")).toBeFocused();
});
