// Faults that players have reported in other board-game apps, each under the name of its kind.
// These are the ones that the page could cause. The core's are in `game/src/tests/pitfalls.rs`.

import { PNG } from "pngjs";
import { cpuMatch, game, twoPlayerMatch } from "../support/saves.js";
import { expect, onEach, PHONE, test } from "./support/fixture.js";
import { Hand } from "./support/pace.js";
import { nameOf } from "./support/player.js";

const OPENING = ["5-5", "5-1"];

/** Opens a game at the move numbered `at`, from 0, or from the end if negative. */
const before = (player, moves, at) => player.resume(twoPlayerMatch(moves.slice(0, at)));

test("frozen game: being sent to the board just won is explained", async ({ player }) => {
  const moves = game("sent-to-board-just-won");
  const at = moves.findIndex(
    ([board, , cell], at) => board === cell && !moves.slice(at + 1).some((it) => it[0] === board),
  );
  await before(player, moves, at);
  await player.cell(moves[at]).hover();
  await player.sees(/This gives [XO] a free move/);
  await player.play(moves[at]);
  await player.sees("Play in any board", `Board ${moves[at][0]} is closed`);
  await player.play(moves[at + 1]);
});

test("a draw that looks like a win", async ({ player }) => {
  const moves = game("draw-despite-more-boards");
  await before(player, moves, -1);
  await player.play(moves.at(-1));
  await player.sees("It’s a draw", "It takes a line to win, not more boards.");
});

test("stale CPU move: the page lets Undo through while the CPU thinks", async ({ app, player }) => {
  await player.resume(cpuMatch(OPENING));
  app.bunch(2);
  await player.click("1-9");
  await player.press("Undo");
  // One thread serves the CPU and hints in turn, so a hint comes after any older answer.
  await player.askForTheMove();
  expect(await player.hears(/Try board/)).not.toContain("O played");
  await player.seesMarks(OPENING);
});

test("undo into limbo", async ({ app, player }) => {
  await player.resume(cpuMatch([], "beginner", "o"));
  const { moves } = await app.until(({ moves }) => moves.length === 1);
  await expect(player.button("Undo")).toBeDisabled();
  await player.keys("u");
  await player.sees("There is nothing to undo.", "You Your turn");
  await player.seesMarks(moves);
});

onEach(["web", "linux"], (platform) => {
  test("lost game: rotate, background, reload and kill", async ({ page, player }) => {
    const moves = game("x").slice(0, 20);
    await before(player, moves, -1);
    await player.play(moves.at(-1));
    await page.setViewportSize({ width: 640, height: 360 });
    await player.seesMarks(moves);
    await page.reload();
    // The web app's core goes with its page.
    if (platform === "web") await player.press("Resume");
    await player.seesMarks(moves);
    await player.setHidden(true);
    await player.setHidden(false);
    await player.seesMarks(moves);
    await player.killAndReopen();
    await player.press("Resume");
    await player.seesMarks(moves);
  });
});

test("the sending is random", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open();
  await player.press("2 Player");
  await player.sees("The cell you pick chooses your opponent’s board.");
  await page.evaluate(() => {
    const { play } = Animation.prototype;
    Animation.prototype.play = function () {
      window.travelledTo = this.effect.target.closest("[role=toolbar]").ariaLabel;
      return play.call(this);
    };
  });
  await player.play("5-3");
  await player.sees("Play in board 3", "The cell you pick chooses your opponent’s board.");
  await expect.poll(() => page.evaluate(() => window.travelledTo)).toBe("Board 3 is open.");
  await player.play("3-7");
  await player.sees("Play in board 7", "O picked the bottom left cell.");
});

