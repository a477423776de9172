import { twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

const LOOKS = ["beginner", "easy", "medium", "hard", "expert", "master"];

/** Runs in the page. Gives WCAG's contrast for each colour that is drawn on a board's tiles. */
function contrasts([theme, look]) {
  Object.assign(document.documentElement.dataset, { theme }, look && { look });
  const style = getComputedStyle(document.querySelector(".board"));
  function luminance(token) {
    const channels = style.getPropertyValue(token).match(/[\da-f]{2}/g);
    const [r, g, b] = channels
      .map((it) => Number.parseInt(it, 16) / 255)
      .map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }
  const pairs = ["--x", "--o", "--gold", "--ink"].flatMap((ink) => [
    [ink, "--tile"],
    [ink, "--raised"],
  ]);
  pairs.push(["--line", "--tile"], ["--raised-line", "--raised"], ["--raised", "--tile"]);
  return pairs.map((pair) => {
    const [one, other] = pair.map(luminance);
    return [pair.join(" on "), Math.max(one, other) / Math.min(one, other)];
  });
}

test("each look is as readable as the first, in light and dark", async ({ page, player }) => {
  await player.resume(twoPlayerMatch(["5-5"]));
  const firsts = {};
  for (const theme of ["light", "dark"]) firsts[theme] = await page.evaluate(contrasts, [theme]);
  for (const theme of ["light", "dark"]) {
    for (const look of LOOKS) {
      const measured = await page.evaluate(contrasts, [theme, look]);
      expect(measured, `${look} is a look of its own`).not.toEqual(firsts[theme]);
      for (const [index, [pair, ratio]] of measured.entries()) {
        const least = firsts[theme][index][1] * 0.95;
        expect.soft(ratio, `${look}, ${theme}: ${pair}`).toBeGreaterThanOrEqual(least);
      }
    }
  }
});
