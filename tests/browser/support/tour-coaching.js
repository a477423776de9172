// The tour's scenes for lessons, puzzles and review.

import { actions } from "../../support/actions.js";
import { LESSONS } from "../../support/saves.js";
import { LONG_NAMES } from "./long-names.js";
import { DRAWING_MOVE, LOST } from "./lost-game.js";

const [LESSON, PUZZLE, STORY, REVIEW] = ["lesson", "puzzle", "story", "review"].map((layout) => ({
  layout,
}));

export const COACHING = {
  async lessons({ player, stop, go, save, play }) {
    await player.open(save());
    for (const [lesson, wrong, right] of [
      ["nineBoards", "1-1", "5-5"],
      ["badSend", "5-3", "5-7"],
    ]) {
      await go(actions.startLesson(lesson), "trying");
      await play(wrong, "slipped");
      await stop(`lesson ${lesson}, slipped`, LESSON);
      await play(right, ({ board }) => board.choices.length === 0);
      await stop(`lesson ${lesson}, done`, LESSON);
    }
  },

  async "the course's end"({ player, stop, go, save, play }) {
    await player.open({ ...save(), lessons: LESSONS.slice(0, -1) });
    await go(actions.startLesson("winningMatch"), "trying");
    await play("9-9", "courseDone");
    await stop("course done", LESSON);
  },

  async "a puzzle"({ player, stop, go, save, play }) {
    await player.open(save());
    await go(actions.startWinInTwo(), "puzzle");
    await stop("puzzle, open", PUZZLE);
    const { board } = await go(actions.puzzleHint(), "hinted");
    await stop("puzzle, hinted", PUZZLE);
    const other = board.choices.find(({ move }) => move !== board.suggestion).move;
    await play(other, ({ status }) => ["wrong", "slower"].includes(status.kind));
    await stop("puzzle, missed", PUZZLE);
    await go(actions.retryPuzzle(), "trying");
    for (const next of ["trying", "solved"]) {
      await play((await go(actions.puzzleHint(), "hinted")).board.suggestion, next);
    }
    await stop("puzzle, solved with more to come", PUZZLE);
  },

  async "a review"({ app, player, t, stop, has, go, save, play, dialog }) {
    const seek = (moves) =>
      go(actions.seekReview(moves, app.view.screen), ({ at }) => at === moves);
    await player.open(save());
    app.holdAt(has("review"));
    const text = `[X "${LONG_NAMES[0]}"]\n${LOST.join(" ")}`;
    await go(actions.paste(text, "review"), "review");
    await stop("review, starting", STORY);
    await app.release();
    const { moves, story } = await app.until(({ story }) => story);
    for (const [place, { kind }] of story.steps.slice(0, 3).entries()) {
      await go(actions.storyStep(place), ({ story }) => story.place === place);
      await stop(`review, ${kind}`, STORY);
    }
    await player.press(t.story.wholeGame);
    const { at } = await app.until(({ isStudying }) => isStudying);
    await stop("review, a mistake", REVIEW);
    await player.role("radio").last().click();
    await player.press(t.review.watch);
    await stop("review, the better line played out", REVIEW);
    await play(moves[at - 1].best, (screen) => screen.advice);
    await stop("review, exploring", REVIEW);
    await seek(LOST.length);
    await stop("review, at the end", REVIEW);
    await dialog("all moves", t.review.allMoves);

    await go(actions.tryAgain(46), "puzzle");
    await stop("puzzle, retry", PUZZLE);
    await play(DRAWING_MOVE, "better");
    await stop("puzzle, better", PUZZLE);
    await go(actions.retryPuzzle(), "trying");
    await play(moves[46].best, "solved");
    await stop("puzzle, solved", PUZZLE);
  },
};
