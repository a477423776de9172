// The tour's scenes for matches on one device, and their results.

import { actions } from "../../support/actions.js";
import {
  cpuMatch,
  game,
  resignations,
  rivalry,
  twoPlayerMatch,
  wins,
} from "../../support/saves.js";
import { LONG_NAMES } from "./long-names.js";

const WON = game("x");
export const MIDDLE = WON.slice(0, 20);
const ALMOST = WON.slice(0, -1);
const DRAWN = game("draw-despite-more-boards");
/** Its hint has a reason, and a doubt to answer. */
const WORDY = "2-9 9-8 8-9 9-7 7-9 9-9 6-6 6-8 8-5 5-7 7-1 1-9".split(" ");

/** After its last move, and not before, neither side can make a line. */
export const NO_LINE_LEFT = [
  "6-5 5-6 6-6 6-9 9-8 8-1 1-6 6-4 4-8 8-2 2-1 1-5 5-1 1-1 1-4 4-7 7-5 5-5 5-4 4-9",
  "9-5 5-2 2-5 5-7 7-1 1-2 2-3 3-3 3-1 1-8 8-9 9-6 6-8 8-6 6-1 9-3 3-7 7-7 7-9 9-9",
  "2-4 4-3 3-4 4-1 6-3 4-5 5-3 8-5 5-8",
].flatMap((moves) => moves.split(" "));

/** X needs either of two boards, and O needs one of them too. */
const BOTH_CLOSE = [
  "1-4 4-3 3-6 6-3 3-3 3-1 1-9 9-5 5-3 3-5 5-8 8-6 6-9 9-4 4-9 9-1 1-5 5-7 7-7 7-4",
  "4-4 4-5 5-2 2-7 7-9 9-2 2-8 8-5 5-5 1-1 1-2 2-1 1-7 7-3 3-9 9-7 7-6 6-1 1-8 8-4",
].flatMap((moves) => moves.split(" "));

/** X, who waits, is low on time from the start. O has the widest time that is offered. */
export const CLOCKS = { seconds: [9, 3600], increment: 0 };
export const RIVALRY = rivalry(LONG_NAMES, 22, 4);

const SIDE_BY_SIDE = { layout: "side by side" };
const FACE_TO_FACE = { layout: "face to face" };

