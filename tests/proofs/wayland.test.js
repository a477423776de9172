// The app under Weston, with no X server to fall back on. Weston itself is a window of the tests'
// desktop, which gives it a keyboard and a screen to look at.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App, BINARY } from "../window/support/app.js";
import { until } from "../window/support/desktop.js";

class WaylandApp extends App {
  #weston;

  async startWeston() {
    const folder = join(this.desktop.env.XDG_DATA_HOME, "run");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    Object.assign(this.desktop.env, { XDG_RUNTIME_DIR: folder, GDK_BACKEND: "wayland" });
    await this.desktop.start();
    const options = ["--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=wayland"];
    const size = ["--width=1200", "--height=900"];
    this.#weston = spawn("weston", [...options, ...size], {
      env: this.desktop.env,
      stdio: "ignore",
    });
    await until("Weston", () => existsSync(join(folder, "wayland")));
  }

  async launch() {
    const { env } = this.desktop;
    this.desktop.env = { ...env, DISPLAY: undefined, WAYLAND_DISPLAY: "wayland" };
    await this.drive({ browserName: "wry", "webkitgtk:browserOptions": { binary: BINARY } });
    this.desktop.env = env;
    await until("the menu", () => this.button("Play vs CPU"));
  }

  /** With a real key, since Wayland gives the clipboard only to a window that has had one. */
  async enter(name) {
    const button = await until(`the ${name} button`, () => this.button(name));
    await until("the keyboard", () => this.evaluate(() => document.hasFocus()));
    await this.evaluate((button) => button.focus(), button);
    this.desktop.xdotool("sleep", 0.4, "key", "Return");
  }

  async remove() {
    await this.kill();
    this.#weston?.kill();
    await super.remove();
  }
}

/** Whether the screen has a run of the page's own colour. Its pixels are blue, green, red and 0. */
function showsPage(screenFile) {
  return /(\xe6\xef\xf4.){100}/s.test(readFileSync(screenFile, "latin1"));
}

async function start(t) {
  const app = new WaylandApp();
  t.after(() => app.remove());
  await app.startWeston();
  await app.launch();
  return app;
}

test("it draws, takes keys, and resumes a match after a kill", async (t) => {
  const app = await start(t);
  await app.enter("Play vs CPU");
  for (let move = 1; move <= 3; move++) {
    await app.myTurn();
    app.desktop.xdotool("sleep", 0.4, "key", "Return");
    await until(
      "two marks",
      async () => Object.keys((await app.board()).marks).length === 2 * move,
    );
  }
  await until("the page on the screen", () => showsPage(app.desktop.screenFile));
  const board = await app.myTurn();

  await app.kill();
  await app.launch();
  await app.enter("Resume");
  assert.deepEqual(await app.myTurn(), board);
});

test("a game goes out and back through the clipboard", async (t) => {
  const app = await start(t);
  const textArea = () => app.evaluate(() => document.querySelector("dialog[open] textarea").value);
  await app.enter("2 Player");
  await app.playQuickly("5-3");
  for (const name of ["Copy", "Copy match"]) await app.enter(name);
  const copied = await until("the copy", textArea);
  assert.match(await app.text(), /Copied\./);

  for (const name of ["Close", "Menu", "History", "Paste a match", "Paste"]) await app.enter(name);
  assert.equal(await until("the paste", textArea), copied);
});
