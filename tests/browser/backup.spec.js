import { mkdirSync, readFileSync, rmdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { actions } from "../support/actions.js";
import { twoPlayerMatch } from "../support/saves.js";
import {
  currentIn,
  endMatch,
  gather,
  namesIn,
  newFile,
  openWith,
  PLAYED,
  saveWith,
} from "./support/family.js";
import { expect, onEach, test } from "./support/fixture.js";
import { Player } from "./support/player.js";
import { TauriApp } from "./support/tauri-app.js";

async function backUp(player) {
  await player.press("Settings", "Back up");
  const path = await saveWith(player, "Save file");
  await player.sees(player.app.platform ? "The backup is saved." : "in your downloads");
  await player.press("Close", "Back");
  await player.app.until(({ kind }) => kind === "menu");
  return path;
}

async function restore(player, path) {
  await player.press("Settings");
  await openWith(player, "Restore", path);
}

async function agree(player) {
  await player.sees("Restore this backup?");
  await player.press("Restore", "Done");
}

/** A device on which these people live, and the first two have played a match. */
async function family(player, ...names) {
  await player.open({ ...PLAYED, settings: { appearance: "dark" } });
  await gather(player.app, ...names);
  await endMatch(player.app);
}

async function startAfresh({ app }) {
  await app.wipe();
  await app.launch();
}

const listed = (player, title) =>
  player.role("heading", title).locator("+ ul").getByRole("listitem");

test("a backup goes from the web app to the Tauri app and back, whole", async ({
  app,
  context,
  player,
}) => {
  await family(player, "Zoë", "さくら");
  app.dispatch(actions.switchPerson(app.view.people[1].id));
  const fromWeb = await backUp(player);
  const before = app.view;

  const native = new Player(new TauriApp(await context.newPage(), "linux"));
  await native.app.launch();
  await restore(native, fromWeb);
  await expect(native.dialog("Restore this backup?")).toHaveAccessibleDescription(/Zoë and さくら/);
  await native.press("Restore");
  await expect(native.dialog("Backup restored")).toHaveAccessibleDescription(/Zoë and さくら/);
  await native.killAndReopen();
  expect(native.app.view).toEqual(before);
  const fromApp = await backUp(native);
  await native.app.close();
  expect(native.app.errors).toEqual([]);

  await startAfresh(player);
  await restore(player, fromApp);
  await agree(player);
  await player.killAndReopen();
  expect(app.view).toEqual(before);
  expect(currentIn(app).name).toBe("さくら");
});

onEach(["web", "android"], () => {
  test("a device in use is asked first, loses nothing, and doubles nothing", async ({
    app,
    player,
  }) => {
    await family(player, "Ann", "Bo");
    const path = await backUp(player);
    await startAfresh(player);
    await gather(app, "Cy", "Di");
    await endMatch(app);

    await restore(player, path);
    await expect(listed(player, "This will be added")).toContainText([
      "Ann and Bo",
      "2 finished matches",
    ]);
    await player.press("Cancel");
    await expect(player.button("Restore")).toBeFocused();
    expect(namesIn(app)).toEqual(["Cy", "Di"]);

    await openWith(player, "Restore", path);
    await player.role("radio", "The backup’s").check();
    await agree(player);
    await player.killAndReopen();
    expect(namesIn(app).sort()).toEqual(["Ann", "Bo", "Cy", "Di"]);

    await restore(player, path);
    await player.sees("Everything in this backup is already here.");
  });

  test("a bad file gets a message that names the cause, and changes nothing", async ({
    app,
    player,
  }) => {
    await family(player, "Ann", "さくら");
    const whole = readFileSync(await backUp(player));
    const huge = newFile("");
    truncateSync(huge, (app.view.backupLimitMib << 20) + 1);
    const before = app.view;
    await player.press("Settings");
    for (const [path, cause] of [
      [newFile(whole.subarray(0, whole.indexOf("さ") + 1)), /is missing/],
      [newFile("Eggs, milk"), /not a backup/],
      [newFile(Buffer.from([0x89, 0x50, 0x4e, 0x47])), /not a backup/],
      [newFile(Buffer.from(`\uFEFF${whole}`, "utf16le")), /Another program/],
      [huge, new RegExp(`${app.view.backupLimitMib} MiB`)],
    ]) {
      await openWith(player, "Restore", path);
      await expect(player.dialog("Not restored")).toHaveAccessibleDescription(cause);
      await player.press("Close");
    }
    await player.killAndReopen();
    expect(app.view).toEqual(before);
  });
});

test("a backup that an editor has saved again still opens", async ({ app, player }) => {
  await family(player, "Ann", "Bo");
  const text = readFileSync(await backUp(player), "utf8");
  await startAfresh(player);
  await restore(player, newFile(`\uFEFF${text}\n`.replaceAll("\n", "\r\n")));
  await agree(player);
  expect(namesIn(app)).toEqual(["Ann", "Bo"]);
});

test("each answer brings its own plan, which is then what happens", async ({ app, player }) => {
  await family(player, "Ann", "Bo");
  const path = await backUp(player);
  await startAfresh(player);
  await gather(app, "Bo");
  await restore(player, path);
  await expect(player.role("group", "Is this the same Bo?")).toBeVisible();
  await expect(listed(player, "This will be added").first()).toHaveText("Ann");

  app.hold();
  await player.role("radio", "Yes, one person").focus();
  await player.keys("ArrowRight");
  await expect(player.button("Restore")).toBeDisabled();
  await app.release(1);
  await expect(listed(player, "This will be added").first()).toHaveText("Ann and Bo 2");
  await expect(player.role("radio", "No, two people")).toBeFocused();
  await agree(player);
  expect(namesIn(app).sort()).toEqual(["Ann", "Bo", "Bo 2"]);
});

test("a match that went two ways shows both boards", async ({ app, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  await player.play("5-1");
  await player.act(actions.menu());
  const path = await backUp(player);
  await player.press("Resume", "Undo");
  await player.play("5-9", "9-9");
  await player.act(actions.menu());

  await restore(player, path);
  const [here, inBackup] = ["This device’s", "The backup’s"].map((it) => player.role("radio", it));
  await expect(here).toHaveAccessibleDescription("3 moves Move 2 is 5-9");
  await expect(inBackup).toHaveAccessibleDescription("2 moves Move 2 is 5-1");
  await expect(player.front.locator(".picture")).toHaveCount(2);
  await player.sees("With these answers, nothing changes.");
  await inBackup.check();
  await player.sees("1 unfinished match takes the backup’s moves");
  await agree(player);
  await player.press("Resume");
  await player.seesMarks(["5-5", "5-1"]);
  expect(app.view.notices).toEqual([]);
});

test("someone who was removed is offered back", async ({ app, player }) => {
  await family(player, "Ann", "Bo");
  const path = await backUp(player);
  await player.act(actions.removePerson(app.view.people[1].id));
  await restore(player, path);
  const question = player.role("group", "Bo was removed on this device.");
  await expect(question.getByRole("radio", { name: "Bring back" })).toBeChecked();
  await agree(player);
  expect(namesIn(app)).toEqual(["Ann", "Bo"]);
});

test("a restore brings a ninth person, and two with no name are told apart", async ({
  app,
  player,
}) => {
  await player.open(PLAYED);
  const path = await backUp(player);
  await startAfresh(player);
  await gather(app, "", ..."BCDEFGH");
  await restore(player, path);
  await player.role("radio", "No, two people").check();
  await agree(player);
  expect(app.view.people).toHaveLength(9);
  await player.page.getByRole("button", { name: /^Who is playing: / }).click();
  await player.sees("Player (1)", "Player (2)");
  await expect(player.button("Add a person")).toBeDisabled();
});

test("a long rewrite shows its progress, and cannot be dismissed", async ({ app, player }) => {
  await player.open();
  const show = (saving, ...cues) =>
    app.page.evaluate(
      (json) => showFrame(json),
      JSON.stringify({ view: { ...app.view, saving }, cues }),
    );
  app.hold();
  await show(40);
  const progress = player.dialog("Saving…").getByRole("progressbar");
  await expect(progress).toHaveAttribute("aria-valuenow", "40");
  await player.keys("Escape");
  await player.page.mouse.click(5, 5);
  await expect(progress).toBeVisible();
  await show(null, { kind: "peopleChanged" });
  await expect(progress).toBeHidden();
});

test("a restore brings its language, and still says that it is done", async ({ app, player }) => {
  await family(player, "Ann", "Bo");
  app.dispatch(actions.change({ language: "de" }));
  await player.press("Einstellungen", "Sichern");
  const path = await saveWith(player, "Datei speichern");
  await startAfresh(player);
  await restore(player, path);
  await player.sees("Restore this backup?");
  await player.press("Restore");
  await expect(player.dialog("Sicherung eingespielt")).toBeVisible();
});

test("closing the dialog while a backup is read restores nothing", async ({ app, player }) => {
  await family(player, "Ann", "Bo");
  const path = await backUp(player);
  await startAfresh(player);
  await player.press("Settings");
  await player.sees("Backup");
  app.hold();
  await openWith(player, "Restore", path);
  await player.sees("Reading the backup…");
  await player.press("Close");
  await app.release(3);
  await player.press("Back", "Statistics");
  await player.sees("Level 1");
  await app.until(({ kind }, { restore }) => kind === "statistics" && restore === null);
});

test("a download is named for the day", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    window.Date = Date.bind(null, 2027, 2, 4);
  });
  await player.press("Settings", "Back up");
  await expect(player.button("Share")).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save file")]);
  expect(download.suggestedFilename()).toBe("super-tic-tac-toe-2027-03-04.json");
});

