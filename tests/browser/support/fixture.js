// The fixtures of every spec. Any console error or uncaught exception fails the test.

import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";
import { Fingers } from "./fingers.js";
import { Player } from "./player.js";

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
  platform: ["linux", { option: true }],

  app: async ({ page, platform }, use) => {
    const app = new App(page, platform);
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
export const PHONE = { platform: "android", hasTouch: true, isMobile: true };

export { expect };
