// Matches by link.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { actions } from "../support/actions.js";
import { cpuMatch, game, twoPlayerMatch } from "../support/saves.js";
import { currentIn, gather } from "./support/family.js";
import { onEach } from "./support/fixture.js";
import { CUT, follow, LINKS, linkIn } from "./support/links.js";
import { pauseBeforeEachPress } from "./support/pace.js";
import { Player } from "./support/player.js";
import { TauriApp } from "./support/tauri-app.js";
import { expect, test, visit } from "./web/support.js";

const MOVES = game("x");
const upTo = (count) => MOVES.slice(0, count);

/** Runs in the page. `sheet` holds what has been shared, and can be told how to end. */
function standInForShareSheet() {
  window.sheet = { shared: [], error: null };
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
    if (sheet.error) throw new DOMException("", sheet.error);
    sheet.shared.push({ text: data.text, files: data.files?.map(({ type }) => type) });
  };
}

const takeShared = async (page) =>
  (await page.waitForFunction(() => sheet.shared.pop())).jsonValue();

async function send(player) {
  await player.press("Send");
  return linkIn((await takeShared(player.page)).text);
}

async function paste(player, opener, text) {
  await player.press(opener);
  await player.role("textbox").fill(text);
  await player.press("Open");
}

test("two profiles play a whole match by links alone", async ({ browser, page, site }) => {
  const elsewhere = await browser.newContext();
  await elsewhere.addInitScript(pauseBeforeEachPress);
  const bo = new Player({ page: await elsewhere.newPage() });
  for (const each of [page, bo.page]) await each.addInitScript(standInForShareSheet);
  const ann = await visit(page, site);
  await ann.press("Play a friend", "New match");
  await ann.role("textbox", "Your name, for your friend to see").fill("Ann");
  await ann.role("textbox", "Your friend’s name (optional)").fill("Bo");
  await ann.press("Start");

  const links = [];
  for (const [index, move] of MOVES.entries()) {
    const [mover, other] = index % 2 ? [bo, ann] : [ann, bo];
    await mover.play(move);
    links.push(await send(mover));
    await other.page.goto(links[index]);
    if (index === 0) await bo.sees("A new match. Your mark is O.", "Three boards in a row win.");
    if (index !== 6) continue;
    await bo.sees("Your friend has replied.");
    for (const [link, sentence] of [
      [links[6], "You have opened that link before."],
      [links[2], "That link is old."],
      [links[5], "That is your own link"],
    ]) {
      await bo.page.goto(link);
      await bo.sees(sentence);
      await bo.seesMarks(upTo(7));
    }
  }

  await ann.sees("You win!", "1–0");
  await bo.sees("Ann wins!", "0–1");
  for (const player of [ann, bo]) {
    await player.seesMarks(MOVES);
    await player.page.goto(links.at(-1));
    await player.sees(player === ann ? "That is your own link" : "You have opened that link");
    await player.press("Back", "History");
    const players = player === ann ? "Ann vs Bo" : "Ann vs You";
    await expect(player.text(`${players} · online`)).toHaveCount(1);
  }
  await elsewhere.close();
});

test("a reload does not open a link again", async ({ page, site }) => {
  const player = new Player({ page });
  await page.goto(site.url + LINKS.first);
  await player.press("More", "Remove", "Remove");
  await player.sees("Play vs CPU");
  await page.reload();
  await player.press("Play a friend");
  await player.sees("Play a friend who is far away.");
});

test("a link that is refused at launch says why, until it is dismissed", async ({ page, site }) => {
  const player = new Player({ page });
  await page.goto(site.url + CUT);
  const notice = page.locator(".notice");
  await expect(notice).toContainText("cut short or altered");
  await player.press("Dismiss");
  await expect(notice).toHaveCount(0);
  await page.goto(site.url + LINKS.last);
  await expect(notice).toContainText("That match is over");
  await player.seesMarks(MOVES);
});

