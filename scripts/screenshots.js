// `npm run screenshots`: retakes the README's pictures from the real page and the real core.

import { chromium } from "@playwright/test";
import { Player } from "../tests/browser/support/player.js";
import { WebApp } from "../tests/browser/support/web-app.js";
import { actions } from "../tests/support/actions.js";
import { launchOptions } from "../tests/support/chromium.js";
import { wins } from "../tests/support/saves.js";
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
  menu: [PHONE, "light", menu],
  hint: [PHONE, "dark", hint],
  tabletop: [{ width: 560, height: 740 }, "light", tabletop],
  review: [TABLET, "dark", review],
};

async function play(player, moves) {
  await player.change({ names: ["Ana", "Kenji"] });
  await player.startTwoPlayer(GAME.slice(0, moves));
}

async function menu(player) {
  await player.open({ finished: wins(1, "easy") });
}

async function hint(player) {
  await play(player, MIDGAME - 1);
  for (const kind of ["idea", "hint"]) {
    await player.act(actions.hint());
    await player.app.until(({ status }) => status.kind === kind);
  }
}

async function tabletop(player) {
  await player.change({ seating: "faceToFace" });
  await play(player, MIDGAME);
  await player.cell(GAME[MIDGAME]).hover();
}

async function review(player) {
  await play(player, GAME.length);
  await player.act(actions.reviewMatch());
  const { story } = await player.app.until(({ story }) => story);
  await player.act(actions.storyStep(story.steps.findIndex(({ kind }) => kind === "decidingMove")));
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
  await arrange(new Player(app));
  await app.page.waitForTimeout(300);
  await app.page.screenshot({ path: `docs/images/${name}.png` });
  await app.close();
}
await browser.close();
site.stop();
