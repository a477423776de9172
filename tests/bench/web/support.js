import { chromium, devices } from "@playwright/test";
import { launchOptions } from "../../support/chromium.js";
import { writeFiles } from "../../support/indexed-db.js";
import { serve } from "../../support/static-server.js";
import { BLANK } from "../saves.js";

const { defaultBrowserType: _, ...pixel } = devices["Pixel 7"];
/** Nothing draws for it but the processor, which a phone's three pixels to a point would swamp. */
const PHONE = { ...pixel, deviceScaleFactor: 1 };

/** A tab that shares nothing with `page` but the browser. */
export const anotherTab = (page) => page.context().browser().newPage(PHONE);

/** Lends `use` a blank tab in Chromium as a phone, and the site that serves the web build. */
export async function withTab(use) {
  const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
  try {
    return await use(await browser.newPage(PHONE), site);
  } finally {
    await browser.close();
    site.stop();
  }
}

/** Opens the menu, with sound on, music off, these settings and these other files. */
export async function openApp(page, site, settings = {}, files = {}) {
  const sound = { on: true, volume: 70 };
  const save = { ...BLANK, settings: { ...BLANK.settings, sound, ...settings } };
  await page.goto(site.blank);
  await writeFiles(page, { "save.json": JSON.stringify(save), ...files });
  await page.goto(site.url);
  await page.getByText("Play vs CPU").waitFor();
}

/** Presses the button whose name begins with `name`, as a key would. */
export const press = (page, name) =>
  page
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .last()
    .press("Enter");
