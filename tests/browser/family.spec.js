// A family's first evening together, and their move to a new device.

import { cpuMatch, game } from "../support/saves.js";
import { currentIn, openWith, saveWith } from "./support/family.js";
import { expect, onEach, test } from "./support/fixture.js";
import { LOST } from "./support/lost-game.js";
import { Player } from "./support/player.js";
import { WebApp } from "./support/web-app.js";

const whoIsPlaying = (player) => player.page.getByRole("button", { name: /^Who is playing: / });

/** Switches to `name`, and gives what History and Puzzles show them. */
async function progressOf(player, name) {
  await whoIsPlaying(player).click();
  await player.press(name, "History");
  const { total, matches } = await player.app.until((screen) => screen.matches);
  await player.press("Back", "Puzzles");
  const { again } = await player.app.until((screen) => screen.kind === "puzzles");
  await player.press("Back");
  return { total, latest: matches[0].cause, mistakes: again > 0 };
}

async function expectEachTheirOwn(player) {
  const latest = "resignation";
  expect(await progressOf(player, "Dad")).toEqual({ total: 2, latest, mistakes: true });
  expect(await progressOf(player, "Bean")).toEqual({ total: 1, latest, mistakes: false });
  await expect(player.button("2 Player")).toContainText("Dad vs Bean · 0–1");
}

onEach(["android"], () => {
  test("two people play a timed match, and it all moves to the other shell", async ({
    app,
    context,
    player,
    site,
  }) => {
    await player.open({
      finished: [cpuMatch(LOST)],
      settings: { seating: "faceToFace", hasHelp: [false, false] },
    });
    await whoIsPlaying(player).click();
    await player.press("Add a person");
    for (const name of ["Bean", "Dad"]) {
      await player.role("textbox", "Name").fill(name);
      await player.keys("Enter");
      await app.until((_, { people }) => people.some((person) => person.name === name));
    }

    await player.press("Choose players and options");
    await player.role("combobox", "Who is player 1").selectOption("Dad");
    await player.role("combobox", "Who is player 2").selectOption("Bean");
    await player.role("group", "Player 2").getByRole("switch", { name: "Hints and undo" }).check();
    await player.role("combobox", "Clocks").selectOption("Fast · 2 mins + 2 secs");
    await player.press("New match");
    await player.play(...game("x").slice(0, 10));
    const tool = (name, tool) => player.seat(name).getByRole("button", { name: tool });
    await expect(tool("Bean", "Undo")).toBeEnabled();
    await expect(tool("Dad", "Undo")).toHaveCount(0);
    await expect(player.page.getByRole("timer")).toHaveCount(2);
    await tool("Dad", "Pause").click();
    await player.press("Resign", "Resign");
    await player.sees("Bean wins!");

    await player.killAndReopen();
    await expectEachTheirOwn(player);
    await player.press("Settings", "Back up");
    const backup = await saveWith(player, "Save file");

    const page = await context.newPage();
    const other = new Player(new WebApp(page, site));
    await other.app.launch();
    await other.press("Settings");
    await openWith(other, "Restore", backup);
    await other.sees("Restore this backup?");
    await other.press("Restore", "Done");
    await other.killAndReopen();
    expect(currentIn(other.app).name).toBe("Bean");
    await expectEachTheirOwn(other);
    await other.app.close();
    expect(other.app.errors).toEqual([]);
  });
});
