// The files of each release, and what a player sees when a saved file has gone wrong.
// Only this spec knows the files by name.

import { spawnSync } from "node:child_process";
import {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { actions } from "../support/actions.js";
import { makeSave, twoPlayerMatch } from "../support/saves.js";
import { namesIn } from "./support/family.js";
import { expect, onEach, test } from "./support/fixture.js";

function writeEdited(folder, files, edit) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), edit(text));
}

test("a damaged match is recovered, with a notice to dismiss", async ({ app, player }) => {
  await player.resume(twoPlayerMatch([]));
  await player.play("5-5", "5-1");
  await app.kill();
  const name = readdirSync(app.folder).find((it) => /-match-\w+\.json$/.test(it));
  writeFileSync(join(app.folder, name), '{"id": "1');
  await app.launch();
  await expect(player.role("alert")).toContainText("was damaged, so it was recovered");
  await player.press("Resume");
  await player.seesMarks(["5-5"]);
  await player.press("Dismiss");
  await expect(player.text("was damaged")).toBeHidden();
});

test("a save beyond recovery is set aside, with a notice", async ({ app, player }) => {
  writeFileSync(join(app.folder, "save.json"), "\0\0\0");
  await app.launch();
  await expect(player.role("alert")).toContainText("It has been set aside");
  await app.kill();
  expect(readdirSync(app.folder)).toContainEqual(expect.stringMatching(/^damaged-\d+-save\.json$/));
});

test("a newer version's save is left alone, and play goes on", async ({ app, player }) => {
  const [path, text] = [join(app.folder, "save.json"), '{"version": 99}'];
  writeFileSync(path, text);
  await app.launch();
  await expect(player.role("alert")).toContainText("Your save is from a newer version");
  await player.press("2 Player");
  await player.play("5-5");
  await app.kill();
  expect(readFileSync(path, "utf8")).toBe(text);
});

onEach(["web", "linux"], () => {
  for (const release of ["saves-5fa9abd", "saves-v2", "saves-1590a42"]) {
    test(`${release} opens whole, with no notice`, async ({ app, player }) => {
      const { device, people } = JSON.parse(readFileSync(`tests/data/${release}.json`, "utf8"));
      cpSync(`tests/data/${release}`, app.folder, { recursive: true });
      await app.launch();
      await expect(app.page.locator("html")).toHaveAttribute("data-theme", device.theme);
      await player.change({ language: "en" });
      expect(namesIn(app)).toEqual(people.map(({ name }) => name));

      const { overall, matches } = people.find(({ name }) => name === device.current);
      await player.press("Statistics");
      await expect(player.figure("Against the CPU", "Wins")).toHaveText(String(overall.wins));
      await expect(player.figure("Against the CPU", "Losses")).toHaveText(String(overall.losses));
      await player.press("Back", "History");
      expect((await app.until((screen) => screen.matches)).total).toBe(matches);
      await player.act(actions.menu());
      await player.act(actions.resume("twoPlayer", await app.until(({ kind }) => kind === "menu")));
      await player.seesMarkCount(device.twoPlayer.moves.split(" ").length);
      expect(app.view.notices).toEqual([]);
    });
  }

  test("a bad entry costs that entry alone, and is told of once", async ({ app, player }) => {
    const settings = { music: { on: false, volume: 37 } };
    const files = await makeSave({ settings, unfinished: [twoPlayerMatch(["5-5"])] });
    writeEdited(app.folder, files, (text) => text.replace('"volume":37', '"volume":101'));
    await app.launch();
    await expect(player.role("alert")).toContainText("Part of your save was damaged");
    await app.kill();
    expect(readdirSync(app.folder)).toContainEqual(
      expect.stringMatching(/^damaged-\d+-save\.json$/),
    );

    await app.launch();
    expect(app.view.notices).toEqual([]);
    expect(app.view.settings.music).toEqual({ on: false, volume: 50 });
    await player.press("Resume");
    await player.seesMarks(["5-5"]);
  });

  test("a save with a byte-order mark opens", async ({ app }) => {
    const files = await makeSave({ settings: { appearance: "dark" } });
    writeEdited(app.folder, files, (text) => `\ufeff${text}`);
    await app.launch();
    expect(app.view.notices).toEqual([]);
    expect(app.view.settings.appearance).toBe("dark");
  });

  test("lost matches are told of at launch, and by Back up", async ({ app, player }) => {
    cpSync("tests/data/saves-1590a42", app.folder, { recursive: true });
    for (const name of ["history-0.json", "history-0.previous.json"])
      rmSync(join(app.folder, name));
    await app.launch();
    await player.change({ language: "en" });
    const [{ count }] = app.view.notices;
    await expect(player.role("alert")).toContainText(`${count} finished matches were in files`);
    await player.press("Settings", "Back up");
    await player.sees(`${count} finished matches are left out`);
  });
});

onEach(["linux"], () => {
  test("a save of 1 GB is left alone, with a notice", async ({ app, player }) => {
    const path = join(app.folder, "save.json");
    writeFileSync(path, "");
    truncateSync(path, 2 ** 30);
    await app.launch();
    await expect(player.role("alert")).toContainText("Your save is too large");
    await player.press("2 Player");
    await player.play("5-5");
    await app.kill();
    expect(statSync(path).size).toBe(2 ** 30);
  });

  test("a second process says so, and writes nothing", async ({ app, player }) => {
    await player.resume(twoPlayerMatch([]));
    await player.play("5-5");
    // By name, as Windows cannot read the lock's own file.
    const names = () => readdirSync(app.folder).filter((name) => name.endsWith(".json"));
    const files = () => names().map((name) => [name, readFileSync(join(app.folder, name), "utf8")]);
    const before = files();

    const input = `subscribe\n${JSON.stringify(actions.startTwoPlayer())}\n`;
    const second = spawnSync(process.env.STTT_BRIDGE, [app.folder], { input, encoding: "utf8" });
    const { view } = JSON.parse(second.stdout.trim().split("\n").at(-1));
    expect([view.screen.kind, view.notices]).toEqual(["match", [{ kind: "alreadyOpen" }]]);
    expect(files()).toEqual(before);
  });
});
