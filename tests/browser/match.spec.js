import { cpuMatch, game, twoPlayerMatch, wins } from "../support/saves.js";
import { expect, onEach, test } from "./support/fixture.js";
import { moveOf } from "./support/player.js";

const WON = game("x");
const NEARLY_WON = WON.slice(0, -1);

test("two players are shown whose turn it is, where, and the last move", async ({ player }) => {
  await player.open();
  await player.press("2 Player");
  await player.sees("Play in any board");
  await player.play("5-3");
  await player.sees("Play in board 3");
  await expect(player.playable).toHaveCount(9);
  await expect(player.cell("5-3")).toHaveAccessibleName("Board 5, top right, X, last move");
  await expect(player.text("Player 2 Your turn")).toBeVisible();
  await player.play("3-5");
  await expect(player.text("Player 1 Your turn")).toBeVisible();
  await expect(player.cell("5-3")).toHaveAccessibleName("Board 5, top right, X");
});

/** As in a hidden page. Whatever waits for an animation frame then waits for ever. */
function stopAnimationFrames() {
  window.requestAnimationFrame = () => 0;
}

test("a key pressed just after a mark acts on the new position", async ({ page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await page.evaluate(stopAnimationFrames);
  await player.keys("3", "Enter");
  await expect(page.locator('.early-mark[data-on="5-3"]')).toBeAttached();
  await player.keys("7");
  await expect(player.cell("3-7")).toBeFocused();
});

test("in WebKit the focus follows the play after a paint, or at a key", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple" }));
  await player.resume(twoPlayerMatch(["5-5"]));
  await expect(player.cell("5-1")).toBeFocused();
  const waiting = await page.evaluateHandle(() => {
    const tasks = [];
    window.requestAnimationFrame = (task) => tasks.push(task);
    return tasks;
  });
  await player.keys("3", "Enter");
  await waiting.evaluate((tasks) => tasks.splice(0).map((task) => task()));
  await expect(player.cell("5-3")).toHaveAccessibleName(/last move/);
  await expect(player.cell("5-3")).toBeFocused();
  await player.keys("Enter");
  await expect(page.locator('.early-mark[data-on="3-1"]')).toBeAttached();
});

test("the cards count the boards won", async ({ page, player }) => {
  await player.resume(twoPlayerMatch(["5-1", "1-5", "5-2", "2-5"]));
  await player.play("5-3");
  await expect(player.role("toolbar", "Board 5 is won by X.")).toBeVisible();
  await expect(page.locator(".player-card")).toHaveText([/1 board$/, /0 boards$/]);
});

test("hovering previews where a move sends the opponent", async ({ page, player }) => {
  await player.open();
  await player.press("2 Player");
  await player.cell("5-3").hover();
  await player.sees("This sends O to board 3.");
  await expect(page.locator("[data-destination]")).toHaveAccessibleName("Board 3 is open.");
  await expect(page.locator("[data-ghost]")).toHaveAccessibleName(/^Board 5, top right, empty/);
  await page.mouse.move(0, 0);
  await expect(page.locator("[data-destination], [data-ghost]")).toHaveCount(0);
});

test("a refused move says why, and changes nothing", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.click("1-1");
  await player.sees("You must play in board 5.");
  await player.click("5-5");
  await player.sees("That cell is taken.");
  await player.seesMarks(["5-5"]);
});

test("the CPU shows that it is thinking, and answers where it was sent", async ({
  app,
  player,
}) => {
  await player.open();
  await player.press("Play vs CPU");
  app.holdAt(({ status }) => status?.kind === "cpuThinking");
  await player.play("5-3");
  await player.sees("Bruno is thinking");
  await expect(player.playable).toHaveCount(0);
  await expect(player.button("Hint")).toBeDisabled();
  app.release();
  await expect(player.board.getByLabel(", O, last move")).toHaveAccessibleName(/^Board 3/);
  await player.sees("You Your turn");
});

test("Hint gives the best move with its reason, even against Beginner", async ({ player }) => {
  await player.resume(cpuMatch(NEARLY_WON));
  await player.askForTheMove();
  await player.sees("It wins the match.");
  await player.play(moveOf(await player.board.getByLabel("suggested").getAttribute("aria-label")));
  await player.sees("You beat Pip!");
  await player.press("Menu", "Statistics");
  await expect(player.figure("Against the CPU", "Wins with help")).toHaveText("1");
});

