// How each shell takes a link in, and where its own links lead. These links are only to look at.

import { actions } from "../support/actions.js";
import { twoPlayerMatch } from "../support/saves.js";
import { onEach } from "./support/fixture.js";
import { linkIn } from "./support/links.js";
import { Player } from "./support/player.js";
import { expect, test, visit } from "./web/support.js";

const TWO = { link: "#m=11j84bSg4y", moves: ["5-5", "5-1"] };
const THREE = { link: "#m=11X261VkNUF", moves: ["5-5", "5-1", "1-9"] };

async function follow(page, site, { link, moves }) {
  const player = new Player({ page });
  await page.goto(site.url + link);
  await expect(page).toHaveURL(site.url);
  await player.seesMarks(moves);
  return player;
}

test("a link opens in the web app, and not again on a reload", async ({ page, site }) => {
  const player = await follow(page, site, TWO);
  await page.reload();
  await player.sees("Play vs CPU");
});

test("a link opens in a tab that is in use, and Back still works", async ({ page, site }) => {
  await page.goto(site.blank);
  const player = await visit(page, site);
  const settled = (state) => page.waitForFunction((it) => history.state === it, state);
  await player.press("Settings");
  await settled("inside");
  await follow(page, site, TWO);
  await page.goBack();
  await expect(player.role("heading", "Settings")).toBeVisible();
  await page.goBack();
  await player.sees("Play vs CPU");
  await settled(null);
  await page.goBack();
  expect(page.url()).toBe(site.blank);
});

test("a link takes the game from another tab, even back again", async ({ context, page, site }) => {
  const older = await visit(page, site);
  const newer = await follow(await context.newPage(), site, TWO);
  await expect(older.button("Continue here")).toBeVisible();
  await follow(page, site, THREE);
  await expect(newer.button("Continue here")).toBeVisible();
});

onEach(["linux"], () => {
  test("a link opens whether or not the app is running, once", async ({ app, page, player }) => {
    await app.openLink(`sttt://match${TWO.link}`);
    await app.launch();
    await player.seesMarks(TWO.moves);
    await app.openLink(`sttt://match${THREE.link}`);
    await player.seesMarks(THREE.moves);
    await player.act(actions.menu());
    await page.reload();
    await player.sees("Play vs CPU");
  });
});

onEach(["web", "android"], (platform) => {
  test("a copied link leads to the web app, if there is one", async ({ app, player, site }) => {
    await player.resume(twoPlayerMatch(TWO.moves));
    await player.press("Pause", "Copy", "Copy link");
    await player.sees("Copied.");
    expect(linkIn(app.clipboard).split("#m=")[0]).toBe(
      platform === "web" ? site.url : "sttt://match",
    );
  });
});

onEach(["android"], () => {
  test("a copied link can go to the share sheet", async ({ app, player }) => {
    await player.resume(twoPlayerMatch(TWO.moves));
    await player.press("Pause", "Copy", "Copy link", "Share");
    await expect
      .poll(() => app.shared)
      .toEqual([{ text: expect.stringMatching(/\nsttt:.*#m=2\w+$/) }]);
  });
});