export const MATCHES = {
  async "against the CPU"({ app, player, stop, has, go, save, play }) {
    await player.resume(cpuMatch([]), save());
    await stop("opening", SIDE_BY_SIDE);
    await go(actions.hint(), "idea");
    await stop("opening idea", SIDE_BY_SIDE);
    await go(actions.hint(), "hint");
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
    await go(actions.hint(), "idea");
    await go(actions.hint(), "hint");
    await stop("hint", SIDE_BY_SIDE);
  },

  async "a long hint"({ player, stop, go, save }) {
    await player.resume(twoPlayerMatch(WORDY), save());
    await go(actions.hint(), "idea");
    await go(actions.hint(), "hint");
    await stop("long hint", SIDE_BY_SIDE);
  },

  async "a match's questions"({ player, t, stop, go, save, dialog }) {
    await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), save());
    await dialog("restart question", t.match.restart);
    await go(actions.pause(), "paused");
    await stop("paused");
    await dialog("players", t.match.players);
    await dialog("draw question", t.match.callDraw);
    await dialog("resign question", t.match.resign);
  },

  async "sound and copying"({ player, t, go, save, dialog }) {
    await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), save());
    await go(actions.pause(), "paused");
    await dialog("sound", t.settings.sound);
    await dialog("copied", t.sharing.copy, async () => {
      await player.press(t.sharing.formats.game);
      await player.sees(t.sharing.copied);
    });
  },

  async "close to a win"({ player, stop, go, save }) {
    await player.resume(twoPlayerMatch(BOTH_CLOSE, LONG_NAMES), { ...save(), finished: RIVALRY });
    // With the focus off the board, no move is previewed in the flags' place.
    await player.keys("Tab");
    await stop("both close to a win", SIDE_BY_SIDE);
    await go(actions.lookAt(12), ({ looking }) => looking === 12);
    await stop("looking back", SIDE_BY_SIDE);
  },

  async "a first win"({ player, stop, save, play }) {
    await player.resume(cpuMatch(ALMOST, "medium"), save());
    await play(WON.at(-1), "over");
    await stop("first win, with a medal", { layout: "drawn back for a medal" });
  },

  async "a third win"({ player, stop, save, play }) {
    await player.resume(cpuMatch(ALMOST, "expert"), { ...save(), finished: wins(2, "expert") });
    await play(WON.at(-1), "over");
    await stop("third win", SIDE_BY_SIDE);
  },

  async "Match me"({ player, stop, go, save, play }) {
    await player.open({ ...save(), finished: [...wins(2, "easy"), ...resignations(2, "easy")] });
    await player.change({ opponent: { kind: "matchMe" } });
    for (const count of [1, 2]) {
      await go(actions.startCpu(), "waiting");
      if (count === 1) await stop("against Match me", SIDE_BY_SIDE);
      await play("5-5", ({ board }) => board.lastMove && board.toMove === "x");
      await go(actions.resign(), "over");
      if (count === 1) await go(actions.menu(), "menu");
    }
    await stop("the rating moves", SIDE_BY_SIDE);
  },

  async "a third loss"({ app, player, stop, save }) {
    await player.resume(cpuMatch(ALMOST, "master", "o"), {
      ...save(),
      finished: resignations(2, "master"),
    });
    await app.until(({ status }) => status.kind === "over");
    await stop("third loss", SIDE_BY_SIDE);
  },

  async "a draw"({ player, stop, save, play }) {
    await player.resume(twoPlayerMatch(DRAWN.slice(0, -1), LONG_NAMES), save());
    await play(DRAWN.at(-1), "over");
    await stop("draw", SIDE_BY_SIDE);
  },

  async "two people, timed"({ player, stop, go, save }) {
    await player.open({ ...save(), finished: RIVALRY });
    await player.seatPeople(LONG_NAMES);
    await player.change({ clocks: CLOCKS }, { hasHelp: [true, false] });
    await player.startTwoPlayer(["5-5"]);
    await stop("timed", SIDE_BY_SIDE);
    await go(actions.resign(), "over");
    await stop("resigned", SIDE_BY_SIDE);
  },

  async "a win between two"({ player, stop, save }) {
    await player.open(save());
    await player.seatPeople(["Wilhelmina", "さくら"]);
    await player.startTwoPlayer(WON);
    await stop("won, with the longest name that a headline holds", SIDE_BY_SIDE);
  },

  async "a guest resigns"({ player, stop, go, save }) {
    await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), { ...save(), finished: RIVALRY });
    await go(actions.resign(), "over");
    await stop("a guest resigned", SIDE_BY_SIDE);
  },

  async "no line left"({ player, stop, go, save }) {
    await player.resume(twoPlayerMatch(NO_LINE_LEFT, LONG_NAMES), {
      ...save(),
      finished: RIVALRY,
    });
    await stop("no line left", SIDE_BY_SIDE);
    await go(actions.agreeDraw(), "over");
    await stop("called a draw", SIDE_BY_SIDE);
  },

  async "a Quick match"({ player, stop, go, save }) {
    await player.open(save());
    await player.change({ quick: true }, { lineupQuick: true });
    await stop("menu, set for Quick matches");
    await go(actions.startTwoPlayer(), "waiting");
    await stop("dealt", SIDE_BY_SIDE);
    await go(actions.menu(), "menu");
  },
};

export const FACING = {
  async "face to face, timed"({ player, stop, go, save }) {
    await player.open({ ...save({ seating: "faceToFace" }), finished: RIVALRY });
    await player.seatPeople(LONG_NAMES.toReversed());
    await player.change({ clocks: CLOCKS }, { hasHelp: [true, false] });
    await player.startTwoPlayer(["5-5"]);
    await stop("face to face, timed", FACE_TO_FACE);
    await go(actions.resign(), "over");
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
    await go(actions.lookAt(12), ({ looking }) => looking === 12);
    await stop("face to face, looking back", FACE_TO_FACE);
    await go(actions.pause(), "paused");
    await stop("face to face, paused");
    await go(actions.hint(), "idea");
    await stop("face to face, idea", FACE_TO_FACE);
    await go(actions.hint(), "hint");
    await stop("face to face, hint", FACE_TO_FACE);
    await play(WON.at(-1), "over");
    await stop("face to face, won", FACE_TO_FACE);
  },

  async "face to face, a draw"({ player, stop, save, play }) {
    await player.resume(twoPlayerMatch(DRAWN.slice(0, -1)), save({ seating: "faceToFace" }));
    await play(DRAWN.at(-1), "over");
    await stop("face to face, draw", FACE_TO_FACE);
  },
};
