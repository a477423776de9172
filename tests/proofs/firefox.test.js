// The web app in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/static-server.js";
import { until } from "../window/support/desktop.js";
import { Firefox } from "./support/firefox.js";

async function start(t) {
  const [site, firefox] = [await serve(), new Firefox()];
  t.after(() => firefox.remove().then(site.stop));
  await firefox.desktop.start();
  await firefox.visit(site.url);
  return { site, firefox };
}

const says = (firefox, text) => until(text, async () => (await firefox.text()).includes(text));

test("after one visit, a whole match is played and reviewed with no server", async (t) => {
  const { site, firefox } = await start(t);
  await until("the cache", () =>
    firefox.evaluate(() => navigator.serviceWorker.controller !== null),
  );
  site.stop();
  await assert.rejects(fetch(site.url));

  await firefox.press("Play vs CPU");
  // No match can end within four moves each.
  for (let move = 0; move < 4; move++) await firefox.play((await firefox.myTurn()).playable[0]);
  const halfway = await firefox.myTurn();
  await firefox.quit();
  await firefox.visit(site.url);
  await firefox.press("Resume");
  assert.deepEqual(await firefox.myTurn(), halfway);

  for (let board = halfway; board; board = await firefox.myTurn()) {
    await firefox.play(board.playable[0]);
  }
  await firefox.press("Review");
  await firefox.press("Whole match");
  await says(firefox, "accuracy");
  assert.equal(await firefox.evaluate(() => document.querySelector(".notice")), null);
});

test("of two tabs the newest plays, and the older can take the match back", async (t) => {
  const { site, firefox } = await start(t);
  const tabs = firefox.driver.switchTo();
  const older = await firefox.driver.getWindowHandle();
  await firefox.press("2 Player");
  await firefox.play("5-5");

  await tabs.newWindow("tab");
  await firefox.driver.get(site.url);
  await firefox.press("Resume");
  await firefox.play("5-1");

  await tabs.window(older);
  await says(firefox, "The game is open in another tab");
  for (const name of ["Continue here", "Resume"]) await firefox.press(name);
  assert.deepEqual((await firefox.board()).marks, { "5-5": "x", "5-1": "o" });
});
