// The app and the web app, which share nothing but links.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { game } from "../support/saves.js";
import { serve } from "../support/static-server.js";
import { App, BINARY } from "./support/app.js";
import { until } from "./support/desktop.js";

const MOVES = game("x");
/** The moves whose links find the app closed: the first, and one in the middle. */
const COLD = [0, 18];

/** Whatever address a build gives its links. */
const fragmentOf = (link) => link.slice(link.indexOf("#"));

function shows(player, text) {
  return until(text, () =>
    player.evaluate((it) => document.querySelector("main").textContent.includes(it), text),
  );
}

/** A browser under a driver has no clipboard, so the link is read from beside its QR code. */
async function sendFromWeb(web) {
  await web.pressQuickly("QR code");
  const link = await until("the link", () =>
    web.evaluate(() => document.querySelector("dialog input").value),
  );
  await web.pressQuickly("Close");
  return link;
}

/** Linux has no share sheet, so Send copies. */
async function sendFromApp(app) {
  await app.pressQuickly("Send");
  await shows(app, "Link copied.");
  return app.evaluate(() => window.__TAURI_INTERNALS__.invoke("read_clipboard"));
}

/** The desktop file runs the app with the link as its one argument, whether or not it is running. */
async function openInApp(app, link, isCold) {
  const args = [`sttt://match${fragmentOf(link)}`];
  if (isCold) {
    await app.kill();
    await app.drive({ browserName: "wry", "webkitgtk:browserOptions": { binary: BINARY, args } });
    app.window = await until("the window", () => app.windows()[0]);
    await app.shrink();
  } else {
    const options = { env: app.desktop.env, stdio: "ignore", timeout: 60_000 };
    assert.equal(spawnSync(BINARY, args, options).status, 0);
  }
}

test("opened by links, cold and running, the app plays a match against the web app", async (t) => {
  const [site, web, app] = [await serve(), new App(), new App()];
  t.after(() => Promise.all([web.remove(), app.remove()]).then(site.stop));
  web.desktop.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
  for (const { desktop } of [web, app]) await desktop.start();
  await web.drive({ browserName: "MiniBrowser" });
  await web.driver.get(site.url);
  for (const name of ["Play a friend", "New match", "Start"]) await web.press(name);

  for (const [index, move] of MOVES.entries()) {
    const [mover, other] = index % 2 ? [app, web] : [web, app];
    await mover.playQuickly(move);
    if (mover === web) {
      await openInApp(app, await sendFromWeb(web), COLD.includes(index));
    } else {
      const hash = fragmentOf(await sendFromApp(app));
      await web.evaluate((hash) => Object.assign(location, { hash }).hash, hash);
    }
    await until(`${move} to arrive`, async () => (await other.board()).marks[move]);
  }

  await shows(web, "You win!");
  await shows(app, "Friend wins!");
  const marks = Object.fromEntries(MOVES.map((move, index) => [move, "xo"[index % 2]]));
  for (const player of [web, app]) assert.deepEqual(await player.board(), { marks, playable: [] });

  await app.quit();
  await app.launch();
  await app.press("History");
  await shows(app, "Friend vs You · online");
});
