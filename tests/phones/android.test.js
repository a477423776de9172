// The APK that STTT_APK names, on the running emulator. Each test starts as a new player.
// STTT_OLD_WEB_VIEW=true is for an image whose web view is too old to play in.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { afterEach, before, beforeEach, describe, test } from "node:test";
import { LINKS } from "../browser/support/links.js";
import { crashesIn } from "./support/android-output.js";
import * as phone from "./support/emulator.js";
import { resultPath } from "./support/results.js";

const { APP, find, press, shell, tap, waitFor } = phone;
const oldWebView = process.env.STTT_OLD_WEB_VIEW === "true";

const MENU = /^Play vs CPU/;
const TOO_OLD = /needs a newer web view/;
const PLAYABLE = /^Board \d, .*, empty, (sends|gives)/;
const MARKED = /^Board \d, [a-z ]+, [XO]\b/;
/** An overlay of the system's resources, as a new wallpaper's colours are. */
const NOTCH = "com.android.internal.display.cutout.emulation.tall";

const BACKUPS = "/sdcard/Download/super-tic-tac-toe-*.json";

const marks = () => phone.screen().flatMap(({ name }) => name.match(MARKED) ?? []);

const untilMarksAre = (expected) =>
  waitFor(`the marks ${expected}`, () => String(marks().sort()) === String(expected));

/** Starts a match, and gives its marks after `moves` moves each. */
async function playCpu(moves) {
  await tap(MENU);
  let found;
  for (let move = 1; move <= moves; move++) {
    await tap(PLAYABLE);
    await waitFor("the CPU's reply", () => {
      found = marks().sort();
      return found.length === 2 * move;
    });
  }
  return found;
}

async function backToMenu() {
  press("BACK");
  await find(/^Paused/);
  press("BACK");
  await find(MENU);
}

async function openEndOfSettings() {
  await tap(/^Settings/);
  await find(/^Back$/);
  phone.scrollDown();
}

/** Closes the system's sheet or picker once it has come up. */
async function closeSystemScreen(name) {
  await phone.untilAppIsAway();
  phone.keepScreenshot(name);
  press("BACK");
  await waitFor("the app", () => phone.screen()[0].app === APP);
}

async function startAfresh() {
  shell(`pm clear ${APP}`);
  await phone.untilAppIsAway();
  phone.open();
}

/** Leaves by `key`, and comes back to the same process. */
async function leaveAndReturn(key) {
  const pid = phone.pid();
  press(key);
  await phone.untilAppIsAway();
  phone.open();
  assert.equal(phone.pid(), pid);
}

before(() => {
  assert.ok(process.env.STTT_APK, "STTT_APK must name the APK");
  phone.adb("logcat", "-G", "16M");
  phone.adb("install", "-r", process.env.STTT_APK);
  shell("settings put system accelerometer_rotation 0");
  // On a slow machine the system's own apps hang, and their dialogs would cover ours.
  shell("settings put global hide_error_dialogs 1");
});

test("it may vibrate, and call the relay", () => {
  const permissions = shell(`dumpsys package ${APP}`).match(/android\.permission\.\w+/g);
  assert.ok(permissions.includes("android.permission.VIBRATE"));
  assert.ok(permissions.includes("android.permission.INTERNET"));
});