onEach(["web", "linux"], (platform) => {
  test("a link replaces no other match", async ({ app, player }) => {
    await player.resume(twoPlayerMatch(["1-1", "1-2"]));
    await player.act(actions.startLink("x", "Cy"));
    await player.play("9-9");
    await player.press("More");
    await follow(app, LINKS.move21);
    await player.seesMarks(upTo(21));
    await expect(player.dialog("More")).toHaveCount(0);
    await player.killAndReopen();
    await player.press("Play a friend", "Cy");
    await player.seesMarks(["9-9"]);
    await player.act(actions.menu());
    await player.press("2 Player", "Resume");
    await player.seesMarks(["1-1", "1-2"]);
  });

  test("a move can be undone until it is sent, and then sent again", async ({ app, player }) => {
    await player.open();
    await player.act(actions.startLink("x", ""));
    await expect(player.button("Send")).toBeDisabled();
    await player.play("1-1");
    await player.click("1-2");
    await player.sees("Undo first");
    await player.press("Undo");
    await player.play("5-5");
    await player.press("Send");
    await player.sees("Link copied.");
    const link = linkIn(app.clipboard);
    expect(link.split("#m=")[0]).toBe(platform === "web" ? app.site.url : "sttt://match");
    await expect(player.text("needs this app too")).toHaveCount(platform === "web" ? 0 : 1);
    await expect(player.button("Undo")).toHaveCount(0);

    app.clipboard = "";
    await player.press("Send again");
    await expect.poll(() => app.clipboard).toContain(link);
    await paste(player, "Paste", link.slice(0, -2));
    await player.sees("cut short or altered");
    await player.press("Close");
    for (const _ of ["once", "again"]) {
      await paste(player, "Paste", `Your turn! ${link}.`);
      await expect(player.dialog("Paste a link")).toHaveCount(0);
      await player.sees("That is your own link");
    }
    await player.seesMarks(["5-5"]);
  });
});

test("a QR code commits to the move, and the link bears a new name", async ({ app, player }) => {
  await player.open();
  await follow(app, LINKS.first);
  await player.play(MOVES[1]);
  await player.press("Add your name");
  await player.role("textbox").fill("<b>שרה");
  await player.press("Save");
  await expect(player.button("Add your name")).toHaveCount(0);
  await player.press("QR code");
  await expect(player.role("img", "QR code")).toBeVisible();
  const link = await player.role("textbox").inputValue();
  await app.until(({ stage }) => stage === "waiting");

  await app.wipe();
  await player.open();
  await follow(app, new URL(link).hash);
  await player.seesMarks(upTo(2));
  await player.press("Back", "Play a friend");
  await player.sees("\u2068<b>שרה\u2069");
});

test("Send says when the sheet is closed, and copies if it fails", async ({
  app,
  page,
  player,
}) => {
  await page.addInitScript(standInForShareSheet);
  await player.open();
  await player.act(actions.startLink("o", ""));
  await page.evaluate(() => Object.assign(sheet, { error: "AbortError" }));
  await player.press("Send");
  await player.sees("Sharing was cancelled.");
  await page.evaluate(() => Object.assign(sheet, { error: "NotAllowedError" }));
  await player.press("Send again");
  await player.sees("Link copied.");
  expect(app.clipboard).toContain(`#m=${app.view.screen.payload}`);
});

