// Setting up people, and moving their backups, in either shell.

import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { actions } from "../../support/actions.js";
import { cpuMatch, wins } from "../../support/saves.js";

/** Someone who has played alone, up to level 3. */
export const PLAYED = { finished: wins(1, "master"), unfinished: [cpuMatch(["5-5", "5-1"])] };

const COLOURS = ["green", "purple", "teal", "amber", "pink", "blue", "brown", "slate"];

export const namesIn = (app) => app.view.people.map(({ name }) => name);
export const currentIn = (app) => app.view.people.find(({ id }) => id === app.view.current);

/** Names the first person and adds the rest. The first stays current, and the first two are seated. */
export async function gather(app, first, ...others) {
  const id = app.view.current;
  app.dispatch(actions.editPerson(id, first, COLOURS[0]));
  for (const [index, name] of others.entries()) {
    app.dispatch(actions.addPerson(name, COLOURS[index + 1]));
  }
  app.dispatch(actions.switchPerson(id));
  await app.until(
    (_, { people, current }) => people.at(-1).name === (others.at(-1) ?? first) && current === id,
  );
}

/** A quick match between the two who are seated, which X loses by resigning or which is drawn. */
export async function endMatch(app, ending = "resign") {
  app.dispatch(actions.startTwoPlayer());
  for (const move of ["5-5", "5-1"]) {
    const { board } = await app.until((screen) => screen.kind === "match");
    app.dispatch(actions.play(move, board));
    await app.until((screen) => screen.board.lastMove === move);
  }
  app.dispatch(actions[ending]());
  await app.until(({ status }) => status.kind === "over");
  app.dispatch(actions.menu());
  await app.until((screen) => screen.kind === "menu");
}

export function newFile(content) {
  const path = test.info().outputPath(`${randomUUID()}.json`);
  writeFileSync(path, content);
  return path;
}

/** Presses `name`, and returns the path of the file that it saves. */
export async function saveWith(player, name) {
  const { app, page } = player;
  const path = newFile("");
  const download = !app.platform && page.waitForEvent("download");
  app.picks = path;
  await player.press(name);
  if (download) await (await download).saveAs(path);
  return path;
}

/** Presses `name`, and chooses `path` in the picker that it opens. */
export async function openWith(player, name, path) {
  const { app, page } = player;
  const chooser = !app.platform && page.waitForEvent("filechooser");
  app.picks = path;
  await player.press(name);
  if (chooser) await (await chooser).setFiles(path);
}
