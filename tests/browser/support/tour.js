// One walk through every screen, state and dialog, for the checks that must hold on all of them.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  BLANK,
  cpuMatch,
  game,
  statistics,
  twoPlayerMatch,
  writeHistory,
} from "../../support/saves.js";
import { ANALYSE } from "./tour-analyse.js";
import { COACHING } from "./tour-coaching.js";
import { LEARNING } from "./tour-learning.js";
import { BY_LINK } from "./tour-links.js";
import { PEOPLE } from "./tour-people.js";

/** As wide as names can be. They alone may be cut short. */
export const LONG_NAMES = [
  "Maximiliane Wollenweberg",
  "さくらさくらさくらさくらさくらさくらさくらさくら",
];

const WON = game("x");
const MIDDLE = WON.slice(0, 20);
const ALMOST = WON.slice(0, -1);
const DRAWN = game("draw-despite-more-boards");

/** After its last move, and not before, neither side can make a line. */
export const NO_LINE_LEFT = [
  "6-5 5-6 6-6 6-9 9-8 8-1 1-6 6-4 4-8 8-2 2-1 1-5 5-1 1-1 1-4 4-7 7-5 5-5 5-4 4-9",
  "9-5 5-2 2-5 5-7 7-1 1-2 2-3 3-3 3-1 1-8 8-9 9-6 6-8 8-6 6-1 9-3 3-7 7-7 7-9 9-9",
  "2-4 4-3 3-4 4-1 6-3 4-5 5-3 8-5 5-8",
].flatMap((moves) => moves.split(" "));

const PRACTICE = {
  ...cpuMatch(MIDDLE),
  id: "fff",
  setup: { kind: "practice", level: "beginner", side: "x", given: 18 },
};
/** X, who waits, is low on time from the start. O has the widest time that is offered. */
const CLOCKS = { seconds: [9, 3600], increment: 0 };
const FATES = ["win", "loss", "draw", "win"];
const RECENT = Array.from({ length: 20 }, (_, at) => ({ level: "expert", fate: FATES[at % 4] }));
const COUNTS = { wins: 1234, draws: 567, losses: 8901, assistedWins: 100, bestStreak: 25 };
/** The save of someone who has played a great deal. */
const REGULAR = {
  unfinished: [twoPlayerMatch(MIDDLE, LONG_NAMES), cpuMatch(MIDDLE), PRACTICE],
  statistics: { ...statistics("expert", COUNTS, RECENT), points: 250_000 },
  pairs: [{ names: LONG_NAMES, score: { wins: [12, 10], draws: 3 } }],
  progress: { ...BLANK.progress, lessons: ["nineBoards", "sending"] },
};

/** Ways of getting about that work in any language. `t` is its catalogue. */
async function guide(player, language, stop) {
  const { app } = player;
  const { default: t } = await import(`../../../ui/src/words/whole/${language}.ts`);
  const has = (kind) => (screen) => screen.kind === kind || screen.status?.kind === kind;
  async function go(action, arrived) {
    app.dispatch(action);
    return app.until(typeof arrived === "string" ? has(arrived) : arrived);
  }
  return {
    ...{ app, player, t, stop, has, go },
    save: (settings) => ({ settings: { language, ...settings } }),
    open: (page) => go({ kind: "open", page }, (it) => it.kind === page && it.matches !== null),
    play: (move, arrived) => go({ kind: "play", move, turn: app.view.screen.board.turn }, arrived),
    async dialog(name, opener, inside) {
      await player.button(opener).first().click();
      await inside?.();
      await stop(name);
      await player.press(t.common.close);
    },
  };
}

