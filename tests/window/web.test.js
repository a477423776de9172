// The web app in WebKitGTK's MiniBrowser, the nearest thing to Safari on Linux.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/static-server.js";
import { App } from "./support/app.js";
import { until } from "./support/desktop.js";

test("WebKit plays a whole match, across a reload, and reviews it", async (t) => {
  const [site, app] = [await serve(), new App()];
  t.after(() => app.remove().then(site.stop));
  app.desktop.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
  await app.desktop.start();
  await app.drive({ browserName: "MiniBrowser" });
  await app.driver.get(site.url);

  await app.press("Play vs CPU");
  // No match can end within eight moves each.
  for (let move = 0; move < 8; move++) await app.play((await app.myTurn()).playable[0]);
  const halfway = await app.myTurn();
  await app.driver.navigate().refresh();
  await app.press("Resume");
  assert.deepEqual(await app.myTurn(), halfway);

  for (let board = halfway; board; board = await app.myTurn()) await app.play(board.playable[0]);
  await app.press("Review");
  await app.press("Whole match");
  await until("the review", async () => (await app.text()).includes("accuracy"));
  assert.equal(await app.evaluate(() => document.querySelector(".notice")), null);

  // The browser's Back, to the result and then to the menu.
  for (const name of ["Play again", "Play vs CPU"]) {
    await until("a step to go back", () => app.evaluate(() => history.state));
    await app.evaluate(() => history.back());
    await until(name, () => app.button(name));
  }
  assert.match(await app.text(), /Keep my saves/);
  const { Wins, Draws, Losses } = await app.statistics("Against the CPU");
  assert.equal(Wins + Draws + Losses, 1);
});
