import { game, rivalry, twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test.use({ viewport: { width: 820, height: 1180 } });

const FACING = { settings: { seating: "faceToFace" } };
const NAMES = ["Ana", "Ben"];

test("face to face, the far seat is turned and the board is not", async ({ page, player }) => {
  await player.resume(twoPlayerMatch([], NAMES), FACING);
  const [near, far] = NAMES.map((name) => page.getByRole("group", { name }));
  await expect(far).toHaveCSS("rotate", "180deg");
  await expect(near).toHaveCSS("rotate", "none");
  const corner = await player.cell("1-1").boundingBox();
  await player.play("5-1");
  await expect(far).toContainText("Play in the lit board");
  await expect(near).not.toContainText("Play in");
  await expect(player.text(/top left|board 1/)).toHaveCount(0);
  expect(await player.cell("1-1").boundingBox()).toEqual(corner);

  // The far player's small big board is turned back, to match the board.
  await expect(far.locator(".boards-won")).toHaveCSS("rotate", "180deg");
});

test("face to face, Pause faces who asked and holds the other tools", async ({ page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"], NAMES), FACING);
  await page.getByRole("group", { name: "Ben" }).getByRole("button", { name: "Pause" }).click();
  await expect(player.dialog("Paused")).toHaveCSS("rotate", "180deg");
  for (const name of ["Restart", "Menu"]) await expect(player.button(name)).toBeVisible();
  await player.press("Hint");
  // The second step is in the mover's own seat, and in the pause too.
  await expect(player.seat("Ben").getByRole("button", { name: "Hint" })).toBeVisible();
  await expect(player.board.getByLabel("suggested move")).toBeHidden();
  await player.seat("Ben").getByRole("button", { name: "Pause" }).click();
  await expect(player.dialog("Paused")).toBeVisible();
  await player.press("Hint");
  await expect(player.board.getByLabel("suggested move")).toBeVisible();
  await page.getByRole("group", { name: "Ana" }).getByRole("button", { name: "Pause" }).click();
  await expect(player.dialog("Paused")).toHaveCSS("rotate", "none");
});

test("face to face, a refusal names no number, and a hint outlasts a preview", async ({
  page,
  player,
}) => {
  await player.resume(twoPlayerMatch(["5-5"], NAMES), FACING);
  const far = page.getByRole("group", { name: "Ben" });
  await player.click("1-1");
  await expect(far).toContainText("You cannot play there.");
  await player.keys("h");
  await far.getByRole("button", { name: "Hint" }).click();
  await expect(player.board.getByLabel("suggested move")).toBeVisible();
  await player.cell("5-9").hover();
  await expect(page.locator("[data-destination]")).toHaveCount(1);
  await expect(far).not.toContainText("dashed board");
});

test("names stay plain text, in any script, up to 24 characters", async ({ page, player }) => {
  const names = ["<img src=x><b>Al</b>", "ليلى 👩‍👩‍👧 さくら"];
  await player.open();
  await player.press("Choose players and options");
  await player.role("textbox", "Player 1’s name").fill("a".repeat(25));
  await player.sees("A name can have up to 24 characters.");
  await player.role("textbox", "Player 1’s name").fill(names[0]);
  await player.role("textbox", "Player 2’s name").fill(names[1]);
  await player.press("New match");
  await expect(page.locator(".player-card .name")).toHaveText(names);
  await expect(page.locator("img, b")).toHaveCount(0);
});

const nameField = (player, number) => player.role("textbox", `Player ${number}’s name`);
const helpSwitch = (player, number) =>
  player.role("group", `Player ${number}`).getByRole("switch", { name: "Hints and undo" });
const cardNames = (player) => player.page.locator(".player-card .name");

/** Ends the match on the screen with a win for X, and goes to the menu. */
async function winAsX(player) {
  await player.play("5-5");
  await player.press("Pause", "Resign", "Resign");
  await player.sees(/wins!/);
  await player.press("Menu");
}

test("names entered during a match apply, and survive a kill", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.press("Pause", "Players");
  await nameField(player, 1).pressSequentially("Ana");
  await player.press("Done", "Players");
  await expect(nameField(player, 1)).toHaveValue("Ana");
  await nameField(player, 2).pressSequentially("Ben");
  await player.press("Done", "Resume");
  await expect(cardNames(player)).toHaveText(NAMES);
  await player.killAndReopen();
  await player.press("Resume");
  await expect(cardNames(player)).toHaveText(NAMES);
});

test("names typed on the menu leave an unfinished match its own", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"], NAMES));
  await player.press("Menu", "2 Player");
  await nameField(player, 1).fill("Cy");
  await nameField(player, 2).fill("Di");
  await player.press("Resume");
  await expect(cardNames(player)).toHaveText(NAMES);
  await player.press("Pause", "Players");
  await expect(nameField(player, 1)).toHaveValue("Ana");
});

