// Quick matches: where one is chosen, and how its deal is laid out.

import { expect, PHONE, test } from "./support/fixture.js";

test.use({ ...PHONE, platform: "android", reducedMotion: "no-preference" });

test("a deal is told and laid out, and a tap skips that and plays nothing", async ({
  app,
  fingers,
  page,
  player,
}) => {
  await page.clock.install();
  await app.launch();
  await player.press("Choose players and options");
  await player.role("switch", "Quick match").check();
  // The deal then waits for the tap, however busy the machine is.
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.press("New match");
  await expect(player.board).toHaveAttribute("data-dealing");

  const [moves, move] = [
    await player.marks(),
    await player.playable.first().getAttribute("data-move"),
  ];
  await fingers.press(player.cell(move));
  await expect(player.board).not.toHaveAttribute("data-dealing");
  await fingers.lift();
  await page.clock.resume();
  await player.hears(/The first moves were played for you/);
  await player.seesMarks(moves);
  await player.play(move);
  await player.seesMarks([...moves, move]);
});