test("help against the CPU can be switched off", async ({ player }) => {
  await player.open();
  await player.press("Choose difficulty and side");
  await player.role("switch", "Hints and undo").uncheck();
  await player.press("New match");
  await player.sees("You Your turn");
  for (const name of ["Hint", "Undo"]) await expect(player.button(name)).toBeHidden();
  await player.keys("h");
  await player.sees("Hints and undo are switched off.");
  await player.press("Menu", "2 Player");
  await expect(player.button("Hint")).toBeEnabled();
});

test("Pause holds the match until Resume", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.press("Pause");
  await expect(player.dialog("Paused")).toBeVisible();
  await expect(player.playable).toHaveCount(0);
  await player.press("Resume");
  await player.play("5-1");
});

test("Restart asks first, and the abandoned match counts for nothing", async ({ player }) => {
  await player.resume(cpuMatch(["5-5", "5-1"]));
  await player.press("Restart", "Cancel");
  await player.seesMarks(["5-5", "5-1"]);
  await player.press("Restart");
  await expect(player.dialog("Restart this match?")).toBeVisible();
  await player.press("Restart");
  await player.seesMarks([]);
  await player.press("Menu", "Statistics");
  await player.sees("Finish a match, and your results appear here.");
});

onEach(["web", "linux"], () => {
  test("Fullscreen goes on and off", async ({ app, player }) => {
    await player.resume(twoPlayerMatch([]));
    await player.press("Pause", "Fullscreen");
    await expect.poll(() => app.isFullscreen()).toBe(true);
    await player.press("Exit fullscreen");
    await expect.poll(() => app.isFullscreen()).toBe(false);
    await player.press("Menu");
    await player.keys("F11");
    await expect.poll(() => app.isFullscreen()).toBe(true);
  });
});

test("a win shows its line, is final, and offers another match", async ({ page, player }) => {
  await player.resume(cpuMatch(NEARLY_WON), { finished: wins(1) });
  await player.play(WON.at(-1));
  await player.sees("You beat Pip!", /Boards 2, 5,? and 8 make a line/, "+10 points");
  await expect(page.locator(".winning-line i")).toHaveCSS("rotate", /^90(\.\d+)?deg$/);
  await expect(player.button("Undo")).toBeHidden();
  await player.press("Play again");
  await expect(player.playable).toHaveCount(81);
});

test("going to the background leaves one dialog", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.press("Restart");
  await player.setHidden(true);
  await expect(player.dialog("Paused")).toBeVisible();
  await expect(player.page.locator("dialog")).toHaveCount(1);
});

test("a wide window lists the moves, and keeps the latest in view", async ({ page, player }) => {
  const list = player.role("group", "Moves");
  const latest = list.locator("[aria-current]");
  await player.resume(twoPlayerMatch(NEARLY_WON));
  await expect(list).toBeHidden();
  await page.setViewportSize({ width: 1000, height: 700 });
  await expect(latest).toBeInViewport();
  await player.press("Undo");
  await expect(list.locator("button > span")).toHaveText(WON.slice(0, -2));
  await player.play(WON.at(-2));
  await expect(latest).toHaveText(`O ${WON.at(-2)}`);
  await expect(latest).toBeInViewport();
});

test("earlier positions open from the list, and looking is not help", async ({ page, player }) => {
  await page.setViewportSize({ width: 1000, height: 700 });
  await player.resume(cpuMatch(NEARLY_WON));
  await player.press(`2. O ${WON[1]}`);
  await player.sees(`Move 2 of ${NEARLY_WON.length}`);
  await player.seesMarks(WON.slice(0, 2));
  await expect(player.playable).toHaveCount(0);
  await player.press("Next");
  await player.hears(/Move 3 of \d+\. X played/);
  await player.press("Done");
  await player.play(WON.at(-1));
  await player.sees("You beat Pip!", "Pip’s medal");
});