test("face to face, Undo takes back the move of whoever pressed it", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5", "5-1", "1-9", "9-2"], NAMES), FACING);
  await player.seat("Ana").getByRole("button", { name: "Undo" }).click();
  await player.seesMarks(["5-5", "5-1"]);
});

test("a refused name starts nothing, even if the refusal is late", async ({ app, player }) => {
  await player.open({ settings: { names: NAMES } });
  // The dialog's own frame is late too, and must not pass for an answer to a name.
  app.hold();
  await player.press("Choose players and options");
  await nameField(player, 1).fill("a".repeat(25));
  await nameField(player, 2).fill("Cy");
  await player.press("New match");
  await app.release(3);
  await expect(nameField(player, 1)).toBeFocused();
  await expect(nameField(player, 1)).toHaveAccessibleDescription(/up to 24 characters/);
  await player.press("New match");
  await expect(nameField(player, 1)).toBeFocused();
  expect(app.sent).not.toContain("start");

  await nameField(player, 1).fill("Al");
  await player.press("New match");
  await expect(cardNames(player)).toHaveText(["Al", "Cy"]);
});

test("a name is one player, whatever its case or composition", async ({ player }) => {
  await player.open({ settings: { names: ["Ann", "Zo\u00eb"] } });
  await player.press("2 Player");
  await winAsX(player);
  await player.press("Choose players and options");
  await nameField(player, 1).fill("Bo");
  await expect(player.text("1–0")).toHaveCount(0);
  await nameField(player, 1).fill("ann");
  await nameField(player, 2).fill("Zoe\u0308");
  await player.app.until((_, { settings }) => settings.lineup.seats[0].name === "ann");
  await expect(player.dialog("2 Player")).toContainText(/ann 1–0 Zo/);
});

test("two players with one name are told apart", async ({ player }) => {
  await player.open();
  await player.press("Choose players and options");
  for (const number of [1, 2]) await nameField(player, number).fill("Ann");
  await player.keys("Tab");
  await expect(nameField(player, 2)).toHaveValue("Ann 2");
  await player.press("New match");
  await expect(cardNames(player)).toHaveText(["Ann", "Ann 2"]);
});

test("a seat is a person or a guest", async ({ page, player }) => {
  const who = (number) => player.role("combobox", `Who is player ${number}`);
  await player.open();
  await player.seatPeople(NAMES);
  await player.press("Choose players and options");
  await who(1).selectOption("Ben");
  await expect(nameField(player, 1)).toHaveValue("Ben");
  await expect(nameField(player, 2)).toHaveValue("Ana");
  await who(2).selectOption("Guest");
  await expect(nameField(player, 2)).toHaveValue("");
  // On its way, this name is that of the person in the other seat.
  await nameField(player, 2).pressSequentially("Benji");
  await player.press("New match");
  await expect(cardNames(player)).toHaveText(["Ben", "Benji"]);
  const avatars = page.locator(".player-card .avatar");
  await expect(avatars.first()).toHaveAttribute("data-colour", "purple");
  await expect(avatars.last()).not.toHaveAttribute("data-colour");
});

