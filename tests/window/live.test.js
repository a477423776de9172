// The app and two browsers, which share nothing but one invitation and the real relay.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { headlessOptions } from "../support/chromium.js";
import { startRelay } from "../support/relay.js";
import { game } from "../support/saves.js";
import { serve } from "../support/static-server.js";
import { App, newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

/** A browser of its own, with the app's ways of playing. */
async function visitor(browser, address) {
  const page = await browser.newPage({
    viewport: { width: 320, height: 496 },
    reducedMotion: "reduce",
  });
  await page.goto(address);
  const evaluate = (script, argument) => page.evaluate(script, argument);
  const { board, playQuickly, text, says } = App.prototype;
  const pressQuickly = (name) => page.getByRole("button", { name }).last().dispatchEvent("click");
  return { evaluate, board, playQuickly, text, says, pressQuickly };
}

test("the app and a browser play a match and its rematch live, and a third watches", async (t) => {
  let relay = await startRelay();
  const [site, browser] = [await serve(), await chromium.launch(headlessOptions)];
  t.after(() => Promise.all([relay.stop(), browser.close(), site.stop()]));
  const app = await newApp(t);
  await app.shrink();

  for (const name of ["Play a friend", "New match", "Start"]) await app.press(name);
  await app.playQuickly("5-5");
  for (const name of ["Send", "Back", "New match", "Live"]) await app.press(name);
  assert.deepEqual(relay.requests(), [], "nothing connects until Live is chosen");
  await app.press("Invite");
  await app.says("Link copied.");
  const link = await app.evaluate(() => window.__TAURI_INTERNALS__.invoke("read_clipboard"));
  const address = site.url + link.slice(link.indexOf("#"));

  const friend = await visitor(browser, address);
  await friend.pressQuickly("Join");
  await friend.says("Their turn");
  const watcher = await visitor(browser, address);
  await watcher.pressQuickly("Join");
  await watcher.says("Watching");

  async function play(moves, movers, mishaps = {}) {
    for (const [index, move] of moves.entries()) {
      await (mishaps[index] ?? ((go) => go()))(() => movers[index % 2].playQuickly(move));
    }
    const marks = Object.fromEntries(moves.map((move, index) => [move, "xo"[index % 2]]));
    for (const each of [app, friend, watcher]) {
      await until("the last move", async () => (await each.board()).marks[moves.at(-1)]);
      assert.deepEqual(await each.board(), { marks, playable: [] });
    }
    await movers[0].says("You win!");
    await movers[1].says("wins!");
  }

  const moves = game("x");
  await play(moves, [app, friend]);
  const requests = relay.requests();
  t.diagnostic(`${requests.length} requests for ${moves.length} moves, with the watcher's`);
  assert.ok(requests.length <= moves.length + 10, requests.join("\n"));
  assert.ok(requests.every((it) => /^GET .*since=all$|^POST .*firebase=no$/.test(it)));

  await friend.pressQuickly("Rematch");
  await app.says("wants a rematch");
  await app.press("Rematch");
  await play(moves, [friend, app], {
    async 7(go) {
      await until("the app's turn", async () => (await app.board()).playable.length > 0);
      await relay.stop();
      await go();
      await app.says("No connection.");
      relay = await startRelay();
    },
    async 12(go) {
      await until("the friend's turn", async () => (await friend.board()).playable.length > 0);
      await app.kill();
      await go();
      await app.launch();
      await app.shrink();
      await app.says("Friend has moved");
      for (const name of ["Play a friend", "Friend"]) await app.press(name);
    },
  });

  await app.quit();
  await app.launch();
  await app.press("History");
  await app.says("· online");
  assert.equal((await app.text()).match(/· online/g).length, 2);
});
