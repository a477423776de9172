import { actions } from "../support/actions.js";
import { cpuMatch, game } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";
import { LOST } from "./support/lost-game.js";

test.use(PHONE);

const WON = game("x");
const stopped = ({ evaluation }) => evaluation?.isFinal;

/** The names in the list of moves, with each variation as a list within it. */
function movesOf(player) {
  return player.role("group", "Moves").evaluate(function read(line) {
    return [...line.children].flatMap((part) =>
      part.ariaLabel
        ? [read(part)]
        : [...part.querySelectorAll("button")].map((it) => it.ariaLabel),
    );
  });
}
const seesMoves = (player, ...moves) =>
  expect.poll(() => movesOf(player)).toEqual(["Start", ...moves]);

test("every legal cell has a value, and only the verdict is announced", async ({ app, player }) => {
  const valued = player.board.getByLabel(/, chances \d+%/);
  await player.open();
  app.holdAt(({ evaluation }) => evaluation);
  await player.press("Analyse");
  await player.sees(/^Depth \d+/);
  await expect(valued).toHaveCount(81);
  await player.cell("5-5").focus();
  await player.cell("5-5").evaluate((cell) => {
    window.renamings = 0;
    const count = (changes) => changes.forEach(() => void renamings++);
    new MutationObserver(count).observe(cell, { attributeFilter: ["aria-label"] });
  });
  await app.release();
  const { evaluation } = await app.until(stopped);
  const [best] = evaluation.lines[0].moves;
  const percent = Math.round(100 * evaluation.lines[0].outlook.xChances);
  await player.sees(`Stopped at depth ${evaluation.depth}`);
  expect(await player.hears(/Best for X/)).toBe(
    `Start. X to play in any board. Best for X: ${best}. X’s chances are ${percent}%.`,
  );
  expect(await player.page.evaluate(() => renamings)).toBeLessThanOrEqual(1);
  await expect(player.cell(best)).toHaveAccessibleName(new RegExp(`${percent}%, best move$`));
  await expect(player.cell(best)).toHaveAttribute("data-value", String(percent));
  await expect(player.role("img", `X’s chances are ${percent}%.`)).toBeVisible();
  const lines = player.role("list", "Best lines").getByRole("listitem");
  await expect(lines).toContainText(evaluation.lines.slice(0, 3).map(({ moves }) => moves[0]));

  await player.press("Hide chances");
  await player.sees("Chances are hidden");
  await expect(valued.or(player.page.locator("[data-value]"))).toHaveCount(0);
  await expect(player.button("Show chances")).toBeFocused();
});

test("a roomy window graphs the line, and the graph moves through it", async ({ app, player }) => {
  const graph = player.role("slider", "Winning chances, move by move");
  await player.open();
  app.dispatch(actions.paste(WON.join(" "), "analyse"));
  await app.until(({ chances }) => chances?.every((it) => it !== null));
  await expect(graph).toBeHidden();
  await app.page.setViewportSize({ width: 1000, height: 700 });
  const curve = await app.page.locator(".graph .curve").getAttribute("points");
  expect(curve.split(" ")).toHaveLength(WON.length + 1);
  await graph.fill("4");
  await player.seesMarks(WON.slice(0, 4));
  await graph.press("ArrowRight");
  await player.seesMarks(WON.slice(0, 5));
  await expect(graph).toHaveAttribute("aria-valuetext", `5. X ${WON[4]}`);
  await player.press("Hide chances");
  await expect(graph).toBeHidden();
});

test("a proved result is told from an estimate, for either side", async ({ app, player }) => {
  app.clipboard = WON.slice(0, -1).join(" ");
  await player.open();
  await player.press("History", "Paste a match", "Paste", "Analyse");
  const winning = player.cell(WON.at(-1));
  await expect(winning).toHaveAccessibleName(/X wins in 1 move, best move$/);
  await expect(winning).toHaveAttribute("data-value", "W1");
  await expect(player.role("img", "X has a sure win.")).toBeVisible();
  await player.sees("X wins in 1 move");
  await player.press("Previous move");
  await expect(player.cell(WON.at(-2))).toHaveAttribute("data-value", "L1");
  await expect(player.cell(WON.at(-2))).toHaveAttribute("data-proved");
});

test("at the end of a game the bar is all the winner's", async ({ page, player }) => {
  await player.open();
  await player.act(actions.paste(WON.join(" "), "analyse"));
  await expect(page.locator(".bar")).toHaveAttribute("data-proven", "x");
  await expect(page.locator(".bar")).toHaveCSS("--share", "1");
});

test("a won board shows its small marks to a finger, and to the focus", async ({
  fingers,
  player,
}) => {
  const small = player.cell("3-1").locator(".mark");
  await player.open();
  await player.act(actions.paste(LOST.slice(0, 40).join(" "), "analyse"));
  await expect(small).toHaveCSS("opacity", "0");
  await fingers.press(player.cell("3-5"));
  await expect(small).toHaveCSS("opacity", "1");
  await fingers.lift();
  await expect(small).toHaveCSS("opacity", "0");
  await player.cell("2-3").press("ArrowRight");
  await expect(small).toHaveCSS("opacity", "1");
});