test("the share sheet gets the file during the press, and a failure is told", async ({
  app,
  page,
  player,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.refusal) throw new DOMException("", refusal);
      window.shared = { file: files[0], during: window.event?.type };
    };
  });
  await family(player, "Ann", "Bo");
  await player.press("Settings", "Back up");
  for (const [refusal, said] of [
    ["NotAllowedError", "could not be shared"],
    ["AbortError", "Keep a copy on another device too."],
    ["", "Keep a copy on another device too."],
  ]) {
    await page.evaluate((refusal) => Object.assign(window, { refusal }) && null, refusal);
    await player.press("Share");
    await player.sees(said);
  }
  expect(await page.evaluate(() => shared.during)).toBe("click");
  const path = newFile(await page.evaluate(() => shared.file.text()));
  await startAfresh(player);
  await restore(player, path);
  await agree(player);
  expect(namesIn(app)).toEqual(["Ann", "Bo"]);
});

test.describe("in the Tauri app", () => {
  test.use({ platform: "linux" });

  test("a restore that cannot be saved says so, and changes nothing", async ({ app, player }) => {
    await family(player, "Ann", "Bo");
    const path = await backUp(player);
    await startAfresh(player);
    await gather(app, "Cy");
    const obstacle = join(app.folder, "save.new.json");
    mkdirSync(obstacle);
    await restore(player, path);
    await player.sees("Restore this backup?");
    await player.press("Restore");
    await expect(player.dialog("Not saved")).toHaveAccessibleDescription(/may be full/);
    await expect(player.page.locator("dialog")).toHaveCount(1);
    rmdirSync(obstacle);
    await player.killAndReopen();
    expect(namesIn(app)).toEqual(["Cy"]);
  });

  test("a failed picker is told, and a cancelled one is not", async ({ app, player }) => {
    await player.open();
    app.picks = "failed";
    await player.press("Settings", "Back up", "Save file");
    await expect(player.role("alert")).toContainText("could not be saved there");
    app.picks = "cancelled";
    await player.press("Save file");
    await expect(player.role("status")).toHaveText("Keep a copy on another device too.");
    await expect(player.text("could not be saved")).toHaveCount(0);

    app.picks = "failed";
    await player.press("Close", "Restore");
    await player.sees("That file could not be opened.");
    app.picks = "cancelled";
    await player.press("Choose another file");
    await expect(player.page.getByRole("dialog")).toHaveCount(0);
  });
});
