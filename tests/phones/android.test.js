// The APK that STTT_APK names, on the running emulator. Each test starts as a new player.
// STTT_OLD_WEB_VIEW=true is for an image whose web view is too old to play in.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { afterEach, before, beforeEach, describe, test } from "node:test";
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

test("it cannot use the network", () => {
  const permissions = shell(`dumpsys package ${APP}`).match(/android\.permission\.\w+/g);
  assert.ok(permissions.includes("android.permission.VIBRATE"));
  assert.ok(!permissions.includes("android.permission.INTERNET"));
});

describe("once it is open", () => {
  beforeEach(async () => {
    shell(`pm clear ${APP}`);
    await phone.untilAppIsAway();
    phone.setFontScale(1);
    phone.open();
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