const PAGES = {
  async "a new player's menu"({ player, stop, save, open }) {
    await player.open(save());
    await player.change({ matchMe: true });
    await stop("first menu");
    await open("opponents");
    await stop("first opponents");
  },

  async "a new player's pages"({ player, t, stop, save, open, dialog }) {
    await player.open(save());
    for (const page of ["statistics", "history", "guide", "learn", "puzzles", "settings"]) {
      await open(page);
      await stop(`first ${page}`);
    }
    await dialog("shortcuts", t.shortcuts.title);
  },

  async "a regular's menu"({ player, t, stop, save, dialog }) {
    await player.open({ ...save({ names: LONG_NAMES, level: "beginner" }), ...REGULAR });
    await stop("menu");
    await dialog("resume or new match", t.menu.playCpu);
    await dialog("two-player options", t.menu.twoPlayerOptions, async () => {
      await dialog("reset score question", t.settings.resetScore);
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
    await app.kill();
    writeHistory(app.folder, 365);
    await player.open({ ...save(), ...REGULAR });
    await open("statistics");
    await stop("statistics");
    await dialog("reset question", t.statistics.resetAll);
    await open("history");
    await stop("history");
    await go({ kind: "turnTo", page: 7 }, ({ page, matches }) => page === 7 && matches);
    await stop("history, a middle page");
  },

  async "a regular's opponents"({ app, player, t, stop, save, open, dialog }) {
    await app.kill();
    writeHistory(app.folder, 3);
    await player.open({ ...save(), ...REGULAR });
    await player.change({ strength: 1850 });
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
    await app.kill();
    for (const file of ["save.json", "save.previous.json"])
      writeFileSync(join(app.folder, file), "");
    await app.launch();
    const setting = save().settings;
    await go({ kind: "change", setting }, (_, view) => view.settings.language === setting.language);
    await stop("menu with a notice");
    await go({ kind: "startTwoPlayer" }, "waiting");
    await stop("match with a notice");
  },
};

/** A result is still only once its review has come from the background. */
const reviewed = ({ status }) => status?.review;

const SIDE_BY_SIDE = { layout: "side by side" };
const FACE_TO_FACE = { layout: "face to face" };

const MATCHES = {
  async "against the CPU"({ app, player, stop, has, go, save, play }) {
    await player.resume(cpuMatch([]), save());
    await stop("opening", SIDE_BY_SIDE);
    await go({ kind: "nudge" }, "idea");
    await stop("opening idea", SIDE_BY_SIDE);
    await go({ kind: "hint" }, "hint");
    await stop("opening hint", SIDE_BY_SIDE);
    app.holdAt(has("cpuThinking"));
    await play("5-5", "cpuThinking");
    await stop("CPU thinking", SIDE_BY_SIDE);
  },

  async "two players"({ player, t, stop, go, save }) {
    await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), save({ confirmMoves: true }));
    await stop("two players", SIDE_BY_SIDE);
    await player.board.locator(`[data-move="${WON[20]}"]`).click();
    await player.sees(t.match.tapAgain);
    await stop("confirming", SIDE_BY_SIDE);
    await player.page.mouse.move(0, 0);
    await go({ kind: "hint" }, "hint");
    await stop("hint", SIDE_BY_SIDE);
  },

  async "a match's questions"({ player, t, stop, go, save, dialog }) {
    await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), save());
    await dialog("restart question", t.match.restart);
    await go({ kind: "pause" }, "paused");
    await stop("paused");
    await dialog("players", t.match.players);
    await dialog("draw question", t.match.agreeDraw);
    await dialog("resign question", t.match.resign);
  },

  async "sound and copying"({ player, t, save, dialog }) {
    await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), save());
    await dialog("sound", t.settings.sound);
    await dialog("copied", t.sharing.copy, async () => {
      await player.press(t.sharing.formats.game);
      await player.sees(t.sharing.copied);
    });
  },

  async "a first win"({ player, stop, save, play }) {
    await player.resume(cpuMatch(ALMOST, "medium"), save());
    await play(WON.at(-1), reviewed);
    await stop("first win, with a medal", SIDE_BY_SIDE);
  },

  async "a third win"({ player, stop, save, play }) {
    const run = statistics("expert", { wins: 2, winningStreak: 2, bestStreak: 2 });
    await player.resume(cpuMatch(ALMOST, "expert"), { ...save(), statistics: run });
    await play(WON.at(-1), reviewed);
    await stop("third win", SIDE_BY_SIDE);
  },

  async "Match me"({ player, stop, go, save, play }) {
    await player.open(save());
    await player.change({ matchMe: true });
    for (const count of [1, 2]) {
      await go({ kind: "startCpu" }, "waiting");
      if (count === 1) await stop("against Match me", SIDE_BY_SIDE);
      await play("5-5", ({ board }) => board.lastMove && board.toMove === "x");
      await go({ kind: "resign" }, reviewed);
      if (count === 1) await go({ kind: "menu" }, "menu");
    }
    await stop("the rating moves", SIDE_BY_SIDE);
  },

  async "a third loss"({ app, player, stop, save }) {
    const slump = statistics("master", { losses: 2, losingStreak: 2 });
    await player.resume(cpuMatch(ALMOST, "master", "o"), { ...save(), statistics: slump });
    await app.until(reviewed);
    await stop("third loss", SIDE_BY_SIDE);
  },

  async "a draw"({ player, stop, save, play }) {
    await player.resume(twoPlayerMatch(DRAWN.slice(0, -1), LONG_NAMES), save());
    await play(DRAWN.at(-1), reviewed);
    await stop("draw", SIDE_BY_SIDE);
  },

  async "two people, timed"({ player, stop, go, save }) {
    await player.open({ ...save(), pairs: REGULAR.pairs });
    await player.seatPeople(LONG_NAMES);
    await player.change({ clocks: CLOCKS }, { seatHelp: [true, false] });
    await player.startTwoPlayer(["5-5"]);
    await stop("timed", SIDE_BY_SIDE);
    await go({ kind: "resign" }, reviewed);
    await stop("resigned", SIDE_BY_SIDE);
  },

  async "a guest resigns"({ player, stop, go, save }) {
    await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), { ...save(), pairs: REGULAR.pairs });
    await go({ kind: "resign" }, reviewed);
    await stop("a guest resigned", SIDE_BY_SIDE);
  },

  async "no line left"({ player, stop, go, save }) {
    await player.resume(twoPlayerMatch(NO_LINE_LEFT, LONG_NAMES), {
      ...save(),
      pairs: REGULAR.pairs,
    });
    await stop("no line left", SIDE_BY_SIDE);
    await go({ kind: "agreeDraw" }, reviewed);
    await stop("called a draw", SIDE_BY_SIDE);
  },

  async "face to face, timed"({ player, stop, go, save }) {
    await player.open({ ...save({ seating: "faceToFace" }), pairs: REGULAR.pairs });
    await player.seatPeople(LONG_NAMES.toReversed());
    await player.change({ clocks: CLOCKS }, { seatHelp: [true, false] });
    await player.startTwoPlayer(["5-5"]);
    await stop("face to face, timed", FACE_TO_FACE);
    await go({ kind: "resign" }, reviewed);
    await stop("face to face, resigned", FACE_TO_FACE);
  },

  async "face to face, no line left"({ player, stop, save }) {
    await player.resume(twoPlayerMatch(NO_LINE_LEFT), save({ seating: "faceToFace" }));
    await stop("face to face, no line left", FACE_TO_FACE);
  },

  async "face to face"({ player, stop, save }) {
    await player.resume(twoPlayerMatch([], LONG_NAMES), save({ seating: "faceToFace" }));
    await stop("face to face, opening", FACE_TO_FACE);
  },

  async "face to face, to the end"({ player, stop, go, save, play }) {
    await player.resume(twoPlayerMatch(ALMOST, LONG_NAMES), save({ seating: "faceToFace" }));
    await go({ kind: "pause" }, "paused");
    await stop("face to face, paused");
    await go({ kind: "nudge" }, "idea");
    await stop("face to face, idea", FACE_TO_FACE);
    await go({ kind: "hint" }, "hint");
    await stop("face to face, hint", FACE_TO_FACE);
    await play(WON.at(-1), reviewed);
    await stop("face to face, won", FACE_TO_FACE);
  },

  async "face to face, a draw"({ player, stop, save, play }) {
    await player.resume(twoPlayerMatch(DRAWN.slice(0, -1)), save({ seating: "faceToFace" }));
    await play(DRAWN.at(-1), reviewed);
    await stop("face to face, draw", FACE_TO_FACE);
  },
};

