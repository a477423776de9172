// The web app just as a visitor has it, with nothing between the page and its core.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, devices } from "@playwright/test";
import { launchOptions } from "../../support/chromium.js";
import { writeFiles } from "../../support/indexed-db.js";
import { makeSave } from "../../support/saves.js";
import { test as base, expect } from "../support/fixture.js";
import { pauseBeforeEachPress } from "../support/pace.js";
import { Player } from "../support/player.js";

/** Opens the app in a tab, and waits for its menu. */
export async function visit(page, site) {
  const player = new Player({ page });
  await page.goto(site.url);
  await player.sees("Play vs CPU");
  return player;
}

/** Gives the site the files of a device where `save` has been played. See `makeSave`. */
export async function seed(page, site, save) {
  await page.goto(site.blank);
  await writeFiles(page, await makeSave(save));
}

/** The page's `model` or `thinker` worker. */
export async function workerOf(page, name) {
  const find = () => page.workers().find((it) => it.url().includes(`${name}.worker`));
  await expect.poll(find).toBeDefined();
  return find();
}

/** A Chromium with a profile on the disk, which can be killed and started again. */
class Phone {
  #profile = mkdtempSync(join(tmpdir(), "sttt-profile-"));
  #context = null;

  /** Returns its one tab. */
  async start() {
    const { defaultBrowserType: _, ...phone } = devices["Pixel 7"];
    const options = { ...launchOptions, ...phone, deviceScaleFactor: 1, serviceWorkers: "allow" };
    this.#context = await chromium.launchPersistentContext(this.#profile, options);
    await this.#context.addInitScript(pauseBeforeEachPress);
    const devtools = await this.#context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    this.pid = processInfo.find(({ type }) => type === "browser").id;
    return this.#context.pages()[0];
  }

  async quit() {
    await this.#context?.close();
    this.#context = null;
  }

  /** Ends the browser and all its processes at once, with no warning. */
  async kill() {
    const closed = once(this.#context, "close");
    process.kill(-this.pid, "SIGKILL");
    await closed;
    this.#context = null;
  }

  async remove() {
    await this.quit();
    rmSync(this.#profile, { recursive: true, maxRetries: 10 });
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  phone: async ({}, use) => {
    const phone = new Phone();
    await use(phone);
    await phone.remove();
  },
});

export { beforeWorker } from "../../support/workers.js";
export { expect };
