import { actions } from "../support/actions.js";
import { game, wins } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";
import { DRAWING_MOVE, LOST } from "./support/lost-game.js";
import { nameOf } from "./support/player.js";

test.use(PHONE);

/** Played at random, so both sides blunder. */
const MOVES = game("x");

const toldStory = ({ app }) => app.until(({ story }) => story);

async function studyWin(player) {
  await player.open({ finished: wins(1) });
  await player.press("History", "Win");
  await toldStory(player);
  await player.press("Whole match");
}

async function tellLoss(player, settings) {
  await player.open({ settings });
  player.app.dispatch(actions.paste(`[X "Ann"] [O "Bo"] ${LOST.join(" ")}`, "review"));
  return toldStory(player);
}

/** Opens the whole of the lost game, at the move that lost it. */
async function reviewLoss(player, settings) {
  await tellLoss(player, settings);
  await player.press("Whole match");
  return seek(player, 47);
}

async function seek(player, moves) {
  await player.role("slider").fill(String(moves));
  return player.app.until(({ at }) => at === moves);
}

/** The numbered marks on the board, each as its number and the cell that it lies on. */
function drawnLine({ board }) {
  return board.locator(".step-tile").evaluateAll((tiles) =>
    tiles.map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      const cell = document.elementFromPoint(x + width / 2, y + height / 2);
      return `${tile.textContent} ${cell.dataset.move}`;
    }),
  );
}

async function seesLine(player, moves) {
  await expect.poll(() => drawnLine(player)).toEqual(moves.map((it, at) => `${at + 1} ${it}`));
  await expect(player.board.locator(".arrow")).toHaveCount(Math.max(0, moves.length - 1));
}

test("with room, a mistake's card says what it cost", async ({ page, player }) => {
  await page.setViewportSize({ width: 1040, height: 720 });
  await reviewLoss(player);
  await player.sees(/[XO]’s chances fell from \d+% to \d+%\./);
});

test("a mistake's steps are written out whole, or left to the board", async ({ page, player }) => {
  await reviewLoss(player);
  const legend = page.locator(".line-legend");
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(legend).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(legend).toBeInViewport({ ratio: 1 });
});

test("History shows each match, latest first, a page at a time", async ({ player }) => {
  await player.open();
  await player.press("History");
  await player.sees("Finished matches appear here");
  await player.open({ finished: wins(26), at: Date.UTC(2026, 11, 31, 12) });
  await player.press("History");
  const latest = player.button("Win").first();
  await expect(latest).toContainText(`vs Pip, Beginner · ${MOVES.length} moves 31 Dec 2026`);
  await expect(latest).toContainText("Three boards in a row");
  await expect(latest.locator("svg").first()).toBeVisible();
  await expect(player.button("Newer")).toBeDisabled();
  await player.press("Older");
  await player.sees(/^2 of \d+$/);
  await expect(latest).not.toContainText("31 Dec");
});

test("back from a review, History has the same place and focus", async ({ page, player }) => {
  await player.open({ finished: wins(50) });
  await player.press("History", "Older");
  await player.sees(/^2 of \d+$/);
  const entry = player.button("Win").nth(13);
  await entry.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const [text, place] = [await entry.textContent(), await entry.boundingBox()];
  await entry.tap();
  await player.press("Whole match", "Previous move", "Play from here", "Back");
  await expect(player.role("heading", "Review")).toBeVisible();
  await player.press("Back");
  await expect(page.locator(":focus")).toHaveText(text);
  expect(await entry.boundingBox()).toEqual(place);

  await player.press("Back", "History");
  await expect(player.button("Win").first()).toBeInViewport();
});

test("an empty History leads to a first match", async ({ player }) => {
  await player.open();
  await player.press("History", "Play vs CPU", "New match");
  await player.sees("Your turn");
});

test("turning a page by keyboard keeps the focus, to the last page", async ({ player }) => {
  await player.open({ finished: wins(51) });
  await player.press("History");
  // The rows that are out of sight come a frame after the others.
  await expect(player.button("Win")).toHaveCount(24);
  await expect(player.front.locator("[aria-busy]")).toHaveCount(0);
  await player.button("Win").last().focus();
  await player.keys("Tab", "Tab");
  for (const page of [2, 3]) {
    await player.keys("Enter");
    await player.hears(new RegExp(`${page} of 3`));
    await expect(player.button("Older")).toBeFocused();
    await expect(player.button("Older")).toBeInViewport();
    await expect(player.button("Win").first()).toBeInViewport();
  }
  await expect(player.button("Older")).toBeDisabled();
});

test("the graph is scrubbed by finger, keys and buttons", async ({ app, fingers, player }) => {
  await studyWin(player);
  const graph = player.role("slider", "Winning chances, move by move");
  const { x, y, width, height } = await graph.boundingBox();
  await fingers.press({ x: x + width - 10, y: y + height / 2 });
  await app.until(({ at }) => at >= MOVES.length - 1);
  await fingers.slide(graph);
  const { at } = await app.until(({ at }) => Math.abs(at - MOVES.length / 2) <= 1);
  await fingers.lift();
  await player.seesMarks(MOVES.slice(0, at));
  await player.press("Next move");
  await player.seesMarks(MOVES.slice(0, at + 1));
  await graph.press("Home");
  await player.seesMarks([]);
  await expect(player.button("Previous move")).toBeDisabled();
  await graph.press("ArrowRight");
  await player.seesMarks(MOVES.slice(0, 1));
  await player.button("Play from here").press("ArrowRight");
  await player.seesMarks(MOVES.slice(0, 2));
});

