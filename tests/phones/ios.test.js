// The simulator build that STTT_APP names, on a new iPhone simulator. simctl cannot tap.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { until } from "../window/support/desktop.js";
import { resultPath } from "./support/results.js";
import { showsGame } from "./support/screenshot.js";

const APP = "app.supertictactoe.game";
let phone;

function simctl(...args) {
  const options = { encoding: "utf8", maxBuffer: Infinity, timeout: 600_000 };
  return execFileSync("xcrun", ["simctl", ...args], options).trim();
}

/** Brings `app` to the front, starting it if need be, and gives its process id. */
const open = (app) => simctl("launch", phone, app).match(/\d+$/)[0];

/** Takes screenshots, and keeps the last, until one passes `test`. */
function untilScreen(name, test) {
  const path = resultPath(`${name}.png`);
  const probe = () => {
    simctl("io", phone, "screenshot", path);
    return test(readFileSync(path));
  };
  return until(name, probe, { every: 1000 });
}

before(() => {
  assert.ok(process.env.STTT_APP, "STTT_APP must name the .app");
  const { runtimes } = JSON.parse(simctl("list", "runtimes", "available", "--json"));
  const ios = runtimes.findLast(({ platform }) => platform === "iOS");
  const model = ios.supportedDeviceTypes.find(({ productFamily }) => productFamily === "iPhone");
  console.log(`${model.name}, ${ios.name}`);
  phone = simctl("create", "Super Tic-Tac-Toe", model.identifier, ios.identifier);
  simctl("bootstatus", phone, "-b");
  simctl("install", phone, process.env.STTT_APP);
});

after(() => {
  if (!phone) return;
  const ours = 'process == "Super Tic-Tac-Toe"';
  const log = simctl("spawn", phone, "log", "show", "--last", "20m", "--predicate", ours);
  writeFileSync(resultPath("log.txt"), log);
  simctl("shutdown", phone);
  simctl("delete", phone);
});

test("it opens on its menu", async () => {
  open(APP);
  await untilScreen("the menu", (png) => showsGame(png, "light"));
});

test("it comes back from the background", async () => {
  const pid = open(APP);
  open("com.apple.Preferences");
  await untilScreen("another app", (png) => !showsGame(png, "light"));
  assert.equal(open(APP), pid);
  await untilScreen("the menu again", (png) => showsGame(png, "light"));
});

test("it follows the system's dark appearance", async () => {
  open(APP);
  simctl("ui", phone, "appearance", "dark");
  await untilScreen("the dark menu", (png) => showsGame(png, "dark"));
});
