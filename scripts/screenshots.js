// `npm run screenshots`: retakes the README's pictures from the real page and the real core.

import { chromium } from "@playwright/test";
import { WebApp } from "../tests/browser/support/web-app.js";
import { launchOptions } from "../tests/support/chromium.js";
import { serve } from "../tests/support/static-server.js";
import { installSystemPackages } from "./lib/install.js";
import { buildWeb } from "./lib/web.js";

/** Two CPUs played this, so that the pictures show a plausible game. */
const GAME =
  "6-8 8-3 3-4 4-3 3-8 8-9 9-5 5-1 1-6 6-9 9-8 8-6 6-7 7-8 9-2 2-5 5-2 2-1 1-1 1-7 7-1 1-3 3-1 1-5 5-4 4-8 3-7 7-9 5-5 5-7 7-5 5-8 6-5 5-3 6-3".split(
    " ",
  );
const MIDGAME = 31;
const PHONE = { width: 380, height: 740 };
const TABLET = { width: 1060, height: 740 };

const SCENES = {
  menu: [PHONE, "light", (app) => midgame(app).then(() => act(app, { kind: "menu" }))],
  hint: [PHONE, "dark", hint],
  tabletop: [{ width: 560, height: 740 }, "light", tabletop],
  review: [TABLET, "dark", review],
};

async function until(app, ready) {
  while (!ready(app.view.screen)) await app.page.waitForTimeout(10);
}

async function act(app, action) {
  const before = app.view;
  app.dispatch(action);
  await until(app, () => app.view !== before);
}

async function play(app, moves) {
  for (const setting of [{ firstName: "Ana" }, { secondName: "Kenji" }]) {
    await act(app, { kind: "change", setting });
  }
  await act(app, { kind: "startTwoPlayer" });
  for (const move of moves)
    await act(app, { kind: "play", move, turn: app.view.screen.board.turn });
}

function midgame(app) {
  return play(app, GAME.slice(0, MIDGAME));
}

async function hint(app) {
  await play(app, GAME.slice(0, MIDGAME - 1));
  await act(app, { kind: "hint" });
  await until(app, ({ status }) => status.kind === "hint");
}

async function tabletop(app) {
  await act(app, { kind: "change", setting: { seating: "faceToFace" } });
  await midgame(app);
  await app.page.hover(`[data-move="${GAME[MIDGAME]}"]`);
}

async function review(app) {
  await play(app, GAME);
  await act(app, { kind: "review" });
  // It leads to its first moment by itself.
  await until(app, ({ lines, moments }) => moments && lines);
}

installSystemPackages(["chromium"]);
buildWeb();
const site = await serve();
const browser = await chromium.launch(launchOptions);
for (const [name, [viewport, colorScheme, arrange]] of Object.entries(SCENES)) {
  const options = { viewport, colorScheme, deviceScaleFactor: 1.5, reducedMotion: "reduce" };
  const app = new WebApp(await browser.newPage({ ...options, locale: "en-GB" }), site);
  await app.launch();
  // As a finger would, so that no keyboard focus is drawn.
  await app.page.mouse.click(0, 0);
  await arrange(app);
  await app.page.waitForTimeout(300);
  await app.page.screenshot({ path: `docs/images/${name}.png` });
  await app.close();
}
await browser.close();
site.stop();