describe("once it is open", () => {
  beforeEach(async () => {
    phone.setFontScale(1);
    await startAfresh();
    await phone.turn("upright");
    await find(oldWebView ? TOO_OLD : MENU);
  });

  afterEach((t) => phone.keepScreenshot(t.name));

  const withGame = (name, body) => test(name, { skip: oldWebView }, body);

  test("Back leaves it, and it opens again", async () => {
    await leaveAndReturn("BACK");
    await find(oldWebView ? TOO_OLD : MENU);
  });

  test("an old web view is named, also sideways in large text", { skip: !oldWebView }, async () => {
    const pid = phone.pid();
    phone.setFontScale(2);
    await phone.turn("sideways");
    await find(TOO_OLD);
    assert.equal(phone.pid(), pid);
  });

  withGame("a match survives a force-stop", async () => {
    const played = await playCpu(3);
    shell(`am force-stop ${APP}`);
    await phone.untilAppIsAway();
    phone.open();
    await tap(/^Resume/);
    await untilMarksAre(played);
  });

  withGame("the home screen pauses a match", async () => {
    const played = await playCpu(1);
    await leaveAndReturn("HOME");
    await find(/^Paused/);
    await tap(/^Resume/);
    await untilMarksAre(played);
  });

  withGame("Back pauses a match, and then goes to the menu", async () => {
    await playCpu(1);
    await backToMenu();
  });

  withGame("a match goes on sideways", async () => {
    const played = await playCpu(1);
    await phone.turn("sideways");
    await untilMarksAre(played);
    await tap(PLAYABLE);
    await waitFor("two more marks", () => marks().length === 4);
  });

  withGame("text follows a font size of 200%", async () => {
    const { height } = await find(MENU);
    phone.setFontScale(2);
    await waitFor("a taller button", async () => (await find(MENU)).height > 1.3 * height);
    phone.keepScreenshot("the menu at 200%");
    await playCpu(1);
  });

  withGame("a backup goes out and comes back through the system's picker", async () => {
    shell(`rm -f ${BACKUPS}`);
    const played = await playCpu(2);
    await backToMenu();
    await openEndOfSettings();
    await tap(/^Back up/, /^Save file/);
    await closeSystemScreen("the picker");
    await find(/^Keep a copy/);
    await tap(/^Save file/, /^save$/i);
    await find(/^The backup is saved/);
    assert.ok(JSON.parse(shell(`cat ${BACKUPS}`)));

    await startAfresh();
    await openEndOfSettings();
    await tap(/^Restore/, /^Show roots$/, /^Downloads$/, /^super-tic-tac-toe-.*\.json/);
    await find(/^Restore this backup/);
    await tap(/^Restore$/);
    await find(/^Backup restored/);
    await tap(/^Done/, /^Resume/);
    await untilMarksAre(played);
  });

  withGame("a link opens its match, whether or not the app is running", async () => {
    shell(`am force-stop ${APP}`);
    phone.openLink(`sttt://match${LINKS.first}`);
    await waitFor("the first move", () => marks().length === 1);
    phone.openLink(`sttt://match${LINKS.move21}`);
    await waitFor("the later moves", () => marks().length === 21);
  });

  withGame("a copied game can be pasted", async () => {
    const played = await playCpu(2);
    await tap(/^Copy$/, /^Copy match/);
    await find(/^Copied/);
    await tap(/^Close/, /^Menu/, /^History/, /^Paste a match/, /^Paste$/);
    await find(/1\. \d-\d/);
    await tap(/^Analyse/);
    await untilMarksAre(played);
  });

  withGame("a link and a picture reach the share sheet", async () => {
    await playCpu(1);
    await tap(/^Copy$/, /^Copy link/, /^Share$/);
    await phone.untilAppIsAway();
    await find(/#m=\w+/);
    await closeSystemScreen("a link in the share sheet");

    // The sheet has paused the match.
    await tap(/^Resign/);
    await find(/^Cancel/);
    await tap(/^Resign$/, /^Share$/);
    await find(/^Save picture/);
    await tap(/^Share$/);
    await closeSystemScreen("a picture in the share sheet");
  });

  withGame("Back still works after the system changes its resources", async () => {
    const played = await playCpu(1);
    shell(`cmd overlay enable ${NOTCH}`);
    try {
      await untilMarksAre(played);
      phone.keepScreenshot("under a notch");
      await backToMenu();
    } finally {
      shell(`cmd overlay disable ${NOTCH}`);
    }
  });
});

test("nothing crashed", () => {
  const log = String(phone.adb("logcat", "-d", "-b", "main,system,crash"));
  writeFileSync(resultPath("logcat.txt"), log);
  assert.ok(log.includes(APP), "the log says nothing of the app");
  assert.deepEqual(crashesIn(log, APP), []);
});
