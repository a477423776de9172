// The app and the web app as one family's two devices, which share nothing but backups.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { game } from "../support/saves.js";
import { serve } from "../support/static-server.js";
import { App, newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

const OLD_BACKUP = resolve("tests/data/backup-1590a42.json");
/** What the release that wrote it showed. */
const [MIA, SAMUEL, ZOE] = JSON.parse(readFileSync("tests/data/saves-1590a42.json", "utf8")).people;

/** Runs in the page. A browser under a driver opens no picker and keeps no download. */
function standInForFiles() {
  HTMLInputElement.prototype.click = function () {
    if (this.type !== "file") return HTMLElement.prototype.click.call(this);
    const chosen = new DataTransfer();
    chosen.items.add(new File([window.toOpen], "backup.json"));
    this.files = chosen.files;
    this.dispatchEvent(new Event("change"));
  };
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (file) => {
    window.downloaded = file;
    return "";
  };
}

/** The web app in MiniBrowser, whose `pick` does what the desktop's picker does for the app. */
async function newWebApp(t) {
  const [site, web] = [await serve(), new App()];
  t.after(() => web.remove().then(site.stop));
  web.desktop.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
  await web.desktop.start();
  await web.drive({ browserName: "MiniBrowser" });
  await web.driver.get(site.url);
  await web.evaluate(standInForFiles);
  web.pick = async (name, path) => {
    if (name === "Save file") {
      await web.press(name);
      return writeFileSync(path, await web.evaluate(() => downloaded.text()));
    }
    await web.evaluate("window.toOpen = arguments[0]", readFileSync(path, "utf8"));
    await web.press(name);
  };
  return web;
}

async function press(device, ...names) {
  for (const name of names) await device.pressQuickly(name);
}

const texts = (device, selector) =>
  device.evaluate((it) => [...document.querySelectorAll(it)].map((el) => el.textContent), selector);

async function backUp(device, path) {
  await press(device, "Settings", "Back up");
  await device.says("Keep a copy");
  await device.pick("Save file", path);
  await until("the file", () => JSON.parse(readFileSync(path, "utf8")));
  await press(device, "Close", "Back");
}

/** Gives what the dialog said beforehand. The old backup's settings, in French, are declined. */
async function restore(device, path) {
  await press(device, "Settings");
  await device.pick("Restore", path);
  const said = await until("the plan", async () =>
    (await texts(device, "dialog")).find((text) => /this backup/.test(text)),
  );
  if (said.includes("already here")) {
    await press(device, "Done", "Back");
    return said;
  }
  await device.evaluate(() => document.querySelector('[data-key="settings"] input')?.click());
  await until("the answer", () =>
    device.evaluate(() => !document.querySelector("dialog .primary[aria-disabled]")),
  );
  await press(device, "Restore");
  await device.says("Backup restored");
  await press(device, "Done");
  return said;
}

/** Leaves the result of a match between Mia and Samuel, and gives the winner's name. */
async function winner(device) {
  const result = await until("the result", async () =>
    /(Mia|Samuel) wins!|It’s a draw/.exec((await texts(device, "main")).join()),
  );
  await press(device, "Menu");
  return result[1] ?? "draw";
}

async function loseToTheCpu(device) {
  await press(device, "Play vs CPU");
  const isAsked = () => device.button("New match");
  await until("a match", async () => (await isAsked()) || device.button("Pause"));
  if (await isAsked()) await press(device, "New match");
  await until("the match", () => device.button("Pause"));
  await device.playQuickly((await device.myTurn()).playable[0]);
  await device.myTurn();
  await press(device, "Pause");
  await device.says("Paused");
  await press(device, "Resign", "Resign");
  await device.says("You resigned");
  await press(device, "Menu");
}

/** All that Statistics and History show of a person. */
async function numbersOf(device, { name }) {
  await press(device, "Statistics", name);
  await until(name, async () => (await texts(device, '[aria-pressed="true"]')).includes(name));
  const [statistics] = await texts(device, ".results");
  const scores = await texts(device, "section:has(.rival-score)");
  const figures = (await texts(device, "dd")).map(Number);
  await press(device, "History");
  const history = [];
  for (let page = 1, pages = 1; page <= pages; page++) {
    if (page > 1) await press(device, "Older");
    const place = new RegExp(`^${page} of (\\d+)`);
    [, pages] = await until(`page ${page}`, async () =>
      place.exec(await texts(device, ".pager span.soft")),
    );
    history.push(...(await texts(device, ".history .button-row")));
  }
  await press(device, "Back");
  await until("Statistics", () => device.button("Reset statistics"));
  await press(device, "Back");
  return { statistics, scores, figures, history };
}

test("two devices, played apart and restored into each other twice, add up alike", async (t) => {
  const devices = [await newApp(t), await newWebApp(t)];
  const [app, web] = devices;
  const folder = join(app.desktop.env.XDG_DATA_HOME, "documents");
  mkdirSync(folder);
  for (const device of devices) await restore(device, OLD_BACKUP);

  // The backup's unfinished match ends in two ways, which makes two matches. Then each plays on.
  const winners = [];
  for (const [device, ending, moves, losses] of [
    [app, ["Resign", "Resign"], game("x"), 2],
    [web, ["Call it a draw", "Call it a draw"], game("o"), 1],
  ]) {
    await press(device, "2 Player", "Resume");
    // It has clocks, so it opens paused.
    await device.says("Paused");
    await press(device, ...ending);
    winners.push(await winner(device));
    await press(device, "2 Player");
    await device.playQuickly(...moves);
    winners.push(await winner(device));
    for (let loss = 0; loss < losses; loss++) await loseToTheCpu(device);
  }

  const said = [];
  for (const [round, [from, to]] of [devices, [web, app], devices, [web, app]].entries()) {
    const path = join(folder, `backup-${round}.json`);
    await backUp(from, path);
    said.push(await restore(to, path));
  }
  assert.match(said[0], /4 finished matches/);
  assert.match(said[1], /3 finished matches/);
  for (const again of said.slice(2)) assert.doesNotMatch(again, /finished match/);

  const shown = [];
  for (const person of [MIA, SAMUEL, ZOE]) {
    shown.push(await numbersOf(app, person));
    assert.deepEqual(await numbersOf(web, person), shown.at(-1), person.name);
  }

  const sum = (figures) => figures.reduce((total, it) => total + it);
  const played = [
    [MIA, 3, 4],
    [SAMUEL, 0, 4],
    [ZOE, 0, 0],
  ];
  for (const [place, [{ overall, twoPlayer, matches }, lost, paired]] of played.entries()) {
    const { figures, history } = shown[place];
    assert.deepEqual(figures.slice(0, 3), [overall.wins, overall.draws, overall.losses + lost]);
    const pairedBefore = twoPlayer.wins.x + twoPlayer.draws + twoPlayer.wins.o;
    assert.equal(sum(figures.slice(-3)), pairedBefore + paired);
    assert.equal(history.length, matches + lost + paired);
  }
  const { wins, draws, losses } = MIA.scores.find(({ against }) => against.person === "Samuel");
  const count = (name) => winners.filter((it) => it === name).length;
  // The release counted one win by link, over a friend of the same name, in that score.
  assert.ok(shown[0].scores.some((it) => it.trim() === "Against Samuel (online)1 win"));
  const score = `${wins - 1 + count("Mia")} wins${draws + count("draw")} draws${losses + count("Samuel")} losses`;
  assert.ok(shown[0].scores.includes(`Against Samuel${score}`), shown[0].scores.join("\n"));
});
