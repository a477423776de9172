import { actions } from "../support/actions.js";
import { twoPlayerMatch } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";

const [LIGHT, DARK] = ["rgb(244, 239, 230)", "rgb(20, 22, 31)"];

test("settings survive a kill", async ({ app, player }) => {
  await player.open();
  await player.press("Settings", "Difficulty and side");
  for (const name of ["Hard", "O, second"]) await player.role("radio", name).check();
  await player.press("Back");
  const checked = [
    ...["Confirm moves", "Sound effects"].map((name) => player.role("switch", name)),
    player.role("radio", "Dark"),
  ];
  for (const control of checked) await control.check();
  await player.press("Players and options");
  await player.role("radio", "Face to face").check();
  await player.press("Done");
  await player.role("slider", "Effects volume").fill("25");
  await app.until((_, { settings }) => settings.sound.volume === 25);

  await player.killAndReopen();
  await player.press("Settings");
  await expect(player.button("Difficulty and side")).toContainText("Hard · you are O");
  for (const control of checked) await expect(control).toBeChecked();
  await expect(player.role("slider", "Effects volume")).toHaveValue("25");
  await expect(player.role("switch", "Music")).not.toBeChecked();
  await expect(player.role("slider", "Music volume")).toBeDisabled();
  await player.press("Players and options");
  await expect(player.role("radio", "Face to face")).toBeChecked();
});

test("the desktop app's window shows every setting at once", async ({ page, player }) => {
  await page.setViewportSize({ width: 1040, height: 720 });
  await player.open();
  await player.press("Settings");
  await expect(player.button("Restore")).toBeVisible();
  for (const control of await page.locator("main :is(button, input, select)").all()) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test("light or dark follows the system until one is chosen", async ({ page, player }) => {
  const html = page.locator("html");
  await player.open();
  await expect(html).toHaveCSS("background-color", LIGHT);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveCSS("background-color", DARK);
  await player.press("Settings");
  await player.role("radio", "Light").check();
  await expect(html).toHaveCSS("background-color", LIGHT);
});

test("sound can be changed without leaving a match", async ({ app, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.press("Pause", "Sound");
  await player.role("switch", "Sound effects").check();
  await player.press("Close", "Resume");
  await player.play("5-1");
  expect(app.view.settings.sound.on).toBe(true);
});

test("Settings opened from the pause lead back to it", async ({ player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.press("Pause", "Settings", "Players and options");
  await player.role("radio", "Face to face").check();
  await player.press("Done", "Back", "Resume");
  await player.sees("Play in the lit board");
  await player.seesMarks(["5-5"]);
});

test("a desktop has no haptics setting", async ({ player }) => {
  await player.open();
  await player.press("Settings");
  await expect(player.role("switch", "Confirm moves")).toBeVisible();
  await expect(player.role("switch", "Vibration")).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use({ ...PHONE, platform: "ios" });

  test("there is a haptics setting, and no fullscreen", async ({ app, player }) => {
    await player.resume(twoPlayerMatch([]));
    await player.press("Pause");
    await expect(player.dialog("Paused")).toBeVisible();
    await expect(player.button("Fullscreen")).toHaveCount(0);
    await player.press("Settings");
    await player.role("switch", "Vibration").uncheck();
    await app.until((_, { settings }) => !settings.haptics);
  });
});

test.describe("on a system in Brazilian Portuguese", () => {
  test.use({ locale: "pt-BR" });

  test("the language follows the system until one is chosen", async ({ app, page, player }) => {
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "pt");
    app.dispatch(actions.open("settings"));
    await player.role("combobox", "Idioma").focus();
    await player.role("combobox", "Idioma").selectOption("English");
    await expect(player.role("combobox", "Language")).toBeFocused();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