test("a story has one sentence and one arrow at a time, and hides the answer", async ({
  page,
  player,
}) => {
  const { story } = await tellLoss(player);
  expect(story.steps.map(({ kind }) => kind)).toEqual([
    "gist",
    "bestMove",
    "decidingMove",
    "mistake",
  ]);
  await player.hears(/The review is ready\. Bo wins.* Ann was winning 3 times\./);
  await player.press("Play from move 47");
  await player.sees("Your turn");
  await player.seesMarks(LOST.slice(0, 46));
  await player.press("Back");
  for (const heading of ["Bo · Best move of the match", "Ann · This turned a win into a loss"]) {
    await player.button("Next").press("Enter");
    await player.sees(heading);
    await expect(player.button("Next")).toBeFocused();
    await expect(page.locator(".story-card")).toBeInViewport({ ratio: 1 });
    expect(await player.board.locator(".arrow").count()).toBeLessThan(2);
  }
  const { lines, review } = (await toldStory(player)).story.card;
  await expect(player.board.locator("[data-suggested], button[data-lit]")).toHaveCount(0);
  await player.hears(new RegExp(`Step 1, X: ${nameOf(LOST[46])}`));
  if (lines.played.plies.length > lines.played.still) await player.press("Show me");
  await player.press("Show answer");
  await player.sees("Ann · A better move");
  await player.seesMarks([...LOST.slice(0, 46), ...lines.better.plies.map(({ move }) => move)]);

  await player.press("Find a better move");
  await player.play(review.best);
  await player.press("Back to review", "Next", "Done");
  await expect(player.button("Play vs CPU")).toBeVisible();
});

test("the whole game is one press away, with every move graded", async ({ player }) => {
  await studyWin(player);
  await player.sees("You beat Pip!", /Boards 2, 5,? and 8 make a line/);
  await player.sees(/You\s*\d+% accuracy/, /Pip\s*\d+% accuracy/);
  await player.press("All moves");
  const graded = player
    .role("row")
    .filter({ hasText: /(Best|Good|Small slip|Mistake|Big mistake)\d+%/ });
  await expect(graded).toHaveCount(MOVES.length);
  await player.press(`3. X ${MOVES[2]}`);
  await player.seesMarks(MOVES.slice(0, 3));
  await expect(player.text(/\d+% accuracy/)).toHaveCount(0);
  await player.press("Summary", "Next");
  await player.sees("This let Pip catch up");
});

test("a wide review's list counts moves as its heading does", async ({ page, player }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await reviewLoss(player);
  await player.press(`12. O ${LOST[11]}`);
  await expect(page.locator(".place")).toHaveText("Move 12");
});

