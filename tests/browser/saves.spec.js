// What a player sees when a saved file has gone wrong.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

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
