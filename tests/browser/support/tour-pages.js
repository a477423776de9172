// The tour's scenes for the menu, and the pages and dialogs that it leads to.

import { actions } from "../../support/actions.js";
import {
  cpuMatch,
  game,
  makeSave,
  practice,
  resignations,
  twoPlayerMatch,
  wins,
  writeFolder,
} from "../../support/saves.js";
import { LONG_NAMES } from "./long-names.js";
import { CLOCKS, MIDDLE, RIVALRY } from "./tour-matches.js";

const PRACTICE = practice(MIDDLE, 16);
const DRAW = cpuMatch(game("draw"), "expert");
const REGULAR = {
  finished: [
    ...RIVALRY,
    ...wins(20, "master"),
    ...resignations(5, "expert"),
    DRAW,
    ...wins(1, "expert"),
  ],
  unfinished: [twoPlayerMatch(MIDDLE, LONG_NAMES), cpuMatch(MIDDLE), PRACTICE],
};

/** Totals as wide as years of play would make them. */
const inThousands = (json) => json.replace(/"(wins|draws|losses|winsWithHelp)":\d+/g, '"$1":8901');

export const PAGES = {
  async "a new player's menu"({ player, stop, save, open }) {
    await player.open(save());
    await player.change({ opponent: { kind: "matchMe" } });
    await stop("first menu");
    await open("opponents");
    await stop("first opponents");
  },

  async "a new player's pages"({ player, t, stop, save, open, dialog }) {
    await player.open(save());
    for (const page of ["statistics", "history", "guide", "puzzles", "settings"]) {
      await open(page);
      await stop(`first ${page}`);
    }
    await dialog("two players' settings", t.settings.players);
    await dialog("shortcuts", t.shortcuts.title);
  },

  async "a regular's menu"({ player, t, stop, save, dialog }) {
    await player.open({ ...save({ names: LONG_NAMES, level: "beginner" }), ...REGULAR });
    await stop("menu");
    await dialog("resume or new match", t.menu.playCpu);
    await dialog("two-player options", t.menu.twoPlayerOptions, async () => {
      await dialog("reset score question", t.settings.resetScore);
      await dialog("correcting a name", t.settings.correctName);
      await player.role("textbox").first().fill("a".repeat(25));
      await player.front.locator("[aria-invalid]").waitFor();
    });
  },

  async "two people's options"({ player, t, save, dialog }) {
    await player.open(save());
    await player.seatPeople(LONG_NAMES);
    await player.change({ clocks: CLOCKS });
    await dialog("two people, with a time for each", t.menu.twoPlayerOptions);
  },

  async "a regular's pages"({ app, player, t, stop, go, save, open, dialog }) {
    await player.open({ ...save(), ...REGULAR });
    app.editFrame = inThousands;
    await open("statistics");
    await stop("statistics");
    await dialog("reset question", t.statistics.resetAll);
    await open("history");
    await stop("history");
    await go(actions.historyPage(1), ({ page }) => page === 1);
    await stop("history, a middle page");
  },

  async "a regular's opponents"({ app, player, t, stop, save, open, dialog }) {
    await player.open({ ...save(), ...REGULAR });
    await player.change({ opponent: { kind: "anyStrength", strength: 1850 } });
    await app.until((_, { people }) => people[0].rating);
    await stop("menu with a rating");
    await open("opponents");
    await stop("opponents");
    await dialog("replacing, at the rating's cost", t.menu.newMatch);
  },

  async pasting({ player, t, save, open, dialog }) {
    await player.open({ ...save(), unfinished: [PRACTICE] });
    await open("history");
    await dialog("paste, refused", t.sharing.pasteTitle, async () => {
      await player.role("textbox").fill("5-5 4-4");
      await player.press(t.result.review);
      await player.sees(t.sharing.hadToPlay("O", 5));
    });
    await player.press(t.sharing.pasteTitle);
    await player.role("textbox").fill("5-5 5-4");
    await dialog("resume or new practice", t.review.playOn);
  },

  async "a damaged save"({ app, stop, go, save }) {
    await app.wipe();
    const files = Object.keys(await makeSave());
    writeFolder(app.folder, Object.fromEntries(files.map((name) => [name, ""])));
    await app.launch();
    const setting = save().settings;
    await go(actions.change(setting), (_, view) => view.settings.language === setting.language);
    await stop("menu with a notice");
    await go(actions.startTwoPlayer(), "waiting");
    await stop("match with a notice");
  },
};

/** Never double-tapped: its one button reloads the page. */
export const HALTED = {
  async "another tab"({ app, player, t, stop, save }) {
    await player.open(save());
    const tab = await player.page.context().newPage();
    await tab.goto(app.site.url);
    await player.button(t.halted.continueHere).waitFor();
    await tab.close();
    await stop("halted");
  },
};
