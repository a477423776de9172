// Faults that players have reported in other board-game apps, each under the name of its kind.

import { PNG } from "pngjs";
import { cpuMatch, game, twoPlayerMatch } from "../support/saves.js";
import { expect, onEach, PHONE, test } from "./support/fixture.js";
import { Hand } from "./support/pace.js";
import { nameOf } from "./support/player.js";

const OPENING = ["5-5", "5-1"];

/** Where a board's last cell comes in a game, for each board that is filled. */
function fillings(moves) {
  const fills = (move, at) => moves.slice(0, at).filter((it) => it[0] === move[0]).length === 8;
  return [...moves.keys()].filter((at) => fills(moves[at], at));
}

/** Opens a game at the move numbered `at`, from 0, or from the end if negative. */
const before = (player, moves, at) => player.resume(twoPlayerMatch(moves.slice(0, at)));

for (const how of ["won", "drawn"]) {
  test(`frozen game: sent to the board just ${how}`, async ({ player }) => {
    const moves = game(`sent-to-board-just-${how}`);
    const at = moves.findIndex(([board, , cell], at) => {
      const closes = !moves.slice(at + 1).some((later) => later[0] === board);
      return board === cell && closes && (how === "won" || fillings(moves).includes(at));
    });
    await before(player, moves, at);
    await player.cell(moves[at]).hover();
    await player.sees(/This gives [XO] a free move/);
    await player.play(moves[at]);
    // In the reference game that draws a board so, neither side has a line left by then.
    if (how === "drawn") await player.sees("No line is left", "X to play in any board.");
    else await player.sees("Play in any board", `Board ${moves[at][0]} is closed`);
    await player.play(moves[at + 1]);
  });
}

test("missed ending: every board closed with empty cells left", async ({ player }) => {
  await before(player, game("draw"), -1);
  await player.play(game("draw").at(-1));
  await player.sees("It’s a draw", "Only a line wins, not more boards.");
  await expect(player.board.getByLabel("empty")).not.toHaveCount(0);
});

test("missed ending: three drawn boards in a line win nothing", async ({ player }) => {
  const moves = game("line-of-drawn-boards");
  await before(player, moves, -1);
  await player.play(moves.at(-1));
  await player.sees("It’s a draw");
  expect(await player.board.getByLabel("is drawn").count()).toBeGreaterThanOrEqual(3);
});

test("missed ending: a win with the last board", async ({ player }) => {
  const moves = game("won-with-the-last-board");
  await before(player, moves, -1);
  await player.play(moves.at(-1));
  await player.sees(/Player \d wins!/);
  await expect(player.board.getByLabel("is open")).toHaveCount(0);
});

test("board won on its last cell", async ({ player }) => {
  const moves = game("board-won-on-its-last-cell");
  const [at] = fillings(moves);
  await before(player, moves, at);
  await player.play(moves[at]);
  await expect(player.board.getByLabel(`Board ${moves[at][0]} is won by`)).toBeVisible();
});

test("a draw that looks like a win", async ({ player }) => {
  const moves = game("draw-despite-more-boards");
  await before(player, moves, -1);
  await player.play(moves.at(-1));
  await player.sees("It’s a draw", "Only a line wins, not more boards.");
});

