// Choosing an opponent, its face, and the rating that follows.

import { cpuMatch, game, resignations, wins } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

const WON = game("x");
const faceIn = (page) => page.locator(".match .face").filter({ visible: true });

async function resignAfterAMove(player) {
  await player.play(await player.firstChoice());
  await player.press("Pause");
  await expect(player.dialog("Paused")).toBeVisible();
  await player.press("Resign", "Resign");
  return (await player.app.until(({ status }) => status.kind === "over")).status.rewards[0].rating;
}

test("Match me's matches move a rating, whose graph survives a kill", async ({ player }) => {
  await player.open({ finished: [...wins(2, "easy"), ...resignations(2, "easy")] });
  await player.change({ opponent: { kind: "matchMe" } });
  await player.press("Play vs CPU");
  await player.sees("Echo Match me");
  const first = await resignAfterAMove(player);
  await player.press("Play again");
  await player.seesMarks([]);
  const { after } = await resignAfterAMove(player);
  // A fall is no reward, so it is not shown off.
  await expect(player.text("rating")).toHaveCount(0);
  await player.hears(new RegExp(`Echo wins.*rough rating\\s${after} \\(−\\d+\\)`));

  await player.killAndReopen();
  await player.sees(new RegExp(`Level \\d+ · rating\\s≈${after}`));
  await player.press("Statistics");
  const points = player.role("list", "Your rating over time, oldest first").getByRole("listitem");
  const placed = (value) => new RegExp(`\\d{4}: ${value}, .*(Beginner|Easy)`);
  await expect(points).toHaveText([first.after, after].map(placed));
  await player.press("Back", "History");
  await expect(player.button("Loss").first()).toContainText(/vs Echo, Match me \(\d+\)/);
});

test("any strength is played and named, and the sides take turns", async ({ page, player }) => {
  await player.open();
  await player.press("Choose difficulty and side");
  const slider = player.role("slider", "Any strength");
  await player.role("radio", "Medium").check();
  await expect(slider).toHaveValue("870");
  await slider.press("ArrowLeft");
  await expect(player.role("radio", "Medium")).not.toBeChecked();
  await player.role("radio", "Swap each time").check();
  await player.press("New match");
  await player.sees("Echo Strength 860");
  await expect(faceIn(page)).toHaveAttribute("data-character", "matchMe");
  await expect(page.locator(".player-card").first()).toHaveAttribute("data-side", "x");
  await resignAfterAMove(player);
  await player.press("Menu");
  await expect(player.button("Play vs CPU")).toContainText("Strength 860 · you are O");
  await player.press("Settings");
  await expect(player.button("Difficulty and side")).toContainText("Strength 860");
});

test("a rival's tile has their name and medal, and they greet you", async ({ player }) => {
  await player.open({ finished: wins(3, "easy") });
  await player.press("Choose difficulty and side");
  await expect(player.role("radio", "Easy")).toHaveAccessibleDescription(/^Bruno.*Medal/);
  await expect(player.role("radio", "Medium")).not.toHaveAccessibleDescription(/Medal/);
  await player.press("New match");
  await player.hears(/Bruno: “Mmm, nine boards/);
});

test("the face answers thinking, boards and the result, but not a won position", async ({
  app,
  page,
  player,
}) => {
  const looks = (mood) => expect(faceIn(page)).toHaveAttribute("data-mood", mood);
  const moves = ["5-1", "1-5", "5-2", "2-5"];
  for (const [move, mood] of [
    ["5-9", "thinking"],
    ["5-3", "surprised"],
  ]) {
    await player.resume(cpuMatch(moves));
    app.holdAt(({ status }) => status.kind === "cpuThinking");
    await player.play(move);
    await looks(mood);
  }
  await player.resume(cpuMatch([...moves, "5-3"], "beginner", "o"));
  await looks("pleased");
  await player.resume(cpuMatch(WON.slice(0, -1)), { finished: resignations(4) });
  await player.askForTheMove();
  await player.sees("Wins the match.");
  await looks("calm");
  await player.play(WON.at(-1));
  await looks("impressed");
});

test("giving up a long match says what it costs, and a short one does not", async ({ player }) => {
  const COST = "For your rating, that counts as a loss.";
  for (const [length, warnings] of [
    [2, 0],
    [20, 1],
  ]) {
    await player.resume(cpuMatch(WON.slice(0, length)));
    for (const way of [
      ["Restart"],
      ["Menu", "Play vs CPU"],
      ["Choose difficulty and side", "New match"],
    ]) {
      await player.press(...way);
      await expect(player.dialog()).toBeVisible();
      await expect(player.text(COST)).toHaveCount(warnings);
      await player.press("Close");
    }
    await player.press("New match", "Resume");
    await player.seesMarkCount(length);
  }
});

test("a hidden rating shows nowhere, nor does Match me's strength", async ({
  app,
  page,
  player,
}) => {
  await player.open({ finished: wins(5) });
  await player.sees(/rating\s≈\d+/);
  await player.press("Settings");
  await player.change({ opponent: { kind: "matchMe" } });
  await player.role("switch", "Show my rating").uncheck();
  const { settings } = await app.until((_, it) => !it.settings.showRating).then(() => app.view);
  const isHidden = async (screen) => {
    await app.until(({ kind }) => kind === screen);
    const read = await page.locator("main").ariaSnapshot();
    expect(read).not.toMatch(new RegExp(`rating|\\b${settings.cpu.strength}\\b`, "i"));
  };
  await player.press("Back");
  await isHidden("menu");
  await player.press("Choose difficulty and side");
  await isHidden("opponents");
  await player.press("New match");
  await isHidden("match");
  await resignAfterAMove(player);
  await isHidden("match");
  await player.press("Menu", "History");
  await player.sees("vs Echo, Match me");
  await isHidden("history");
  await player.press("Back", "Statistics");
  await isHidden("statistics");
});
