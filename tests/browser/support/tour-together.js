// The tour's scenes for the safety net, series and tournaments.

import { actions } from "../../support/actions.js";
import { game, twoPlayerMatch } from "../../support/saves.js";
import { gather } from "./family.js";
import { LONG_NAMES } from "./long-names.js";

const LOST_BY_X = game("o");
const SIDE_BY_SIDE = { layout: "side by side" };
const FACE_TO_FACE = { layout: "face to face" };

/** Plays any move in the match that is showing, and has `side` resign it. */
async function resign({ app, player, go }, side) {
  const { board } = await app.until((screen) => screen.board?.choices.some((it) => !it.isHeld));
  await player.act(actions.play(board.choices.find((it) => !it.isHeld).move, board));
  await go(actions.resign(side), "over");
}

export const NET_AND_SERIES = {
  async "the safety net"({ player, stop, save, play }) {
    await player.resume(twoPlayerMatch(LOST_BY_X.slice(0, -2), LONG_NAMES), save());
    await player.act(actions.seatNet(0));
    await play(LOST_BY_X.at(-2), ({ net }) => net.warning);
    await stop("a warning", SIDE_BY_SIDE);
  },

  async "a series"(guide) {
    const { player, stop, save } = guide;
    await player.resume(twoPlayerMatch([], LONG_NAMES), save({ series: "three" }));
    for (const side of ["o", "x"]) {
      await resign(guide, side);
      await player.act(actions.playAgain());
    }
    await stop("in a series", SIDE_BY_SIDE);
    await resign(guide, "o");
    await stop("a series won, and the net offered", SIDE_BY_SIDE);
  },

  async "the safety net, face to face"({ player, stop, save, play }) {
    const seating = "faceToFace";
    await player.resume(twoPlayerMatch(LOST_BY_X.slice(0, -2), LONG_NAMES), save({ seating }));
    await player.act(actions.seatNet(0));
    await play(LOST_BY_X.at(-2), ({ net }) => net.warning);
    await stop("face to face, a warning", FACE_TO_FACE);
  },

  async "a Quick series, face to face"(guide) {
    const { player, stop, save, go } = guide;
    await player.open(save({ names: LONG_NAMES, seating: "faceToFace", series: "two" }));
    await player.change({ lineupQuick: true });
    await player.startTwoPlayer();
    await resign(guide, "x");
    await go(actions.playAgain(), "waiting");
    await stop("face to face, dealt in a series", FACE_TO_FACE);
    await resign(guide, "o");
    await stop("face to face, a series won", FACE_TO_FACE);
  },
};

export const TOURNAMENTS = {
  async "a tournament"(guide) {
    const { app, player, t, stop, save, open, go, dialog } = guide;
    const words = t.tournament;
    await player.open(save());
    await gather(app, ...LONG_NAMES);
    await open("tournament");
    await player.press(words.begin);
    await player.front.locator("[aria-invalid]").fill("Zoe");
    await player.role("switch", words.netFor(LONG_NAMES[0])).check();
    await stop("setting up a tournament");
    await player.press(words.begin, words.play);
    await resign(guide, "o");
    await stop("a tournament's result", SIDE_BY_SIDE);
    await go(actions.menu(), "menu");
    await stop("menu, in a tournament");
    await player.press(t.menu.resume);
    await player.sees(words.match(2, 3));
    await stop("who is next");
    await dialog("leaving a tournament", words.more);
    await player.press(words.more, words.leave("Zoe"), words.leaveVerb);
    await player.sees(words.another);
    await stop("a tournament won");
  },
};
