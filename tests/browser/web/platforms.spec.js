// Where browsers and phones differ: Back, absences, caches, addresses, previews and Safari.

import { readFileSync } from "node:fs";
import { readFiles, writeFiles } from "../../support/indexed-db.js";
import { makeSave, twoPlayerMatch } from "../../support/saves.js";
import { LINKS } from "../support/links.js";
import { pauseBeforeEachPress } from "../support/pace.js";
import { Player } from "../support/player.js";
import { expect, test, visit } from "./support.js";

async function startAMatch(page, site) {
  const player = await visit(page, site);
  await player.press("2 Player");
  await player.play("5-5");
  return player;
}

test("Android's Back leaves the pause for the menu, where Escape resumes", async ({
  page,
  site,
}) => {
  const player = await startAMatch(page, site);
  await player.press("Pause");
  await expect(player.dialog("Paused")).toBeVisible();
  await player.keys("Escape");
  await player.play("5-1");
  await player.press("Pause");
  await player.dialog("Paused").evaluate((dialog) => dialog.requestClose());
  await player.sees("Play vs CPU");
});

test("a page that is kept for Back pauses its match, with no timer", async ({ page, site }) => {
  const player = await startAMatch(page, site);
  await page.evaluate(() => {
    const timer = setTimeout;
    window.setTimeout = () => {};
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    window.setTimeout = timer;
  });
  await expect(player.dialog("Paused")).toBeVisible();
});

test("with no WebAssembly, as in Lockdown Mode, the page says so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole("heading")).toHaveText("This browser has WebAssembly turned off");
});

test("no field has text so small that an iPhone would zoom in on it", async ({ page, site }) => {
  const player = await visit(page, site);
  const seesNoSmallField = async () => {
    const fields = player.front.locator("input[type=text], select, textarea");
    await expect(fields.first()).toBeVisible();
    const sizeOf = (all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize));
    expect(Math.min(...(await fields.evaluateAll(sizeOf)))).toBeGreaterThanOrEqual(16);
  };
  for (const way of [["Settings"], ["History", "Paste a match"], ["Play a friend", "New match"]]) {
    await visit(page, site);
    await player.press(...way);
    await seesNoSmallField();
  }
});

test("text follows an iPhone's size, up to twice the usual", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (name, value) => name === "-webkit-touch-callout" || supports(name, value);
  });
  await visit(page, site);
  for (const [system, expected] of [
    [17, 16],
    [53, 32],
    [14, 16],
  ]) {
    await page
      .locator("html > div")
      .evaluate((sample, size) => sample.style.setProperty("font-size", `${size}px`), system);
    await expect(page.locator("html")).toHaveCSS("font-size", `${expected}px`);
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("one launch refills a cache that another site has cleared", async ({ page, site }) => {
    const countCached = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    await visit(page, site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const whole = await countCached();
    await page.goto(site.blank);
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));

    await visit(page, site);
    await expect.poll(countCached).toBe(whole);
    site.stop();
    await startAMatch(page, site);
  });
});

test("each address copies the origin's saves once, and then has its own", async ({
  context,
  page,
  site,
}) => {
  const ORIGINS = "super-tic-tac-toe";
  const save = await makeSave({ unfinished: [twoPlayerMatch(["5-5"])] });
  const shared = { ...save, "of-a-later-release.json": "{}" };
  await page.goto(site.blank);
  await writeFiles(page, shared, ORIGINS);
  await context.route("**/copy/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("/copy/", "/sttt/") }),
    }),
  );

  const first = await visit(page, site);
  await first.press("Resume");
  await first.play("5-1");
  const second = await visit(await context.newPage(), { url: `${site.url}../copy/` });
  await second.press("Resume");
  await second.seesMarks(["5-5"]);
  await second.play("5-9");

  await first.play("1-1");
  await visit(page, site);
  await first.press("Resume");
  await first.seesMarks(["5-5", "5-1", "1-1"]);
  expect(Object.keys(await readFiles(page))).toContain("of-a-later-release.json");
  expect(await readFiles(page, ORIGINS)).toEqual(shared);
});

test("a chat's preview has a title, a description and a picture", async ({ request, site }) => {
  const html = await (await request.get(site.url)).text();
  const property = (name) => new RegExp(`property="og:${name}" content="(.*?)"`).exec(html)[1];
  expect(property("title")).toBe("Super Tic-Tac-Toe");
  expect(property("description")).toContain("nine boards");
  const picture = await (await request.get(new URL(property("image"), site.url).href)).body();
  expect(picture.readUInt32BE(16)).toBe(Number(property("image:width")));
});

