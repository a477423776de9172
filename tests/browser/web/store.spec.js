// Saving in a browser: before showing, from one tab at a time, and when the store says no.

import { DATABASE, readFiles } from "../../support/indexed-db.js";
import { game, twoPlayerMatch } from "../../support/saves.js";
import { beforeWorker, expect, seed, test, visit } from "./support.js";

/** Whether any stored file but a previous copy holds exactly these moves. */
async function isSaved(page, moves) {
  const files = Object.entries(await readFiles(page));
  return files.some(([name, text]) => !name.includes("previous") && text.includes(`"${moves}"`));
}

async function resume(page, site, moves) {
  await seed(page, site, { unfinished: [twoPlayerMatch(moves)] });
  const player = await visit(page, site);
  await player.press("Resume");
  await player.seesMarks(moves);
  return player;
}

test("a move is shown only once it is committed", async ({ page, site }) => {
  const player = await resume(page, site, ["5-5"]);
  // Another transaction, for as long as it has requests, keeps the app's own waiting.
  await page.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((opened) => opening.addEventListener("success", opened));
    const store = opening.result.transaction("files", "readwrite").objectStore("files");
    const busy = () => window.released || store.get("").addEventListener("success", busy);
    busy();
  }, DATABASE);
  await player.click("5-1");
  await page.waitForTimeout(1000);
  expect(await player.marks()).toEqual(["5-5"]);
  await page.evaluate("released = true");
  await player.seesMarkOn("5-1");
  expect(await isSaved(page, "5-5 5-1")).toBe(true);
});

test("a full store is a notice, and saving goes on once there is room", async ({
  devtools,
  page,
  site,
}) => {
  const { origin } = new URL(site.url);
  await seed(page, site, { unfinished: [twoPlayerMatch(["5-5"])] });
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // The browser remembers for half a minute that there was room.
  const player = await visit(page, site);
  await player.press("Resume");
  await expect(async () => {
    await player.play("5-1");
    await player.press("Undo");
    await expect(player.role("alert")).toContainText("Saving failed", { timeout: 1000 });
  }).toPass({ intervals: [2000] });
  await player.play("5-2");
  expect(await isSaved(page, "5-5 5-2")).toBe(false);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.play("2-2");
  await expect(player.text("Saving failed")).toBeHidden();
  expect(await isSaved(page, "5-5 5-2 2-2")).toBe(true);
});

test("a browser that forbids storage still plays, and says that nothing is saved", async ({
  page,
  site,
}) => {
  await beforeWorker(page, "model", () => {
    indexedDB.open = () => {
      throw new DOMException("Storage is blocked", "SecurityError");
    };
  });
  const player = await visit(page, site);
  await player.press("2 Player");
  await player.play("5-5", "5-1");
  await expect(player.role("alert")).toContainText("Saving failed");
});

test("a store that fails to open is never written over", async ({ page, site }) => {
  await seed(page, site, { unfinished: [twoPlayerMatch(["5-5"])] });
  await beforeWorker(page, "model", () => {
    indexedDB.open = () => {
      delete indexedDB.open;
      throw new DOMException("The connection was lost", "UnknownError");
    };
  });
  const player = await visit(page, site);
  await expect(player.role("alert")).toContainText("Your save could not be opened");
  await player.press("2 Player");
  await player.play("1-1");
  expect(await isSaved(page, "5-5")).toBe(true);
});

test("the newest tab takes over, and the older can take the game back", async ({
  context,
  page,
  site,
}) => {
  const older = await resume(page, site, ["5-5"]);
  await older.press("Restart");
  const newer = await visit(await context.newPage(), site);
  await expect(older.role("heading", "The game is open in another tab")).toBeFocused();
  await expect.poll(() => page.workers()).toEqual([]);
  await newer.press("Resume");
  await newer.play("5-1");

  await older.press("Continue here", "Resume");
  await older.seesMarks(["5-5", "5-1"]);
  await expect(newer.button("Continue here")).toBeVisible();
});

test("a tab that has not heard of its loss still writes nothing", async ({
  context,
  page,
  site,
}) => {
  await beforeWorker(page, "model", () => {
    navigator.locks.request = (_name, _options, hold) => hold();
  });
  const older = await resume(page, site, ["5-5"]);
  const newer = await visit(await context.newPage(), site);
  await newer.press("Resume");
  await newer.play("5-1");
  await older.click("5-9");
  await expect(older.button("Continue here")).toBeVisible();
  expect(await isSaved(page, "5-5 5-1")).toBe(true);
});

async function finishAMatch(page, site) {
  const player = await resume(page, site, game("x").slice(0, -1));
  await player.play(game("x").at(-1));
  await player.press("Menu");
  await player.sees("Play vs CPU");
  return player;
}

test("a finished match asks the browser to keep the saves", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => sessionStorage.setItem("asked", "yes");
  });
  await finishAMatch(page, site);
  expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("yes");
});
