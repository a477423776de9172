import { game, twoPlayerMatch } from "../support/saves.js";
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

  // The far player's map matches the board, so its top left is the screen's.
  const [map, lit] = [far.locator(".map"), far.locator(".map [data-on]")];
  const [whole, part] = [await map.boundingBox(), await lit.boundingBox()];
  expect(Math.hypot(part.x - whole.x, part.y - whole.y)).toBeLessThan(part.width / 2);
});

test("face to face, Pause faces who asked and holds the other tools", async ({ page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"], NAMES), FACING);
  await page.getByRole("group", { name: "Ben" }).getByRole("button", { name: "Pause" }).click();
  await expect(player.dialog("Paused")).toHaveCSS("rotate", "180deg");
  for (const name of ["Restart", "Menu"]) await expect(player.button(name)).toBeVisible();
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
  await expect(player.board.getByLabel("suggested move")).toBeVisible();
  await player.cell("5-9").hover();
  await expect(page.locator("[data-destination]")).toHaveCount(1);
  await expect(far).not.toContainText("dashed board");
});

test("names stay plain text, in any script, up to 24 characters", async ({ page, player }) => {
  const names = ["<img src=x><b>Al</b>", "ليلى 👩‍👩‍👧 さくら"];
  await player.open();
  await player.press("Names and seating");
  await player.role("textbox", "Player 1’s name").fill("a".repeat(25));
  await player.sees("A name can have up to 24 characters.");
  await player.role("textbox", "Player 1’s name").fill(names[0]);
  await player.role("textbox", "Player 2’s name").fill(names[1]);
  await player.press("New match");
  await expect(page.locator(".player-card .name")).toHaveText(names);
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("a rematch swaps who starts, and the score runs until it is reset", async ({ player }) => {
  await player.resume(twoPlayerMatch(game("x").slice(0, -1), NAMES), {
    settings: { names: NAMES },
  });
  await player.play(game("x").at(-1));
  await player.sees("Ana wins!", "Ana Score 1–0", "Ben Score 0–1");
  await player.press("Rematch");
  await player.sees("Ben Your turn", "Ana Score 1–0");
  await player.play("5-5");
  await expect(player.cell("5-5")).toHaveAccessibleName(/, X/);
  await player.press("Menu");
  await expect(player.button("2 Player")).toContainText("Ana vs Ben · 1–0");
  await player.press("Names and seating", "Reset score");
  await expect(player.dialog("Reset the score?")).toBeVisible();
  await player.press("Reset score");
  await expect(player.button("Reset score")).toBeDisabled();
  await player.press("Close");
  await expect(player.button("2 Player")).not.toContainText("1–0");
});

test("a switch turns off hints and undo, keys included", async ({ player }) => {
  await player.open();
  await player.press("Names and seating");
  await player.role("switch", "Allow hints and undo").uncheck();
  await player.press("New match");
  await player.play("5-5");
  for (const name of ["Hint", "Undo"]) await expect(player.button(name)).toHaveCount(0);
  await player.keys("u");
  await player.sees("Hints and undo are switched off.");
  await player.seesMarks(["5-5"]);
});