test.describe("in Safari", () => {
  /** A tab or the installed copy: each has storage of its own, and both have the one clipboard. */
  async function openSafari(browser, site, clipboard, place) {
    const context = await browser.newContext();
    await context.exposeFunction("readClipboard", () => clipboard.text);
    await context.exposeFunction("writeClipboard", (text) => Object.assign(clipboard, { text }));
    await context.addInitScript(pauseBeforeEachPress);
    await context.addInitScript((isInstalled) => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      const match = matchMedia;
      if (isInstalled) window.matchMedia = (it) => match(it.replace("standalone", "browser"));
      navigator.clipboard.readText = () => readClipboard();
      navigator.clipboard.write = async ([item]) =>
        writeClipboard(await (await item.getType("text/plain")).text());
    }, place === "installed");
    return visit(await context.newPage(), site);
  }

  const safari = test.extend({
    open: async ({ browser, site }, use) => {
      const [clipboard, players] = [{ text: "" }, []];
      await use(async (place) => {
        players.push(await openSafari(browser, site, clipboard, place));
        return players.at(-1);
      });
      for (const { page } of players) await page.context().close();
    },
  });

  async function playAndAskToKeep(tab) {
    await tab.press("2 Player");
    await tab.play("5-5", "5-1");
    await tab.press("Menu", "Keep my saves");
  }

  async function seesNoOffer(player, site) {
    await visit(player.page, site);
    await expect(player.button("No thanks")).toHaveCount(0);
  }

  safari("a tab's saves reach the installed copy by the steps offered", async ({ open, site }) => {
    const tab = await open("tab");
    await seesNoOffer(tab, site);
    await playAndAskToKeep(tab);
    const installed = await open("installed");
    await installed.press("Paste");
    await expect(installed.page.getByText("No saves or link were pasted.")).toBeVisible();

    await tab.press("Copy saves");
    await tab.sees("Copied.", "Open the game from there, and press Paste.");
    await installed.press("Paste");
    await installed.press("Restore");
    await installed.sees("Backup restored");
    await seesNoOffer(installed, site);
    await installed.press("Resume");
    await installed.seesMarks(["5-5", "5-1"]);

    await visit(tab.page, site);
    await tab.press("Keep my saves", "I have moved them");
    await seesNoOffer(tab, site);
  });

  safari("a declined offer comes back when there is more to lose", async ({ open, site }) => {
    const tab = await open("tab");
    async function finishMatches(count) {
      for (let finished = 0; finished < count; finished++) {
        await tab.press("2 Player");
        await tab.play("5-5");
        await tab.press("Pause", "Resign");
        await tab.press("Resign", "Menu");
      }
    }
    await finishMatches(1);
    await tab.press("No thanks");
    await finishMatches(4);
    await seesNoOffer(tab, site);
    await finishMatches(1);
    await tab.press("No thanks");
    await seesNoOffer(tab, site);
  });

  safari("they can go as a file instead", async ({ open }) => {
    const [tab, installed] = [await open("tab"), await open("installed")];
    await playAndAskToKeep(tab);
    const download = tab.page.waitForEvent("download");
    await tab.press("Use a file", "Save file");
    const buffer = readFileSync(await (await download).path());
    const chooser = installed.page.waitForEvent("filechooser");
    await installed.press("Choose a file");
    await (await chooser).setFiles({ name: "backup.json", mimeType: "text/plain", buffer });
    await installed.press("Restore", "Done", "Resume");
    await installed.seesMarks(["5-5", "5-1"]);
  });

  safari(
    "a friend's link takes one paste, and the offer lasts until declined",
    async ({ open, site }) => {
      const [tab, installed] = [await open("tab"), await open("installed")];
      const copyInTab = async (link, ...way) => {
        await tab.page.goto(site.url + link);
        await tab.press(...way, "Open in the app", "Copy link");
        await tab.sees("Copied.");
      };
      await copyInTab(LINKS.first, "More");
      await installed.press("Paste");
      await installed.seesMarkCount(1);

      await visit(installed.page, site);
      await installed.press("No thanks");
      await seesNoOffer(installed, site);
      await copyInTab(LINKS.move21);
      await installed.press("Play a friend", "Paste a link", "Paste", "Use the link");
      await installed.seesMarkCount(21);
    },
  );

  test("no other browser makes the offer", async ({ page, site }) => {
    await startAMatch(page, site);
    await seesNoOffer(new Player({ page }), site);
  });
});