for (const theme of ["light", "dark"]) {
  test(`colour alone: states differ in greyscale, ${theme}`, async ({ page, player }) => {
    async function grey(locator) {
      const { x, y, width } = await locator.boundingBox();
      const size = Math.round(width);
      const clip = { x: Math.round(x), y: Math.round(y), width: size, height: size };
      const { data } = PNG.sync.read(await page.screenshot({ clip }));
      const level = (at) => 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
      return Array.from({ length: data.length / 4 }, (_, pixel) => level(4 * pixel));
    }
    /** In each pair, one pixel in forty or more differs by a quarter of black to white. */
    function expectAllDistinct(states) {
      const all = Object.entries(states);
      for (const [index, [name, pixels]] of all.entries()) {
        for (const [otherName, others] of all.slice(0, index)) {
          const differing = pixels.filter((level, at) => Math.abs(level - others[at]) > 64);
          expect(differing.length / pixels.length, `${name}, ${otherName}`).toBeGreaterThan(0.025);
        }
      }
    }
    const [board, cell] = [player.board.getByLabel("Board 3 is"), player.cell("5-1")];
    const [boards, cells] = [{}, {}];

    await player.resume(twoPlayerMatch(["5-5", "5-2", "2-5"]), {
      settings: { appearance: theme },
    });
    [boards.idle, cells.empty] = [await grey(board), await grey(cell)];
    await player.cell("5-3").hover();
    boards.destination = await grey(board);
    await player.play("5-3");
    boards.playable = await grey(board);
    await player.resume(twoPlayerMatch(["5-1"]));
    cells.lastX = await grey(cell);
    await player.play("1-5");
    cells.x = await grey(cell);
    await player.resume(twoPlayerMatch(["5-5", "5-1", "1-5"]));
    cells.o = await grey(cell);
    await before(player, game("line-of-drawn-boards"), -1);
    for (const end of ["won by X", "won by O", "drawn"]) {
      boards[end] = await grey(player.board.getByLabel(`is ${end}`).first());
    }
    expectAllDistinct(boards);
    expectAllDistinct(cells);
  });
}

test("invisible to a screen reader", async ({ devtools, page, player }) => {
  await player.resume(twoPlayerMatch(OPENING));
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const names = nodes.filter((it) => it.role?.value === "button").map((it) => it.name.value);
  expect(new Set(names.filter((name) => /^Board \d, /.test(name))).size).toBe(81);

  await player.keys("Shift+Digit1", "Digit1");
  const slot = (row, column) => 3 * Math.floor(row) + Math.floor(column) + 1;
  for (let row = 0; row < 9; row++) {
    for (let step = 0; step < 9; step++) {
      const column = row % 2 ? 8 - step : step;
      const name = await page.evaluate(() => document.activeElement.ariaLabel);
      expect(name).toContain(nameOf(`${slot(row / 3, column / 3)}-${slot(row % 3, column % 3)}`));
      await player.keys(step === 8 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("double tap: two quick taps play one move", async ({ devtools, page, player }) => {
    const hand = new Hand(page, devtools, "touch");
    await player.resume(twoPlayerMatch([]));
    await hand.tap(player.cell("5-5"));
    await player.seesMarkOn("5-5");
    await hand.tapAfter(240, player.cell("5-6"));
    await hand.tapAfter(260, player.cell("5-1"));
    await player.seesMarks(["5-5", "5-1"]);
  });

  test("double tap: a second finger plays nothing", async ({ fingers, player }) => {
    await player.resume(twoPlayerMatch([]));
    await fingers.press(player.cell("5-5"), 0);
    await fingers.press(player.cell("5-9"), 1);
    await fingers.lift(0);
    await player.seesMarkOn("5-5");
    await fingers.lift(1);
    await fingers.tap(player.cell("5-1"));
    await player.seesMarks(["5-5", "5-1"]);
  });

  onEach(["web", "android"], () => {
    test("Back closes the app: only after a dialog, a pause and the menu", async ({
      app,
      player,
    }) => {
      const back = () => expect.poll(() => app.pressBack()).toBe(true);
      await player.resume(twoPlayerMatch(OPENING));
      await player.press("Restart");
      await back();
      await expect(player.dialog()).toHaveCount(0);
      await back();
      await expect(player.dialog("Paused")).toBeVisible();
      await back();
      await player.press("Choose players and options");
      await back();
      await expect(player.dialog()).toHaveCount(0);
      await expect.poll(() => app.pressBack()).toBe(false);
      await expect(player.button("Resume")).toContainText("Move 3");
    });
  });
});