test("variations are made, copied, promoted, deleted, and survive a kill", async ({
  app,
  player,
}) => {
  await player.open();
  await player.press("Analyse");
  await player.play("5-5", "5-1", "1-9");
  await player.press("1. X 5-5");
  await player.seesMarks(["5-5"]);
  await player.play("5-3", "3-3");
  await player.killAndReopen();
  await player.press("Analyse");
  await seesMoves(player, "1. X 5-5", "2. O 5-1", ["2. O 5-3", "3. X 3-3"], "3. X 1-9");
  await player.seesMarks(["5-5", "5-3", "3-3"]);
  await expect(player.button("3. X 3-3")).toHaveAttribute("aria-current", "step");

  await player.press("Copy", "Copy moves");
  await player.sees("Copied.");
  expect(app.clipboard.match(/\d-\d/g)).toEqual(["5-5", "5-3", "3-3"]);
  await player.press("Close", "More", "Make this the main line");
  await seesMoves(player, "1. X 5-5", "2. O 5-3", ["2. O 5-1", "3. X 1-9"], "3. X 3-3");
  await player.press("2. O 5-1");
  await player.seesMarks(["5-5", "5-1"]);
  await player.press("More", "Delete from here");
  await seesMoves(player, "1. X 5-5", "2. O 5-3", "3. X 3-3");

  app.clipboard = "9-9 9-1";
  await player.press("Paste a match", "Paste", "Analyse", "Cancel", "Analyse", "Replace");
  await seesMoves(player, "1. X 9-9", "2. O 9-1");
  await player.play("1-1");
  await player.press("More", "Start again", "Replace");
  await player.seesMarks([]);
});

test("variations in brackets are pasted, and copied again", async ({ app, player }) => {
  const tree = ["1. X 5-5", "2. O 5-1", ["2. O 5-3", "3. X 3-3"], "3. X 1-9"];
  app.clipboard = "1. 5-5 5-1 (1... 5-3 2. 3-3) 2. 1-9";
  await player.open();
  await player.press("Analyse", "Paste a match", "Paste", "Analyse");
  await seesMoves(player, ...tree);

  app.clipboard = "";
  await player.press("Copy", "Copy the whole analysis");
  await player.sees("Copied.");
  await player.open();
  await player.press("Analyse", "Paste a match", "Paste", "Analyse");
  await seesMoves(player, ...tree);
});

test("keys step along and across the lines, also after a click on the board", async ({
  player,
}) => {
  await player.open();
  await player.press("Analyse");
  await player.play("5-5", "5-1", "1-9");
  await player.keys("ArrowLeft", "ArrowLeft");
  await player.seesMarks(["5-5"]);
  await player.play("5-3");
  await player.button("2. O 5-3").focus();
  for (const [key, move] of [
    ["ArrowUp", "2. O 5-1"],
    ["ArrowDown", "2. O 5-3"],
    ["Home", "Start"],
    ["End", "2. O 5-3"],
    ["ArrowUp", "2. O 5-1"],
    ["End", "3. X 1-9"],
  ]) {
    await player.keys(key);
    await expect(player.button(move)).toBeFocused();
  }
  await player.cell("9-1").focus();
  await player.keys("ArrowLeft", "PageUp");
  await player.hears(/2\. O 5-1\. X to play in board 1\.( Best.*)?$/);
  await player.seesMarks(["5-5", "5-1"]);
});

test("a lost match goes from review to Analyse, and on from a variation", async ({
  app,
  player,
}) => {
  await player.resume(cpuMatch(WON.slice(0, -1), "master", "o"));
  await player.press("Review", "Whole match", "Analyse");
  await expect(player.role("heading", "Analyse")).toBeVisible();
  await player.press(`9. X ${WON[8]}`);
  const { board } = await app.until(({ tree }) => tree.path.length === 9);
  const { move } = board.choices.find(({ move }) => move !== WON[9]);
  await player.play(move);
  await player.press("Previous move");
  await player.seesMarks(WON.slice(0, 9));
  await player.role("group", "Variation").getByRole("button").click();
  await player.seesMarks([...WON.slice(0, 9), move]);
  await player.press("Play from here");
  const practice = await app.until(({ kind }) => kind === "match");
  expect(practice).toMatchObject({ players: { mode: "practice" }, given: 10 });
  await player.play(await player.firstChoice());
  expect(await player.marks()).toEqual(expect.arrayContaining([...WON.slice(0, 9), move]));
});

test("the editor says what is wrong, until the position is possible", async ({ player }) => {
  const pick = (group, side) => player.role("group", group).getByLabel(side).check();
  await player.open();
  await player.press("Analyse", "Edit position");
  await player.cell("5-5").tap();
  await player.cell("1-3").tap();
  await player.hears(/X has 2 and O has 0/);
  await expect(player.button("Done")).toBeDisabled();
  await pick("Place", "O");
  await player.play("9-9");
  await player.cell("7-7").press("o");
  await player.seesMarkOn("7-7");
  await player.keys("Delete");
  await player.seesMarks(["5-5", "1-3", "9-9"]);
  await pick("To move", "O");
  await pick("To move", "X");
  await player.sees("By the marks, it is O’s turn.");
  await pick("To move", "O");
  await player.role("combobox", "In board").selectOption("Any");
  await player.sees("No last move by X could give a free move.");
  await player.role("combobox", "In board").selectOption("7");
  await player.sees("To play in board 7, X needs a mark in a bottom left cell");
  await player.role("combobox", "In board").selectOption("3");
  await player.hears(/The position is possible\.$/);
  await player.press("Done");
  await expect(player.board.getByLabel(/^Board 3, .*, chances \d+%/)).toHaveCount(9);
  await player.play("3-1");
  await seesMoves(player, "1. O 3-1");

  await player.press("Edit position", "Clear");
  await player.seesMarks([]);
  await player.press("Back", "Discard");
  await player.seesMarks(["5-5", "1-3", "9-9", "3-1"]);
  // With no change, nothing is asked.
  await player.press("Edit position", "Done");
  await seesMoves(player, "1. O 3-1");
});
