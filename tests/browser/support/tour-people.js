// The tour's scenes for people and backups.

import { expect } from "@playwright/test";
import { game, twoPlayerMatch } from "../../support/saves.js";
import { endMatch, gather, newFile, openWith, saveWith } from "./family.js";
import { LONG_NAMES } from "./long-names.js";

const MOVES = game("x");
const OTHERS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

/** Opens the app, and returns the words of the tour's language. */
async function begin({ player, save, t }, settings) {
  await player.open(save(settings));

  return t;
}

const showPeople = (player) => player.front.locator(".who").click();

export const PEOPLE = {
  async "a second person"(guide) {
    const { player, t, stop, dialog } = guide;
    const { people } = await begin(guide, { names: [LONG_NAMES[0], ""] });
    await showPeople(player);
    await stop("people, alone with a guest");
    await dialog("making a guest a person", people.addGuest);
    await player.press(people.add, people.addVerb);
    await player.front.locator("[aria-invalid]").waitFor();
    await stop("adding a person, refused");
    await player.role("textbox").fill("Ann");
    await player.press(people.addVerb);
    await player.sees(people.nameFirst);
    await stop("naming the first person");
    await player.press(t.common.close);
  },

  async "a full house"(guide) {
    const { app, player, stop, dialog } = guide;
    const { people } = await begin(guide);
    await gather(app, ...LONG_NAMES, ...OTHERS);
    await endMatch(app);
    await stop("menu with people");
    await showPeople(player);
    await stop("people, full");
    await player.press(people.edit(LONG_NAMES[0]));
    await stop("editing a person");
    await dialog("joining two people", people.join);
    await dialog("remove question", people.remove);
  },

  async "a family's pages"(guide) {
    const { app, t, stop, open, dialog } = guide;
    await begin(guide);
    await gather(app, ...LONG_NAMES, "Ann");
    for (const kind of ["resign", "resign", "agreeDraw"]) await endMatch(app, kind);
    await open("statistics");
    await stop("statistics with people");
    await dialog("a person's reset question", t.statistics.resetAll);
    await open("settings");
    await stop("settings with people");
  },

  async "a guest's score"(guide) {
    const { app, t, stop, open, dialog } = guide;
    await begin(guide, { names: LONG_NAMES });
    await gather(app, LONG_NAMES[0]);
    await endMatch(app);
    await open("statistics");
    await stop("statistics with a guest");
    await dialog("correcting a name", t.people.rename(LONG_NAMES[1]));
  },

  async "a backup of a match that went on"({ player, t, stop, save, open, play }) {
    await player.resume(twoPlayerMatch(MOVES.slice(0, 21), LONG_NAMES), save());
    await open("settings");
    await player.press(t.backup.backUp);
    const path = await saveWith(player, t.backup.saveFile);
    await player.press(t.common.close, t.common.back, t.match.resume, t.match.undo);
    await expect(player.board.locator("[data-move][data-mark]")).toHaveCount(20);
    await play("6-1", ({ board }) => board.lastMove === "6-1");
    await open("settings");
    await openWith(player, t.backup.restore, path);
    await player.sees(t.restore.question);
    await stop("restore question, with two boards");
    await player.press(t.common.cancel);
  },

  async "a backup"(guide) {
    const { app, player, t, stop, open } = guide;
    const [{ backup }, words] = [await begin(guide), t.restore];
    await gather(app, ...OTHERS);
    await endMatch(app);
    await open("settings");
    await player.press(backup.backUp);
    const path = await saveWith(player, backup.saveFile);
    await player.sees(app.platform ? backup.saved : backup.downloading);
    await stop("backed up");

    await app.wipe();
    await begin(guide);
    await gather(app, ...LONG_NAMES, "Ann");
    await endMatch(app);
    await open("settings");
    await openWith(player, backup.restore, newFile("{}"));
    await player.sees(words.notRestored);
    await stop("not restored");
    await openWith(player, words.chooseAnother, path);
    await player.sees(words.question);
    await stop("restore question");
    await player.press(backup.restore);
    await player.sees(words.restored);
    await stop("restored");
    await player.press(t.common.done);
  },
};
