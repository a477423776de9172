// The journey on the page: the first minute, the path, a medal and its look.

import { cpuMatch, game, wins } from "../support/saves.js";
import { expect, PHONE, test } from "./support/fixture.js";

test.use(PHONE);

test("a real match is five taps and under forty words from launch", async ({
  app,
  fingers,
  page,
  player,
}) => {
  const [pulsing, read] = [page.locator("[data-suggested]"), new Set()];
  const note = async (selector) => read.add(await page.locator(selector).innerText());
  await app.launch();
  await note(".next-card");
  await player.button("Start").tap();
  for (const rule of [/in a row/, /their board/, /your board/, /anywhere/]) {
    await expect(pulsing).toHaveCount(1);
    await player.hears(new RegExp(`${rule.source}.* Try board \\d`));
    await note("h1");
    await note(".prompt");
    await fingers.tap(pulsing);
    await expect(pulsing).toHaveCount(0);
  }
  await player.sees("Pip", "Beginner");
  await expect(player.role("img", "with a safety net")).toBeVisible();
  expect([...read].join(" ").split(/\s+/).length).toBeLessThanOrEqual(40);
});

test("the path is a list, which opens at the next step", async ({ player }) => {
  await player.open({ finished: wins(1, "medium") });
  await player.sees("Chapter 4 of 6", "Beat Toro the bull");
  await player.press("Journey");
  const steps = (rival) => player.role("region", rival).getByRole("listitem").getByRole("button");
  await expect(steps("Toro the bull").first()).toHaveAccessibleName(
    /^Lesson Defence Your next step/,
  );
  await expect(steps("Toro the bull").first()).toBeFocused();
  await expect(steps("Toro the bull").first()).toBeInViewport({ ratio: 1 });
  await expect(steps("Kiko the fox").last()).toContainText("Medal won");
  for (const [width, height] of [
    [844, 390],
    [390, 844],
  ]) {
    await player.page.setViewportSize({ width, height });
    await expect(steps("Toro the bull").first()).toBeInViewport({ ratio: 1 });
  }

  await steps("Bruno the bear").filter({ hasText: "Challenge" }).tap();
  await player.hears(/Win from one board behind/);
  await player.play(await player.firstChoice());
  await player.press("Pause", "Resign", "Resign");
  await player.sees("Bruno wins!", "That was tasty");
  await expect(player.button("Continue")).toContainText("Lesson · Defence");
});

test("the far chapters arrive after the first paint, and move nothing", async ({
  page,
  player,
}) => {
  const watch = () => {
    const look = () => ({
      chapters: document.querySelectorAll(".journey section").length,
      top: Math.round(document.querySelector("[aria-current=step]").getBoundingClientRect().top),
    });
    const frame = () => new Promise(requestAnimationFrame);
    window.seen = (async () => {
      while (!document.querySelector(".journey")) await frame();
      const first = look();
      while (look().chapters < 6) await frame();
      return [first, look()];
    })();
  };
  for (const [width, height] of [
    [412, 915],
    [820, 1180],
    [1180, 820],
  ]) {
    await page.setViewportSize({ width, height });
    await player.open({ finished: wins(1, "medium") });
    await page.evaluate(watch);
    await player.press("Journey");
    const [first, whole] = await page.evaluate(() => seen);
    expect(first.chapters).toBeLessThan(whole.chapters);
    expect(Math.abs(first.top - whole.top)).toBeLessThanOrEqual(1);
  }
});

test("a medal brings a look, which is tried at once and kept", async ({ page, player }) => {
  const tile = () =>
    page
      .locator(".mini")
      .first()
      .evaluate((it) => getComputedStyle(it).backgroundColor);
  await player.resume(cpuMatch(game("x").slice(0, -1), "medium"));
  const plain = await tile();
  await player.play(game("x").at(-1));
  await player.sees("You beat Kiko!", "Kiko’s medal", "You saw right through me.");
  await player.hears(/You beat Kiko!.*Kiko’s medal\. New board: Forest/);
  await player.press("Try it");
  await expect.poll(tile).not.toBe(plain);

  await player.killAndReopen();
  await player.press("Journey", "Board colours");
  await expect(player.role("radio", "Forest")).toBeChecked();
  await expect(player.role("radio", "Royal")).toBeDisabled();
  await player.role("radio", "Paper").check();
  await expect(page.locator("html")).not.toHaveAttribute("data-look");
});