test("a rematch swaps who starts, and the score runs until it is reset", async ({ player }) => {
  await player.resume(twoPlayerMatch(game("x").slice(0, -1), NAMES), {
    settings: { names: NAMES },
  });
  await player.play(game("x").at(-1));
  const standing = player.page.locator(".scoreboard :is(.name, .figure)");
  await player.sees("Ana wins!");
  await expect(standing).toHaveText(["Ana", "1–0 score", "Ben"]);
  await player.press("Rematch");
  await player.sees("Ben Your turn", "Ana 1–0 Ben");
  await player.play("5-5");
  await expect(player.cell("5-5")).toHaveAccessibleName(/, X/);
  await player.press("Pause", "Call it a draw", "Call it a draw");
  await expect(standing).toHaveText(["Ana", "1–0 1 draw", "Ben"]);
  await player.press("Menu");
  await expect(player.button("2 Player")).toContainText(/Ana vs Ben · 1–/);
  await player.press("Choose players and options");
  await expect(player.dialog("2 Player")).toContainText("Ana 1–0 Ben · 1 draw");
  await player.press("Reset score");
  await expect(player.dialog("Reset the score?")).toBeVisible();
  await player.press("Reset score");
  await expect(player.button("Reset score")).toBeDisabled();
  await player.press("Close");
  await expect(player.button("2 Player")).not.toContainText("1–");
});

test("from the menu too, a pair take turns to start", async ({ player }) => {
  await player.open({ settings: { names: NAMES } });
  for (const starter of ["Ana", "Ben", "Ana"]) {
    await player.press("Choose players and options");
    await player.sees(`${starter} starts, as X.`);
    await player.press("New match");
    await player.sees(`${starter} Your turn`);
    await winAsX(player);
  }
});

test("face to face on a phone, the score shows, with draws", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const finished = rivalry(NAMES, 5, 1);
  await player.resume(twoPlayerMatch(game("draw").slice(0, -1), NAMES), { ...FACING, finished });
  await player.sees(/Score (3–2|2–3) · 1 draw/);
  await player.play(game("draw").at(-1));
  await expect(player.seat("Ana").getByText("Score 3–2 · 2 draws")).toBeInViewport();
  await expect(player.seat("Ben").getByText("Score 2–3 · 2 draws")).toBeInViewport();
});

test("help belongs to a seat, keys included", async ({ player }) => {
  await player.open();
  await player.press("Choose players and options");
  await helpSwitch(player, 2).uncheck();
  await player.press("New match");
  await expect(player.button("Hint")).toBeEnabled();
  await player.play("5-5");
  await expect(player.button("Hint")).toBeDisabled();
  await player.keys("h");
  await player.sees("Hints and undo are switched off.");
  await player.play("5-1");
  await player.press("Undo");
  await player.seesMarks([]);

  await player.play("5-5");
  await player.press("Pause", "Players");
  await helpSwitch(player, 1).uncheck();
  await player.press("Done", "Resume");
  for (const name of ["Hint", "Undo"]) await expect(player.button(name)).toBeHidden();
  await player.cell("5-1").press("u");
  await player.sees("Hints and undo are switched off.");
  await player.seesMarks(["5-5"]);
});

test("face to face, only the seat with help has Undo and Hint", async ({ player }) => {
  const tool = (name, tool) => player.seat(name).getByRole("button", { name: tool });
  await player.resume(twoPlayerMatch(["5-5"], NAMES), FACING);
  await tool("Ben", "Pause").click();
  await player.press("Players");
  await helpSwitch(player, 2).uncheck();
  await player.press("Done", "Resume");
  await expect(tool("Ana", "Undo")).toBeEnabled();
  await expect(tool("Ben", "Undo")).toHaveCount(0);
  await tool("Ben", "Pause").click();
  await expect(player.button("Resume")).toBeVisible();
  await expect(player.button("Hint")).toBeHidden();
  await player.press("Resume");
  await player.play("5-1");
  await tool("Ana", "Pause").click();
  await expect(player.button("Hint")).toBeVisible();
});
