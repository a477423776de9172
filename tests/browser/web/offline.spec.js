// Installing, playing with no network, and taking updates.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { twoPlayerMatch } from "../../support/saves.js";
import { expect, seed, test, visit } from "./support.js";

test.use({ serviceWorkers: "allow" });

const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Taps the first cell on offer. False once the match is over. */
async function playAnything(player) {
  await expect(player.playable.or(player.button("Review")).first()).toBeVisible();
  if (await player.button("Review").isVisible()) return false;
  await player.play(await player.playable.first().getAttribute("data-move"));
  return true;
}

test("a phone can install it, and finish and review a match with no server", async ({
  phone,
  site,
}) => {
  let page = await phone.start();
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  let player = await visit(page, site);
  await untilCached(page);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const { data, errors } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: "standalone", start_url: "./", scope: "./" });
  expect(JSON.parse(data).icons).toContainEqual(expect.objectContaining({ purpose: "maskable" }));
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);

  // The first search starts a worker, which by then has to come from the cache.
  site.stop();
  await player.press("Play vs CPU");
  for (let move = 0; move < 4; move++) await playAnything(player);
  await player.seesMarkCount(8);
  const marks = await player.marks();

  await phone.quit();
  page = await phone.start();
  player = await visit(page, { url: `${site.url}?from=a-chat` });
  await player.press("Resume");
  await player.seesMarks(marks);
  while (await playAnything(player));
  await player.press("Review", "Whole match");
  await expect(player.text("Accuracy").first()).toBeVisible({ timeout: 120_000 });
});

/** A later release of the same build: every script has a new name, and the page a new title. */
function nextRelease(from, folder) {
  cpSync(from, folder, { recursive: true });
  const code = readdirSync(join(folder, "assets")).filter((name) => /\.(js|wasm)$/.test(name));
  for (const name of code)
    renameSync(join(folder, "assets", name), join(folder, `assets/2${name}`));
  const scripts = code.filter((name) => name.endsWith(".js")).map((name) => `assets/2${name}`);
  for (const path of ["index.html", "sw.js", ...scripts].map((file) => join(folder, file))) {
    const text = code
      .reduce((text, name) => text.replaceAll(name, `2${name}`), readFileSync(path, "utf8"))
      .replace("<title>", "<title>Next ")
      .replace(/("index.html",revision:")/, "$1next");
    writeFileSync(path, text);
  }
  return folder;
}

for (const launch of ["a reload", "a new tab"]) {
  test(`an update leaves a match alone, and is taken at ${launch}`, async ({
    context,
    page,
    site,
  }, testInfo) => {
    await seed(page, site, { unfinished: [twoPlayerMatch(["5-5"])] });
    await visit(page, site);
    await untilCached(page);
    site.folder = nextRelease(site.folder, testInfo.outputPath("next"));

    const player = await visit(page, site);
    await player.press("Resume");
    const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
    await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
    // The server no longer has this build's thinker.
    await player.askForTheMove();
    await player.play("5-1");
    await expect(page).toHaveTitle("Super Tic-Tac-Toe");

    const next = await visit(launch === "a reload" ? page : await context.newPage(), site);
    await expect(next.page).toHaveTitle("Next Super Tic-Tac-Toe");
    await next.press("Resume");
    await next.askForTheMove();
    await next.seesMarks(["5-5", "5-1"]);
  });
}

test("the page runs no inline script, and reaches no other origin", async ({ page, site }) => {
  await visit(page, site);
  const refused = await page.evaluate(
    async (elsewhere) => {
      const violation = () =>
        new Promise((seen) => addEventListener("securitypolicyviolation", seen, { once: true }));
      const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
      document.head.append(script);
      const first = await violation();
      fetch(elsewhere).catch(() => {});
      return [first.effectiveDirective, (await violation()).effectiveDirective, window.ran];
    },
    site.blank.replace("127.0.0.1", "localhost"),
  );
  expect(refused).toEqual(["script-src-elem", "connect-src", undefined]);
});