test("an arriving move is played out, and a tap skips to it", async ({ app, page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await follow(app, LINKS.first);
  await expect(player.board).toBeVisible();
  await player.seesMarks([]);
  await page.clock.runFor(600);
  await player.seesMarks(upTo(1));
  await page.clock.runFor(700);
  await player.hears(/Your mark is O\. X played board 5, top right/);

  await follow(app, LINKS.last);
  await player.press("Use the link");
  await player.seesMarks(upTo(MOVES.length - 3));
  await expect(player.text("Your friend wins")).toHaveCount(0);
  await player.click("5-5");
  await player.seesMarks(MOVES);
  await player.sees("Your friend wins");
});

test("a resignation has to be sent, and a rematch swaps sides", async ({ app, player }) => {
  await player.open();
  await follow(app, LINKS.move21);
  await player.press("More", "Resign", "Resign");
  await player.sees("Send the link, so that your friend knows.");
  await player.press("Send");
  await player.sees("You resigned.", "Link copied.");
  await player.press("Rematch");
  await app.until(({ players, stage }) => players.firstSide === "x" && stage === "yourMove");
  await player.seesMarks([]);
});

test("a link can go to the app, or be claimed by its sender", async ({ app, player }) => {
  await player.open();
  await follow(app, LINKS.first);
  await player.press("Open app");
  const offer = player.role("link", "Open in the app");
  await expect(offer).toHaveAttribute("href", `sttt://match${LINKS.first}`);
  await player.press("Close", "Swap sides", "Swap sides");
  await player.sees("Waiting for a reply");
  await expect.poll(() => app.view.screen.players.firstSide).toBe("x");
});

test("a family says who plays, and a fork shows both versions", async ({ app, player }) => {
  await player.open();
  await gather(app, "Ann", "Bo");
  await follow(app, LINKS.move21);
  await player.press("Bo");
  await player.seesMarks(upTo(21));
  expect(currentIn(app).name).toBe("Bo");
  for (const [choice, move] of [
    ["Keep mine", "6-4"],
    ["Use the link", "6-1"],
  ]) {
    await follow(app, LINKS.fork);
    await expect(player.role("region", "On this device")).toContainText("Move 21 is 6-4");
    await expect(player.role("region", "In the link")).toContainText("Move 21 is 6-1");
    await player.press(choice);
    await player.seesMarks([...upTo(20), move]);
  }
});

/** The link that another device would send after opening `link` as `name`, and doing `act`. */
async function answerOf(player, name, link, act) {
  const { app } = player;
  await player.open();
  await gather(app, name);
  await follow(app, link);
  await app.until(({ kind }) => kind === "link");
  await act();
  return `#m=${(await app.until(({ stage }) => ["drafted", "unsent"].includes(stage))).payload}`;
}

test("a link from a third person changes nothing until it is agreed", async ({
  app,
  context,
  player,
}) => {
  const other = new Player(new TauriApp(await context.newPage(), "linux"));
  await player.open();
  await gather(app, "Ann");
  await player.act(actions.startLink("x", "Bo"));
  const sent = async (move) => {
    await player.play(move);
    await player.press("Send");
    return `#m=${(await app.until(({ stage }) => stage === "waiting")).payload}`;
  };
  const fromBo = await answerOf(other, "Bo", await sent("5-5"), () => other.play("5-1"));
  await follow(app, fromBo);
  await player.sees("Your friend has replied.");
  const effects = player.role("heading", "If you use the link").locator("+ ul > li");

  await follow(app, await answerOf(other, "Cy", fromBo, () => other.act(actions.resignLink())));
  await player.sees("This link plays for you", "The name on the link is Cy.");
  await expect(effects).toHaveText(["You resign, and lose the match"]);
  await player.press("Keep mine");

  const fromAnn = await sent("1-1");
  const fromCy = await answerOf(other, "Cy", fromAnn, () => other.play("1-2"));
  await follow(app, fromCy);
  await player.sees("A link from someone else");
  await expect(effects).toContainText(["1 move is played for Bo", "Whoever sent it plays for Bo"]);
  await player.killAndReopen();
  await player.press("Play a friend", "Bo");
  await player.seesMarks(["5-5", "5-1", "1-1"]);
  await follow(app, fromCy);
  await player.press("Use the link");
  await player.seesMarks(["5-5", "5-1", "1-1", "1-2"]);
  await other.app.close();
});

test("two people on one device play by link, and are told of each switch", async ({
  app,
  player,
}) => {
  await player.open();
  await gather(app, "Ann", "Bo");
  await player.act(actions.startLink("x", "Bo"));
  async function send() {
    await player.press("Send");
    const { payload } = await app.until(({ stage }) => ["waiting", "over"].includes(stage));
    return `#m=${payload}`;
  }
  await player.play("5-5");
  const invitation = await send();
  await player.act(actions.switchPerson(app.view.people[1].id));
  await follow(app, invitation);
  await player.press("Bo");
  await player.play("5-1");
  await follow(app, await send());
  await player.sees("Switched to Ann. Your friend has replied.");
  expect(currentIn(app).name).toBe("Ann");

  await player.press("Resign", "Resign");
  await send();
  await player.act(actions.open("statistics"));
  await expect(player.role("region", "Against Bo (online)")).toContainText("1 loss");
});

test("at the limit, a match has to go before another comes", async ({ app, page, player }) => {
  await player.open();
  app.bunch(51);
  for (let count = 0; count < 50; count++) app.dispatch(actions.startLink("x", ""));
  app.dispatch(actions.open("links"));
  await app.until(({ open }) => open === 50);
  await expect(player.button("New match")).toBeDisabled();
  await follow(app, LINKS.first);
  await expect(page.locator(".notice")).toContainText("Up to 50 matches");
  await player.button("Remove the match with Friend").first().click();
  await player.press("Remove");
  await expect(player.button("New match")).toBeEnabled();
});

async function winAndShare(player) {
  await player.resume(cpuMatch(upTo(MOVES.length - 1)));
  await player.play(MOVES.at(-1));
  await player.press("Share");
}

test("a result is shared as a picture, with a link that shows it", async ({
  app,
  page,
  player,
}) => {
  await page.addInitScript(standInForShareSheet);
  await winAndShare(player);
  await player.press("Share");
  const { text, files } = await takeShared(page);
  expect(files).toEqual(["image/png"]);
  await follow(app, new URL(linkIn(text)).hash);
  await app.until(({ kind, game }) => kind === "review" && game.length === MOVES.length);
});

/** The boards that a picture shows filled with X's colour. */
function redBoardsOf(png) {
  const { width, data } = PNG.sync.read(png);
  // Just inside the left edge of each board, half way down.
  const isRed = (board) => {
    const [x, y] = [90 + 318 * ((board - 1) % 3), 430 + 318 * Math.floor((board - 1) / 3)];
    return data.readUInt32BE(4 * (y * width + x)) === 0xc93c1aff;
  };
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(isRed);
}

test("with no share sheet, the picture is saved", async ({ app, page, player }) => {
  await winAndShare(player);
  const download = page.waitForEvent("download");
  await player.press("Save picture");
  await player.sees("in your downloads");
  const png = readFileSync(await (await download).path());
  expect(redBoardsOf(png)).toEqual(app.view.screen.board.grid.line);
});

onEach(["android"], () => {
  test("the app shares the picture with its link, and saves it", async ({ app, player }) => {
    await winAndShare(player);
    await player.press("Share");
    await expect.poll(() => app.shared).toHaveLength(1);
    const [{ text, png }] = app.shared;
    expect(linkIn(text)).toMatch(/^sttt:.*#m=2\w+$/);
    expect(redBoardsOf(Buffer.from(png))).toEqual(app.view.screen.board.grid.line);

    app.picks = join(app.folder, "picture.png");
    await player.press("Save picture");
    await player.sees("The picture is saved.");
    expect(readFileSync(app.picks)).toEqual(Buffer.from(png));
  });
});

test("a wide window lists the moves of a match by link", async ({ app, page, player }) => {
  await page.setViewportSize({ width: 1000, height: 700 });
  await player.open();
  await follow(app, LINKS.move21);
  await expect(player.role("group", "Moves").locator("p > span")).toHaveText(upTo(21));
  await expect(player.role("group", "Moves").locator("[aria-current]")).toBeInViewport();
});
