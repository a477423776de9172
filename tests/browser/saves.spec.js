// What a player sees when a saved file has gone wrong.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BLANK, releasedFiles, twoPlayerMatch, writeSave } from "../support/saves.js";
import { expect, onEach, test } from "./support/fixture.js";

test("a damaged save is recovered, with a notice to dismiss", async ({ app, player }) => {
  await player.resume(twoPlayerMatch([]));
  await player.play("5-5", "5-1");
  await app.kill();
  writeFileSync(join(app.folder, "save.json"), '{"version": 1, "sett');
  await app.launch();
  await expect(player.role("alert")).toContainText("Your save was damaged, so it was recovered");
  await player.press("Resume");
  await player.seesMarks(["5-5"]);
  await player.press("Dismiss");
  await expect(player.text("Your save was damaged")).toBeHidden();
});

test("a save beyond recovery is set aside, with a notice", async ({ app, player }) => {
  writeFileSync(join(app.folder, "save.json"), "\0\0\0");
  await app.launch();
  await expect(player.role("alert")).toContainText("It has been set aside");
  await app.kill();
  expect(readdirSync(app.folder)).toContainEqual(expect.stringMatching(/^save\.damaged/));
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
  test("the first release's files open whole, with no notice, and are kept", async ({ app }) => {
    const files = releasedFiles();
    for (const [name, text] of Object.entries(files)) writeFileSync(join(app.folder, name), text);
    // What that release showed of them, after each of these actions.
    const steps = readFileSync("tests/data/saves-5fa9abd.jsonl", "utf8").trim().split("\n");
    await app.launch();
    for (const { action, view } of steps.map((step) => JSON.parse(step))) {
      app.dispatch(action);
      // The daily puzzle is another day's.
      delete view.screen.daily;
      await expect.poll(() => app.view).toMatchObject(view);
    }
    await app.kill();
    const texts = readdirSync(app.folder).map((it) => readFileSync(join(app.folder, it), "utf8"));
    expect(texts).toEqual(expect.arrayContaining([files["save.json"], files["history.json"]]));
  });

  test("a bad entry costs that entry alone, and is told of once", async ({ app, player }) => {
    const settings = { music: { on: false, volume: 101 } };
    writeSave(app.folder, { settings, unfinished: [twoPlayerMatch(["5-5"])] });
    await app.launch();
    await expect(player.role("alert")).toContainText("Part of your save was damaged");
    await app.kill();
    expect(readdirSync(app.folder)).toContainEqual(expect.stringMatching(/^save\.damaged/));

    await app.launch();
    expect(app.view.notices).toEqual([]);
    expect(app.view.settings.music).toEqual({ on: false, volume: 50 });
    await player.press("Resume");
    await player.seesMarks(["5-5"]);
  });

  test("a save with a byte-order mark opens", async ({ app }) => {
    writeFileSync(join(app.folder, "save.json"), `\ufeff${JSON.stringify(BLANK)}`);
    await app.launch();
    expect(app.view.notices).toEqual([]);
    expect(app.view.settings).toMatchObject(BLANK.settings);
  });

  test("a torn copy of the history is removed", async ({ app }) => {
    writeFileSync(join(app.folder, "history.new.json"), '{"version": 1, "matc');
    await app.launch();
    app.dispatch({ kind: "open", page: "history" });
    await app.until((screen) => screen.matches);
    await app.kill();
    expect(readdirSync(app.folder)).not.toContain("history.new.json");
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

    const input = 'subscribe\n{"kind": "startTwoPlayer"}\n';
    const second = spawnSync(process.env.STTT_BRIDGE, [app.folder], { input, encoding: "utf8" });
    const { view } = JSON.parse(second.stdout.trim().split("\n").at(-1));
    expect([view.screen.kind, view.notices]).toEqual(["match", [{ kind: "alreadyOpen" }]]);
    expect(files()).toEqual(before);
  });
});