/** Not among the `SCENES`, whose controls are all pressed: its one button reloads the page. */
const HALTED = {
  async "another tab"({ app, player, t, stop, save }) {
    await player.open(save());
    const tab = await player.page.context().newPage();
    await tab.goto(app.site.url);
    await player.button(t.halted.continueHere).waitFor();
    await tab.close();
    await stop("halted");
  },
};

/**
 * Short walks, each from a launch. A walk calls `stop(name, { layout })` wherever there is something
 * to check. Stops with the same `layout` have their board in the same place.
 */
function scenesOf(part) {
  return Object.entries(part).map(([name, walk]) => ({
    name,
    walk: async (player, stop, language = "en") => walk(await guide(player, language, stop)),
  }));
}

export const SCENES = [PAGES, PEOPLE, MATCHES, COACHING, LEARNING, ANALYSE, BY_LINK].flatMap(
  scenesOf,
);

/** The same scenes, joined into long walks. */
export const TOUR = Object.entries({
  pages: { ...PAGES, ...HALTED },
  people: PEOPLE,
  matches: MATCHES,
  coaching: { ...COACHING, ...ANALYSE },
  learning: LEARNING,
  links: BY_LINK,
}).map(([name, part]) => ({
  name,
  /** The scenes take `languages` in turn. */
  async walk(player, stop, languages = [undefined]) {
    for (const [index, scene] of scenesOf(part).entries()) {
      await player.app.wipe();
      await scene.walk(player, stop, languages[index % languages.length]);
    }
  },
}));
