// Axe and the focus are checked at every stop of tour.spec.js.

import { twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test("Tab shows the focus on every control, uncovered", async ({ page, player }) => {
  await player.open();
  await player.press("Settings");
  await expect(player.role("heading", "Settings")).toBeFocused();
  const isShown = () => {
    const focused = document.activeElement;
    const { x, y, width, height } = focused.getBoundingClientRect();
    const uncovered = focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return uncovered && getComputedStyle(focused).outlineStyle === "solid";
  };
  for (const [key, last] of [
    ["Tab", "Keyboard shortcuts"],
    ["Shift+Tab", "Back"],
  ]) {
    while ((await player.button(last).and(page.locator(":focus")).count()) === 0) {
      await player.keys(key);
      expect(await page.evaluate(isShown)).toBe(true);
    }
  }
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`motion with ${reducedMotion}`, async ({ devtools, page, player }) => {
    const started = [];
    devtools.on("Animation.animationStarted", ({ animation }) => started.push(animation.type));
    await devtools.send("Animation.enable");
    await page.emulateMedia({ reducedMotion });
    await player.resume(twoPlayerMatch(["5-1", "1-5", "5-2", "2-5"]));
    await player.play("5-3");
    await player.click("1-1");
    await player.press("Pause", "Resume");
    const kinds = moves ? ["CSSAnimation", "CSSTransition", "WebAnimation"] : [];
    await expect.poll(() => [...new Set(started)].sort()).toEqual(kinds);
  });
}

test("forced colours keep the board's states, in the system's colours", async ({
  page,
  player,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.resume(twoPlayerMatch(["5-1", "1-5"]));
  await player.cell("5-3").hover();
  const system = (name) =>
    page.evaluate((color) => {
      const probe = document.body.appendChild(document.createElement("i"));
      Object.assign(probe.style, { color, forcedColorAdjust: "none" });
      return getComputedStyle(probe).color;
    }, name);

  await expect(player.cell("5-1").locator("svg")).toHaveCSS("stroke", await system("CanvasText"));
  const outline = player.role("toolbar", "Board 5 is open.").locator(".outline");
  await expect(outline).toHaveCSS("border-top-color", await system("Highlight"));
  const destination = player.role("toolbar", "Board 3 is open.").locator(".destination");
  await expect(destination).toHaveCSS("border-top-style", "dashed");
  const square = player.cell("1-5").locator("svg");
  await expect(square).toHaveCSS("background-color", await system("LinkText"));
  await expect(player.button("Pause")).toHaveCSS("border-top-color", await system("ButtonText"));
});