test("either line is drawn, said and played out", async ({ page, player }) => {
  const { story } = await tellLoss(player);
  await player.press("Whole match");
  const { at, subject, lines } = await seek(player, story.steps.at(-1).index + 1);
  const [refutation, bestLine] = [lines.played, lines.better].map(({ plies }) =>
    plies.map(({ move }) => move),
  );
  const { best } = subject;
  const before = LOST.slice(0, at - 1);
  const inWords = (line) =>
    new RegExp(line.map((move, at) => `Step ${at + 1}, [XO]: ${nameOf(move)}`).join(".*"));
  await player.hears(inWords(refutation));

  await player.role("radio", `Better: ${best}`).tap();
  await seesLine(player, bestLine);
  await player.seesMarks(before);
  await player.hears(inWords(bestLine));
  await player.click(LOST[at]);
  await player.sees("Play the gold cell");
  // With reduced motion, the line is played out at once.
  await player.press("Watch");
  await player.seesMarks([...before, ...bestLine]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.role("radio").first().press("Space");
  await player.button("Watch").press("Enter");
  for (const played of [...refutation.keys(), refutation.length]) {
    await player.seesMarks([...before, ...refutation.slice(0, played)]);
    await seesLine(player, refutation.slice(0, played));
    await page.clock.runFor(1000);
  }
  await player.keys("Enter");
  await player.seesMarks(LOST.slice(0, at));
  await seesLine(player, refutation);
});

test("at every move, what is lit is mentioned, and a named board wears its number", async ({
  page,
  player,
}) => {
  await reviewLoss(player);
  function look() {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = all(".line-switch:not([hidden]) .choice, .comment p:not(.unseen)");
    return {
      words: shown.map((it) => it.textContent).join(" "),
      numbers: all(".mini > .number").flatMap((it) => (it.checkVisibility() ? it.textContent : [])),
      // The board to play in always wears its number.
      forced: all("[data-forced]:not([data-lit]) > .number").map((it) => it.textContent),
      moves: all("[data-step], [data-suggested]").map((it) => it.dataset.step ?? it.dataset.move),
      cells: all("button[data-lit]").map((it) => it.dataset.move),
    };
  }
  const faults = [];
  async function check(place) {
    const { words, numbers, forced, moves, cells } = await page.evaluate(look);
    const named = [...words.matchAll(/boards? (\d(?:(?:,| and|, and| or) \d)*)/gi)].flatMap(
      ([, list]) => list.match(/\d/g),
    );
    const isNamed = (cell) => words.includes(cell) || named.includes(cell[0]) || /cell/.test(words);
    const unnamed = numbers.filter((board) => ![...named, ...forced].includes(board));
    // "Sends X to one that X cannot win yet" mentions one, though not by its number.
    const isMentioned =
      /the match/.test(words) ||
      (unnamed.length === 1 && /a board|to one that|centre board/.test(words));
    const wrong = [
      ...named.filter((board) => !numbers.includes(board)),
      ...(isMentioned ? [] : unnamed),
      ...moves.filter((move) => !words.includes(move)),
      ...cells.filter((cell) => !isNamed(cell)),
    ];
    if (wrong.length > 0) faults.push(`${place}: ${wrong} in “${words}”`);
  }
  for (let move = 1; move <= LOST.length; move++) {
    await seek(player, move);
    await check(move);
    if ((await player.role("radio").count()) === 0) continue;
    await player.role("radio").last().press("Space");
    await check(`${move}, better`);
  }
  expect(faults).toEqual([]);
});

test("after other moves, the game is where it was left, and Copy gives the line", async ({
  app,
  player,
}) => {
  const { at, moves } = await reviewLoss(player);
  const { best } = moves[at - 1];
  await player.play(best);
  const { advice } = await app.until((screen) => screen.advice);
  await player.sees("Trying other moves", `: ${advice.best}.`);
  await player.play(advice.best);
  await player.press("Copy", "Copy moves");
  await player.sees("Copied");
  const copied = app.clipboard.replace(/^\[.*$/gm, "").match(/[1-9]-[1-9]/g);
  expect(copied).toEqual([...LOST.slice(0, at - 1), best, advice.best]);
  await player.press("Close", "Analyse", "Back", "Back to match");
  await player.seesMarks(LOST.slice(0, at));

  await player.play(best);
  await player.press("Undo");
  await player.seesMarks(LOST.slice(0, at));

  await player.page.setViewportSize({ width: 1180, height: 820 });
  await player.role("group", "Variation").getByRole("button").last().click();
  await player.seesMarks([...LOST.slice(0, at - 1), best, advice.best]);
  await player.press("Analyse", "Replace");
  await expect(player.role("heading", "Analyse")).toBeVisible();
  await player.seesMarks([...LOST.slice(0, at - 1), best, advice.best]);
});

test("with Confirm moves, a review asks for a second tap", async ({ fingers, player }) => {
  const { at, moves } = await reviewLoss(player, { confirmMoves: true });
  await fingers.tap(player.cell(moves[at - 1].best));
  await player.sees("Tap again to play.");
  await fingers.tap(player.cell(moves[at - 1].best));
  await player.sees("Trying other moves");
});

test("a blunder is played on from before it, and a draw in its place is better", async ({
  player,
}) => {
  const { moves } = await reviewLoss(player);
  await player.press("Play from here");
  await player.sees("Your turn");
  await player.seesMarks(LOST.slice(0, 46));
  await player.press("Back", "Find a better move");
  await player.play(DRAWING_MOVE);
  await player.sees("Better, but not the best");
  await player.press("Try again");
  await player.play(moves[46].best);
  await player.sees("Solved!");
  await player.page.setViewportSize({ width: 380, height: 700 });
  const label = await player.text("Back to review").boundingBox();
  expect(label.height, "the height of one line").toBeLessThan(24);
  await player.press("Back to review");
  await player.seesMarks(LOST.slice(0, 47));
});

test("a lone position has no later move to step to", async ({ app, player }) => {
  await player.open();
  const text = `${Array(9).fill(".........").join("/")} x -`;
  app.dispatch(actions.paste(text, "review"));
  await player.button("Play from here").press("ArrowRight");
  await player.play("5-5");
  await player.press("Back to match");
  await player.seesMarks([]);
});

test("playing on stays out of the statistics, and leads back", async ({ player }) => {
  await studyWin(player);
  await seek(player, MOVES.length);
  await expect(player.button("Play from here")).toBeDisabled();
  await player.press("Previous move", "Play from here");
  await player.sees("You Your turn");
  await player.play(MOVES.at(-1));
  await player.sees("You beat Pip!");
  await player.press("Back");
  await expect(player.role("heading", "Review")).toBeVisible();
  await player.press("Back", "Back", "Statistics");
  // Only the match that was reviewed.
  await expect(player.role("region", "Recent results").getByRole("listitem")).toHaveCount(1);
  await expect(player.role("region", "Against the CPU").getByRole("definition").first()).toHaveText(
    "1",
  );
});
