// The fixtures of every spec. Any console error or uncaught exception fails the test.

import { test as base, expect } from "@playwright/test";
import { serve } from "../../support/static-server.js";
import { Fingers } from "./fingers.js";
import { pauseBeforeEachPress } from "./pace.js";
import { Player } from "./player.js";
import { TauriApp } from "./tauri-app.js";
import { WebApp } from "./web-app.js";

/** Runs in the page, and notes what a screen reader would be told. */
function listenToAnnouncements() {
  window.announcements = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.ariaLive) announcements.push(...[...addedNodes].map((it) => it.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

export const test = base.extend({
  /** `web`, or for the Tauri app `linux`, `android` or `ios`. */
  platform: ["web", { option: true }],

  context: async ({ context }, use) => {
    await context.addInitScript(pauseBeforeEachPress);
    await use(context);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  app: async ({ page, platform, site }, use) => {
    const app = platform === "web" ? new WebApp(page, site) : new TauriApp(page, platform);
    await page.addInitScript(listenToAnnouncements);
    await use(app);
    await app.close();
    expect(app.errors).toEqual([]);
  },

  player: ({ app }, use) => use(new Player(app)),
  devtools: async ({ page, context }, use) => use(await context.newCDPSession(page)),
  fingers: ({ devtools }, use) => use(new Fingers(devtools)),
});

/** For `test.use`. */
export const PHONE = { hasTouch: true, isMobile: true };

/** Defines the same tests on each of these platforms. */
export function onEach(platforms, define) {
  for (const platform of platforms) {
    test.describe(platform, () => {
      test.use({ platform });
      define(platform);
    });
  }
}

export { expect };
