// The tour's scenes for the menu's card, the journey, lessons and rounds.

import { actions } from "../../support/actions.js";
import { cpuMatch, game, wins } from "../../support/saves.js";
import { goWrong, solveByHints, untilTheMoment, WITH_A_HABIT, WITH_TWO_DUE } from "./learner.js";

const PUZZLE = { layout: "puzzle" };
const MATCH = { layout: "side by side" };

export const LEARNING = {
  async "the path"({ player, t, stop, save, open, dialog }) {
    await player.open({ ...save(), finished: wins(1, "easy") });
    await stop("card, journey");
    await open("journey");
    await stop("the path");
    await dialog("looks", t.looks.title);
  },

  async "a challenge"({ player, stop, go, save, play }) {
    await player.open(save());
    const { board } = await go(actions.startStep("challenge", "hard"), "match");
    await stop("a challenge", MATCH);
    await play(board.choices[0].move, ({ started }) => started);
    await go(actions.resign(), "over");
    await stop("a step missed", MATCH);
  },

  async "the first minute"({ player, stop, go, save }) {
    await player.open(save());
    await go(actions.takeStep(), "firstMinute");
    await stop("the first minute");
  },

  async "a match to resume"({ player, stop, go, save }) {
    await player.open(save());
    await player.startTwoPlayer(["5-5", "5-1"]);
    await go(actions.menu(), "menu");
    await stop("card, resume");
  },

  async "a moment"({ player, stop, go, save }) {
    await player.resume(cpuMatch(game("x").slice(0, -1), "master", "o"), save());
    await untilTheMoment(player);
    await stop("card, moment");
    await go(actions.takeStep(), "puzzle");
    await solveByHints(player);
    await stop("a moment, solved", PUZZLE);
  },

  async "a habit"({ player, stop, go, save, open }) {
    await player.open({ ...save(), ...WITH_A_HABIT });
    await go(actions.startStep("lesson", "badSend"), "example");
    await stop("a strategy lesson's example", PUZZLE);
    await open("statistics");
    await stop("statistics with a fault");
  },

  async "puzzles that are due"({ player, t, stop, go, save, open, dialog }) {
    await player.open({ ...save(), ...WITH_TWO_DUE });
    await go(actions.startPuzzle("daily", { place: 0 }), "puzzle");
    await solveByHints(player);
    await stop("one of today's, solved", PUZZLE);
    await open("puzzles");
    await stop("puzzles, with one of today's solved");
    await dialog("themes", t.rounds.themes);
    await go(actions.startPuzzle("again"), "puzzle");
    await goWrong(player);
    await stop("a round, refuted", PUZZLE);
    await go(actions.nextPuzzle(), "trying");
    await solveByHints(player);
    await stop("a round's end", PUZZLE);
  },
};
