// How screens use their room. The tour finds what does not fit; these find what fits badly.

import { actions } from "../support/actions.js";
import { twoPlayerMatch } from "../support/saves.js";
import { gather } from "./support/family.js";
import { expect, test } from "./support/fixture.js";
import { TOUR } from "./support/tour.js";

const LARGE = [
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
  { width: 1366, height: 650 },
  { width: 1920, height: 1080 },
];

const edgesOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().toJSON());

/** Walks a scene of the tour, and calls `check` at one of its stops. */
async function visit(player, sceneName, stopName, check) {
  const scene = TOUR.flatMap(({ scenes }) => scenes).find(({ name }) => name === sceneName);
  let isReached = false;
  await scene.walk(player, async (stop) => {
    if (stop !== stopName) return;
    isReached = true;
    await check();
  });
  expect(isReached).toBe(true);
}

for (const [name, tiles] of [
  ["settings", ".settings > *"],
  ["tournament", ".poster, .start .button"],
  ["puzzles", ".dailies, .rounds"],
]) {
  test(`${name} fills a large screen, and does not scroll`, async ({ app, page, player }) => {
    await player.open();
    if (name === "tournament") await gather(app, "Ann", "Bo");
    await player.act(actions.open(name));
    await expect(page.locator(tiles).first()).toBeVisible();
    for (const size of LARGE) {
      await page.setViewportSize(size);
      const boxes = await Promise.all((await page.locator(tiles).all()).map(edgesOf));
      const furthest = (edge) => Math.max(...boxes.map((it) => it[edge]));
      expect(furthest("right")).toBeGreaterThan(0.9 * size.width);
      expect(furthest("bottom")).toBeGreaterThan(0.93 * size.height);
      expect(await page.locator(".page").evaluate((it) => it.scrollHeight)).toBe(size.height);
    }
  });
}

test("a medal is large in a tall side panel, clear of the board", async ({ page, player }) => {
  await page.setViewportSize(LARGE[1]);
  await visit(player, "a first win", "first win, with a medal", async () => {
    const board = await edgesOf(player.board);
    expect((await edgesOf(page.locator(".ceremony"))).height).toBeGreaterThan(board.height / 2);
    for (const piece of await page.locator(".headline i").all()) {
      expect((await edgesOf(piece)).left).toBeGreaterThan(board.right);
    }
  });
});

test("a phone on its side shows more than the rating's graph", async ({ page, player }) => {
  await page.setViewportSize({ width: 640, height: 336 });
  await visit(player, "a regular's pages", "statistics", async () => {
    await expect(page.locator(".rating-card")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".level-rows")).toBeInViewport();
  });
});

test("the journey's medal can be seen in the dark", async ({ page, player }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(player, "the path", "the path", async () => {
    const medal = page.locator(".rival .medal").first();
    const disc = await medal.evaluate((it) => getComputedStyle(it).backgroundColor);
    await expect(medal.locator(".icon")).not.toHaveCSS("color", disc);
  });
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 496 } });

  test("the count of boards is clear of its card's edge", async ({ page, player }) => {
    await player.resume(twoPlayerMatch(["5-5"]));
    const card = page.locator(".player-card").first();
    const [outer, count] = await Promise.all([card, card.locator(".count")].map(edgesOf));
    expect(outer.right - count.right).toBeGreaterThan(6);
  });

  test("a warning keeps its title, and covers no flag", async ({ page, player }) => {
    await visit(player, "the safety net", "a warning", async () => {
      await expect(page.locator(".prompt .title")).toBeVisible();
      // A finger passes through both, and so would the search for what is on top.
      const inFront = await page.locator(".reply").evaluate((tile) => {
        const flags = tile.closest(".mini").querySelector(".flags");
        for (const it of [tile, flags]) it.style.pointerEvents = "auto";
        const { left, width, bottom } = flags.getBoundingClientRect();
        const stack = document.elementsFromPoint(left + width / 2, bottom - 2);
        return stack.filter((it) => it === tile || it === flags).map((it) => it.classList[0]);
      });
      expect(inFront).toEqual(["flags", "warning"]);
    });
  });
});
