// What the browser supplies in Tauri's place: Back, vibration, sharing and the clipboard.

import { twoPlayerMatch } from "../../support/saves.js";
import { PHONE } from "../support/fixture.js";
import { expect, seed, test, visit } from "./support.js";

async function inAMatch(page, site) {
  await seed(page, site, { unfinished: [twoPlayerMatch(["5-5"])] });
  const player = await visit(page, site);
  await player.press("Resume");
  await player.seesMarks(["5-5"]);
  return player;
}

const settled = (page, state) => page.waitForFunction((it) => history.state === it, state);

test("Back retraces the screens, and leaves the app from the menu", async ({ page, site }) => {
  await page.goto(site.blank);
  const player = await visit(page, site);
  await player.press("History", "Paste a match");
  await page.goBack();
  await expect(player.dialog()).toHaveCount(0);
  await settled(page, "inside");
  await page.goBack();
  await player.sees("2 Player");
  await page.goBack();
  expect(page.url()).toBe(site.blank);
});

test("the app's own buttons and a reload leave no dead step for Back", async ({ page, site }) => {
  await page.goto(site.blank);
  const player = await visit(page, site);
  await player.press("Puzzles", "Back", "Settings");
  await settled(page, "inside");
  await page.reload();
  await player.sees("Play vs CPU");
  await settled(page, null);
  await page.goBack();
  expect(page.url()).toBe(site.blank);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a mark vibrates, until haptics are turned off", async ({ page, site }) => {
    await page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = (pattern) => felt.push(pattern);
    });
    const player = await inAMatch(page, site);
    await player.play("5-1");
    await player.press("Menu", "Settings");
    await player.role("switch", "Vibration").uncheck();
    await player.press("Back", "Resume");
    await player.play("1-1");
    expect(await page.evaluate(() => felt)).toEqual([[10]]);
  });

  test("there is no control for what the browser lacks", async ({ page, site }) => {
    await page.addInitScript(() => {
      for (const name of ["vibrate", "share", "clipboard"]) delete Navigator.prototype[name];
      delete Document.prototype.fullscreenEnabled;
    });
    const player = await inAMatch(page, site);
    await expect(player.button("Fullscreen")).toHaveCount(0);
    await player.press("Pause", "Copy", "Copy match");
    await player.sees("Select the text and copy it yourself.");
    await expect(player.role("textbox")).toHaveValue(/5-5/);
    await expect(player.button("Share")).toHaveCount(0);
    await player.press("Close", "Menu", "Settings");
    await expect(player.role("switch", "Confirm moves")).toBeVisible();
    await expect(player.role("switch", "Vibration")).toHaveCount(0);
    await player.press("Back", "History", "Paste a match");
    await expect(player.role("textbox")).toBeVisible();
    await expect(player.button("Paste")).toHaveCount(0);
  });

  test("a copied game can go to the share sheet", async ({ page, site }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = data;
      };
    });
    const player = await inAMatch(page, site);
    await player.press("Pause", "Copy", "Copy uttt.ai link", "Share");
    expect(await page.evaluate(() => shared)).toEqual({ text: expect.stringMatching(/=X40$/) });
  });
});

test("a game goes out and back through the real clipboard", async ({ context, page, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await inAMatch(page, site);
  await player.press("Pause", "Copy", "Copy match");
  await player.sees("Copied.");
  await player.press("Close", "Menu", "History", "Paste a match", "Paste");
  await expect(player.role("textbox")).toHaveValue(/1\. 5-5/);
});

test("a refused clipboard leaves a field to paste into", async ({ context, page, site }) => {
  await context.grantPermissions([]);
  const player = await visit(page, site);
  await player.press("History", "Paste a match", "Paste");
  await expect(player.role("alert")).toContainText("Paste the text into the box");
  await expect(player.role("textbox")).toBeFocused();
  await page.keyboard.insertText("5-5 5-1");
  await player.press("Review");
  await player.seesMarks(["5-5", "5-1"]);
});
