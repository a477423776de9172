// The tour's scenes for the menu's card, strategy lessons and rounds.

import { actions } from "../../support/actions.js";
import { cpuMatch, game } from "../../support/saves.js";
import { goWrong, solveByHints, WITH_A_HABIT, WITH_TWO_DUE } from "./learner.js";

const PUZZLE = { layout: "puzzle" };

export const LEARNING = {
  async "a match to resume"({ player, stop, go, save }) {
    await player.open(save());
    await player.startTwoPlayer(["5-5", "5-1"]);
    await go(actions.menu(), "menu");
    await stop("card, resume");
  },

  async "a moment"({ app, player, stop, go, save }) {
    await player.resume(cpuMatch(game("x").slice(0, -1), "master", "o"), save());
    await app.until(({ status }) => status.review);
    await go(actions.menu(), "menu");
    await stop("card, moment");
    await go(actions.takeStep(), "puzzle");
    await solveByHints(player);
    await stop("a moment, solved", PUZZLE);
  },

  async "a habit"({ player, stop, go, save, open }) {
    await player.open({ ...save(), ...WITH_A_HABIT });
    await stop("card, lesson");
    await go(actions.takeStep(), "example");
    await stop("a strategy lesson's example", PUZZLE);
    await go(actions.menu(), "menu");
    await stop("card, theme");
    await open("statistics");
    await stop("statistics with a fault");
  },

  async "puzzles that are due"({ player, stop, go, save }) {
    await player.open({ ...save(), ...WITH_TWO_DUE });
    await stop("card, due");
    await go(actions.takeStep(), "puzzle");
    await goWrong(player);
    await stop("a round, refuted", PUZZLE);
    await go(actions.nextPuzzle(), "trying");
    await solveByHints(player);
    await stop("a round's end", PUZZLE);
  },
};
