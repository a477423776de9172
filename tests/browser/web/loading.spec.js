// The words and the screens, which arrive apart from the rest of the page.

import { webSize } from "../../bench/web/size.js";
import { expect, seed, test, visit } from "./support.js";

/** Keeps back the scripts of this name, until what it returns is called. */
async function delay(page, name) {
  let release;
  const released = new Promise((done) => {
    release = done;
  });
  await page.route(`**/assets/${name}-*.js`, (route) => released.then(() => route.continue()));
  return release;
}

test("the menu needs its own words in one language and no other screen, and a tap waits for its screen", async ({
  page,
  site,
}) => {
  const languages = [];
  page.on("request", (it) => languages.push(...(it.url().match(/(?<=assets\/)..(?=-)/) ?? [])));
  const releases = [await delay(page, "screens"), await delay(page, "en-rest")];
  const player = await visit(page, site);
  for (const dialog of [/^Who is playing/, "Choose players and options"]) {
    await page.getByRole("button", { name: dialog }).click();
    await player.press("Close");
  }
  await page.keyboard.press("?");
  await player.press("Close");
  await player.press("2 Player");
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await player.sees("Play vs CPU");
  for (const release of releases) release();
  await player.play("5-5");
  expect(languages).toEqual(["en", "en"]);
});

test("frames wait for a new language, and none is lost", async ({ page, site }) => {
  await seed(page, site);
  const release = await delay(page, "de");
  const player = await visit(page, site);
  await player.press("Settings");
  await page.getByLabel("Language").selectOption("Deutsch");
  await page.getByRole("radio", { name: "Dark" }).click();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  release();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Einstellungen");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("words that did not arrive say so", async ({ page, site }) => {
  // They are asked for while the core starts, and again for its first frame.
  const failed = page.waitForEvent("requestfailed");
  await page.route("**/*.wasm", (route) => failed.then(() => route.continue()));
  await page.route("**/assets/en-menu-*.js", (route) => route.abort(), { times: 2 });
  await page.goto(site.url);
  await expect(page.getByRole("heading")).toHaveText("The game could not start");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Play vs CPU")).toBeVisible();
});

test("the whole app is at most 1.5 MB gzipped", () => {
  expect(webSize().all.KB).toBeLessThanOrEqual(1500);
});