test("a phone looks back from Pause, and a tap on the board returns", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5", "5-1"]));
  await player.press("Pause", "Earlier moves");
  await player.seesMarks(["5-5"]);
  await player.press("Previous");
  await player.sees("The start");
  await expect(player.button("Previous")).toBeDisabled();
  await player.click("1-1");
  await player.sees("Play in board 1");
  await player.seesMarks(["5-5", "5-1"]);
});

test("a phone's match has five controls, and the rest are in Pause", async ({ page, player }) => {
  await player.resume(cpuMatch(["5-5", "5-1"]));
  const controls = page.locator("main .button:visible");
  await expect(controls).toHaveText(["Menu", "Undo", "Hint", "Restart", "Pause"]);
  await player.press("Pause");
  for (const name of ["Resign", "Copy", "Sound", "Fullscreen"]) {
    await expect(player.button(name)).toBeVisible();
  }
});

for (const side of ["x", "o"]) {
  test(`a newcomer who plays ${side} is told the goal and the rule`, async ({ player }) => {
    const introduction = /Win three boards in a row\. The cell you pick chooses/;
    await player.open({ settings: { side } });
    await player.press("Play vs CPU");
    await player.hears(introduction);
    await player.page.mouse.move(0, 0);
    await player.sees(introduction);
  });
}

test("after three matches, the goal goes unsaid", async ({ player }) => {
  await player.resume(cpuMatch([]), { finished: wins(3) });
  expect(await player.hears(/to play in/)).not.toContain("Win three boards");
});

test("a win's one reward arrives with sound", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.resume(cpuMatch(NEARLY_WON), {
    finished: wins(1),
    settings: { sound: { on: true, volume: 100 } },
  });
  await page.evaluate(() => {
    window.arrivals = [];
    let notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...given) {
      notes++;
      start.apply(this, given);
    };
    addEventListener("animationstart", () => (notes = 0), true);
    addEventListener("animationstart", ({ target }) => {
      if ("arrives" in target.dataset) arrivals.push(notes > 0);
    });
  });
  await player.play(WON.at(-1));
  await expect(page.locator("[data-arrives]")).toHaveText("+10 points");
  await expect.poll(() => page.evaluate(() => arrivals)).toEqual([true]);
});

onEach(["android"], () => {
  for (const haptics of [true, false]) {
    test(`a win's reward is felt if haptics are on: ${haptics}`, async ({ app, player }) => {
      await app.page.emulateMedia({ reducedMotion: "no-preference" });
      await player.resume(cpuMatch(NEARLY_WON), { finished: wins(1), settings: { haptics } });
      await player.play(WON.at(-1));
      await expect(app.page.locator("[data-arrives]")).toHaveText("+10 points");
      await expect.poll(() => app.felt).toEqual(haptics ? ["medium"] : []);
    });
  }
});

test("with reduced motion, a new level is there at once", async ({ player }) => {
  await player.resume(cpuMatch(NEARLY_WON, "master"), { finished: wins(1, "master") });
  await player.play(WON.at(-1));
  await player.sees("Level up!");
  expect(await player.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a third straight win suggests the next level", async ({ player }) => {
  await player.resume(cpuMatch(NEARLY_WON), { finished: wins(2), settings: { level: "beginner" } });
  await player.play(WON.at(-1));
  await player.press("Try Bruno");
  await player.sees("Bruno Easy");
});

test("Statistics show results, and reset once confirmed", async ({ player }) => {
  await player.open({
    finished: [...wins(1), cpuMatch(game("o"), "master"), twoPlayerMatch(game("o"))],
  });
  await player.press("Statistics", "Reset statistics", "Cancel");
  const figures = { Wins: "1", Draws: "0", Losses: "1", "Winning streak": "0", "Best streak": "1" };
  for (const [label, value] of Object.entries(figures)) {
    await expect(player.figure("Against the CPU", label)).toHaveText(value);
  }
  await expect(player.figure("2 Player", "O wins")).toHaveText("1");
  const recent = player.role("region", "Recent results").getByRole("listitem");
  await expect(recent).toHaveText(["Win, Beginner", "Loss, Master"]);
  await player.sees("Master 0 wins · 0 draws · 1 loss", "Level 2");

  await player.press("Reset statistics", "Reset");
  await player.sees("Finish a match, and your results appear here.", "Level 1");
});
