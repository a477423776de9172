// The tour's scenes for puzzles and review.

import { actions } from "../../support/actions.js";
import { LONG_NAMES } from "./long-names.js";
import { DRAWING_MOVE, LOST } from "./lost-game.js";

const [PUZZLE, STORY, REVIEW] = ["puzzle", "story", "review"].map((layout) => ({
  layout,
}));

export const COACHING = {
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
