// Files through the desktop's real picker: its portal's if one is installed, or else zenity.

import assert from "node:assert/strict";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { onPath } from "../../scripts/lib/run.js";
import { game } from "../support/saves.js";
import { App, newApp } from "./support/app.js";

test("a backup is saved and restored through the desktop's picker", async (t) => {
  const old = await newApp(t);
  const folder = join(old.desktop.env.XDG_DATA_HOME, "documents");
  mkdirSync(folder);
  const [backup, huge] = ["backup.json", "huge.json"].map((name) => join(folder, name));
  await old.press("2 Player");
  await old.play("5-3");
  for (const name of ["Menu", "Settings", "Back up"]) await old.press(name);
  await old.says("Keep a copy");
  await old.pick("Save file", backup);
  await old.says("The backup is saved.");

  const fresh = await newApp(t);
  writeFileSync(huge, "");
  truncateSync(huge, 2 ** 30);
  await fresh.press("Settings");
  await fresh.pick("Restore", huge);
  await fresh.says("384 MiB");
  await fresh.pick("Choose another file", backup);
  await fresh.says("1 unfinished match");
  await fresh.press("Restore");
  await fresh.says("Backup restored");
  await fresh.press("Done");
  await fresh.press("Resume");
  assert.deepEqual((await fresh.board()).marks, { "5-3": "x" });
});

test("a result's picture is saved through the desktop's picker", async (t) => {
  const app = await newApp(t);
  const path = join(app.desktop.env.XDG_DATA_HOME, "picture.png");
  await app.press("2 Player");
  await app.playQuickly(...game("x"));
  await app.press("Share");
  await app.pick("Save picture", path);
  await app.says("The picture is saved.");
  const width = await app.evaluate(() => document.querySelector("canvas").width);
  assert.equal(PNG.sync.read(readFileSync(path)).width, width);
});

test("with no picker, a backup goes to Downloads and replaces nothing", async (t) => {
  const app = new App();
  t.after(() => app.remove());
  const { env } = app.desktop;
  const home = join(env.XDG_DATA_HOME, "home");
  mkdirSync(home, { recursive: true });
  // A portal with no backend, and a PATH with no zenity.
  Object.assign(env, { HOME: home, XDG_DESKTOP_PORTAL_DIR: home });
  await app.desktop.start();
  for (const name of ["WebKitWebDriver", "xdotool"]) symlinkSync(onPath(name), join(home, name));
  env.PATH = home;
  await app.launch();

  const downloads = join(home, "Downloads");
  for (const name of ["Settings", "Back up"]) await app.press(name);
  await app.says("Keep a copy");
  await app.press("Save file");
  await app.says(`Saved as ${downloads}/super-tic-tac-toe-`);
  await app.press("Save file");
  await app.says(" (2).json");
  const backups = readdirSync(downloads).map((name) => readFileSync(join(downloads, name), "utf8"));
  assert.equal(backups.length, 2);
  assert.deepEqual(JSON.parse(backups[0]), JSON.parse(backups[1]));
});