test.describe("stale CPU move", () => {
  /** One thread serves the CPU and hints in turn, so a hint comes after any older answer. */
  async function outlastTheSearch(player) {
    await player.askForTheMove();
    expect(await player.hears(/Try board/)).not.toContain("O played");
  }

  async function moveAndAtOnce(player, actions) {
    await player.resume(cpuMatch(OPENING));
    player.app.bunch(1 + actions);
    await player.click("1-9");
  }

  test("Undo while the CPU thinks", async ({ player }) => {
    await moveAndAtOnce(player, 1);
    await player.press("Undo");
    await outlastTheSearch(player);
    await player.seesMarks(OPENING);
  });

  test("Undo, then a different move", async ({ player }) => {
    await moveAndAtOnce(player, 2);
    await player.press("Undo");
    await player.click("1-3");
    expect(await player.hears(/O played/)).toMatch(/top right\. .*O played board 3/);
    await player.seesMarkCount(4);
  });

  test("Restart while the CPU thinks", async ({ player }) => {
    await moveAndAtOnce(player, 1);
    await player.press("Restart", "Restart");
    await outlastTheSearch(player);
    await player.seesMarks([]);
  });

  test("Menu and a new match while the CPU thinks", async ({ player }) => {
    await moveAndAtOnce(player, 1);
    await player.press("Menu", "Play vs CPU", "New match");
    await outlastTheSearch(player);
    await player.seesMarks([]);
  });

  test("Pause while the CPU thinks", async ({ page, player }) => {
    await moveAndAtOnce(player, 1);
    await player.press("Pause");
    await expect(player.dialog("Paused")).toBeVisible();
    await page.waitForTimeout(1500);
    await player.seesMarkCount(3);
    await player.press("Resume");
    await player.seesMarkCount(4);
  });
});

test("stale hint", async ({ app, player }) => {
  await player.resume(twoPlayerMatch(OPENING));
  app.bunch(2);
  await player.press("Hint");
  await player.play("1-9");
  await player.askForTheMove();
  expect((await player.hears(/Try board 9/)).match(/Try board/g)).toHaveLength(1);
});

test("hung CPU: after leaving, and after a kill", async ({ app, player }) => {
  for (const interrupt of [() => {}, () => player.killAndReopen()]) {
    await player.resume(cpuMatch(OPENING));
    app.bunch(2);
    await player.click("1-9");
    await player.press("Menu");
    await expect(player.button("Resume")).toContainText("Move 4");
    await interrupt();
    await player.press("Resume");
    await player.seesMarkCount(4);
  }
});

test("undo into limbo", async ({ player }) => {
  await player.resume(cpuMatch(["5-5"], "beginner", "o"));
  await expect(player.button("Undo")).toBeDisabled();
  await player.keys("u");
  await player.sees("There is nothing to undo.", "You Your turn");
  await player.seesMarks(["5-5"]);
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

onEach(["web", "linux"], (platform) => {
  test("counted twice", async ({ page, player }) => {
    await player.resume(cpuMatch(game("x").slice(0, -1)));
    await player.play(game("x").at(-1));
    await page.reload();
    await player.sees(platform === "web" ? "Play vs CPU" : "You win!");
    await player.killAndReopen();
    await expect(player.button("Resume")).toBeHidden();
    await player.press("History", "Win");
    await expect(player.role("heading", "Review")).toBeVisible();
    await player.press("Back");
    await expect(player.button("Win")).toHaveCount(1);
    await player.press("Back", "Statistics");
    await expect(player.figure("Against the CPU", "Wins")).toHaveText("1");
  });
});

test("settings leak", async ({ player }) => {
  await player.open({ unfinished: [cpuMatch(OPENING, "beginner", "x")] });
  await player.press("Settings");
  await player.role("radio", "Master").check();
  await player.role("radio", "O, second").check();
  await player.press("Back", "Resume");
  await player.sees("CPU Beginner");
  await player.play("1-9");
  await expect(player.cell("1-9")).toHaveAccessibleName(/, X/);
});

test("the sending is random", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open();
  await player.press("2 Player");
  await player.sees("The cell you pick chooses your opponent’s board.");
  await page.evaluate(() => {
    const { play } = Animation.prototype;
    Animation.prototype.play = function () {
      window.travelledTo = this.effect.target.closest("[role=group]").ariaLabel;
      return play.call(this);
    };
  });
  await player.play("5-3");
  await player.sees("Play in board 3", "X picked the top right cell.");
  expect(await page.evaluate(() => travelledTo)).toBe("Board 3 is open.");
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

    await player.resume(twoPlayerMatch(["5-5", "5-2", "2-5"]), { settings: { theme } });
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
      await player.press("Names and seating");
      await back();
      await expect(player.dialog()).toHaveCount(0);
      await expect.poll(() => app.pressBack()).toBe(false);
      await expect(player.button("Resume")).toContainText("Move 3");
    });
  });
});
