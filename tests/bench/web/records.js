// Restoring, launching and opening History in the web app, for a small household and for veterans.

import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded } from "../support.js";
import { MANY_MATCHES, veteransBackup } from "../veterans.js";
import { find, finger } from "./finger.js";
import { memoryOfWorkers, watchMemory } from "./memory.js";
import { watchForMenu } from "./screens.js";
import { anotherTab, press, withTab } from "./support.js";

const ROUNDS = 21;
const PATIENCE = { timeout: 300_000 };

/** From picking the file until the menu is back, with no wait at the dialog. */
async function restore(page, site, path) {
  await page.goto(site.url);
  await press(page, "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Restore")]);
  const started = performance.now();
  await chooser.setFiles(path);
  const confirm = page.getByRole("dialog").getByRole("button", { name: /^Restore/ });
  await confirm.press("Enter", PATIENCE);
  await page.getByText("Play vs CPU").waitFor(PATIENCE);
  return performance.now() - started;
}

export function webRestoring() {
  return withTab(async (blank, site) => {
    const rows = {};
    for (const matches of [MANY_MATCHES / 10, MANY_MATCHES]) {
      const [page, path] = [await anotherTab(blank), await veteransBackup(matches)];
      await watchMemory(page);
      const [ms, bytes] = [await restore(page, site, path), statSync(path).size];
      const megabytes = (await memoryOfWorkers(page))["model MB"];
      rows[`${matches} matches`] = {
        ms: rounded(ms),
        "×": rounded(ms / (Object.values(rows)[0]?.ms ?? ms), 1),
        "the core's memory, in files": rounded((1e6 * megabytes) / bytes, 1),
      };
      await page.close();
    }
    return rows;
  });
}

async function launchAndBrowse(page, site, times) {
  await page.goto(site.url);
  times.launch.push(await page.evaluate(() => launched));
  await sleep(500);
  const [hand, button] = [await finger(page), await find(page, "button", { text: "History" })];
  times.history.push(await hand.wait(button, "main > *"));
  await page.goto(site.blank);
}

/** A new household's History is empty, so one with a page of it is measured too. */
export function webRecords() {
  return withTab(async (blank, site) => {
    const cases = { new: 0, "a page each": 8 * 24, veterans: MANY_MATCHES };
    const tabs = [];
    for (const [name, matches] of Object.entries(cases)) {
      const page = await anotherTab(blank);
      if (matches > 0) await restore(page, site, await veteransBackup(matches));
      else await page.goto(site.url);
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.addInitScript(watchForMenu);
      await page.goto(site.blank);
      tabs.push({ name, page, times: { launch: [], history: [] } });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const { page, times } of tabs) await launchAndBrowse(page, site, times);
    }
    const row = (kind) => {
      const [fresh, small, old] = tabs.map(({ times }) => percentile(times[kind], 50));
      return {
        ...{ "new ms": rounded(fresh), "a page each": rounded(small), veterans: rounded(old) },
        ...{ "× new": rounded(old / fresh, 2), "× a page each": rounded(old / small, 2) },
      };
    };
    return { launch: row("launch"), "History's first page": row("history") };
  });
}
