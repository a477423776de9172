// The app as a desktop citizen.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { BINARY, newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

function hasSize(app, width, height) {
  return until(`a page of ${width} x ${height}`, async () =>
    isDeepStrictEqual(await app.evaluate(() => [innerWidth, innerHeight]), [width, height]),
  );
}

test("with no display, the app says so and leaves", () => {
  const { status, stderr } = spawnSync(BINARY, { env: {}, encoding: "utf8", timeout: 60_000 });
  assert.equal(status, 1);
  assert.match(stderr, /^The game needs a display.*DISPLAY.*\n$/);
});

test("a second launch brings the first window back and leaves", async (t) => {
  const app = await newApp(t);
  const { desktop } = app;
  await app.press("2 Player");
  await app.play("5-3");
  desktop.xdotool("windowminimize", "--sync", app.window);
  assert.deepEqual(app.windows(), []);

  const second = spawnSync(BINARY, { env: desktop.env, stdio: "ignore", timeout: 60_000 });
  assert.equal(second.status, 0);
  await until("the focus", () => desktop.xdotool("getactivewindow") === app.window);
  assert.deepEqual(app.windows(), [app.window]);
  assert.deepEqual((await app.board()).marks, { "5-3": "x" });
});

test("the window shrinks to 320 x 320, and remembers its size and place", async (t) => {
  const app = await newApp(t);
  const { desktop } = app;
  const geometry = () => desktop.xdotool("getwindowgeometry", app.window).split("\n").slice(1);
  desktop.xdotool("windowsize", app.window, 100, 100);
  await hasSize(app, 320, 320);

  desktop.xdotool("windowmove", "--sync", app.window, 140, 90);
  desktop.xdotool("windowsize", app.window, 530, 770);
  await hasSize(app, 530, 770);
  const before = geometry();

  await app.quit();
  await app.launch();
  await hasSize(app, 530, 770);
  assert.deepEqual(geometry(), before);
});

test("fullscreen fills the screen, and gives it back", async (t) => {
  const app = await newApp(t);
  const windowed = await app.evaluate(() => [innerWidth, innerHeight]);
  await app.press("2 Player");
  await app.press("Fullscreen");
  await hasSize(app, ...app.desktop.xdotool("getdisplaygeometry").split(" ").map(Number));
  await app.press("Exit fullscreen");
  await hasSize(app, ...windowed);
});
