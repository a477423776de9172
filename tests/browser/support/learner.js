// Someone who is past the rules, and ways through puzzles that hold whichever ones are shipped.

import { actions } from "../../support/actions.js";
import { cpuMatch, resignations, times } from "../../support/saves.js";
import { LOST } from "./lost-game.js";

/** Their last match was too short to leave a moment for the menu's card. */
const LEARNER = { finished: resignations(1, "easy") };

/** They have made the same mistakes again and again. */
export const WITH_A_HABIT = { finished: [...times(5, cpuMatch(LOST)), ...LEARNER.finished] };

export const WITH_TWO_DUE = { ...LEARNER, missedPuzzles: 2 };

/** Leaves a match that is about to be lost, and waits for its review to reach the menu's card. */
export async function untilTheMoment({ app }) {
  await app.until(({ status }) => status?.kind === "over");
  app.dispatch(actions.menu());
  await app.until(({ next }) => next?.kind === "moment");
}

/** Solves the puzzle that is open by its hints, perhaps through `play`, and returns the screen. */
export async function solveByHints({ app }, play) {
  for (;;) {
    const screen = await app.until(({ status }) => ["trying", "solved"].includes(status?.kind));
    if (screen.status.kind === "solved") return screen;
    app.dispatch(actions.puzzleHint());
    const { board } = await app.until(({ status }) => status.kind === "hinted");
    if (play) await play(board.suggestion);
    else app.dispatch(actions.play(board.suggestion, board));
    await app.until(({ status }) => status.kind !== "hinted");
  }
}

/** Tries moves until one is refuted, and returns the screen. */
export async function goWrong({ app }) {
  app.dispatch(actions.puzzleHint());
  const { board } = await app.until(({ status }) => status?.kind === "hinted");
  for (const { move } of board.choices.filter(({ move }) => move !== board.suggestion)) {
    app.dispatch(actions.play(move, board));
    const screen = await app.until(({ status }) => ["wrong", "slower"].includes(status.kind));
    if (screen.status.kind === "wrong") return screen;
    app.dispatch(actions.retryPuzzle());
    await app.until(({ status }) => status.kind === "trying");
  }
  throw new Error("No move is wrong");
}
