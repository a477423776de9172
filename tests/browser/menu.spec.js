import { cpuMatch, practice, twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test("a first launch invites the first minute, and has nothing to resume", async ({
  app,
  player,
}) => {
  await app.launch();
  await expect(player.role("heading", "Super Tic-Tac-Toe")).toBeVisible();
  await expect(player.role("heading", "Learn to play in a minute")).toBeVisible();
  await expect(player.button("Resume")).toBeHidden();
  await expect(player.button("Play vs CPU")).toContainText("Match me · you are X");
  await expect(player.button("Who is playing: Player, Level 1")).toBeVisible();
  await expect(player.role("dialog")).toHaveCount(0);
});

test("each page opens, and Back returns to the button that led to it", async ({ player }) => {
  await player.open();
  for (const name of ["Statistics", "Settings", "Puzzles", "Analyse", "History"]) {
    await player.press(name);
    await expect(player.role("heading", name)).toBeFocused();
    await player.press("Back");
    await expect(player.button(name)).toBeFocused();
  }
});

test("level and side can be chosen at Play vs CPU, and X still starts", async ({ player }) => {
  await player.open();
  await player.press("Choose difficulty and side");
  await player.role("radio", "Beginner").check();
  await player.role("radio", "O, second").check();
  await player.press("New match");
  await player.sees("Beginner");
  await expect(player.board.getByLabel(", X, last move")).toHaveCount(1);
  await player.press("Menu");
  await expect(player.button("Play vs CPU")).toContainText("Beginner · you are O");
});

test("a two-player match never replaces the one against the CPU", async ({ player }) => {
  await player.open({ unfinished: [cpuMatch(["5-5", "5-1"])] });
  await player.press("2 Player");
  await player.play("9-9");
  await player.press("Menu");
  await expect(player.button("Resume")).toContainText("Player 1 vs Player 2 · Move 2");
  await player.press("Play vs CPU", "Resume");
  await player.seesMarks(["5-5", "5-1"]);
});

test("practice can be continued after another match has begun", async ({ player }) => {
  const moves = ["5-5", "5-1", "1-9", "9-2"];
  await player.open({ unfinished: [twoPlayerMatch(["9-9"]), practice(moves, 2, "hard")] });
  await player.press("Choose difficulty and side", "Practice, Hard");
  await player.seesMarks(moves);
});

test("a new match says that it replaces the unfinished one", async ({ player }) => {
  await player.open({ unfinished: [twoPlayerMatch(["5-5"])] });
  await player.press("2 Player");
  await player.sees("A new match replaces it.");
  await player.press("New match");
  await expect(player.playable).toHaveCount(81);
});

/** Runs in the page, and names what would look different without the other screens' styles. */
function findRestyled() {
  const all = [...document.body.querySelectorAll("*")];
  const look = (element) => {
    const style = getComputedStyle(element);
    return [...style]
      .filter((name) => !name.startsWith("--"))
      .map((name) => style.getPropertyValue(name))
      .join();
  };
  const later = [...document.styleSheets].find(({ href }) => href.includes("screens"));
  const before = all.map(look);
  later.disabled = true;
  const changed = all.filter((element, index) => look(element) !== before[index]);
  later.disabled = false;
  return changed.map((element) => `${element.localName}.${element.classList}`);
}

test("the menu and its dialogs need none of the styles that load later", async ({
  page,
  player,
}) => {
  const unfinished = [cpuMatch(["5-5", "5-1"]), twoPlayerMatch(["5-5"], ["Ann", "Bo"])];
  await player.open({ unfinished });
  await player.press("Settings", "Back");
  await player.sees("Play vs CPU");
  expect(await page.evaluate(findRestyled)).toEqual([]);
  for (const name of ["Play vs CPU", "Choose players and options", "Player"]) {
    await player.press(name);
    await player.button("Close").waitFor();
    expect(await page.evaluate(findRestyled), name).toEqual([]);
    await player.press("Close");
  }
});
