// Someone who is past the rules, and ways through puzzles that hold whichever ones are shipped.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PUZZLES, statistics } from "../../support/saves.js";

/** Opens the app for someone who has played, once `amend` has changed their part of the save. */
export async function openAsLearner(player, amend = () => {}, save = {}) {
  const { app } = player;
  await player.open({ statistics: statistics("easy", { losses: 1 }), ...save });
  // Only today's format has room for it.
  await player.change({ takeTurns: true }, { takeTurns: false });
  await app.kill();
  const path = join(app.folder, "save.json");
  const saved = JSON.parse(readFileSync(path, "utf8"));
  amend(saved.people[0]);
  writeFileSync(path, JSON.stringify(saved));
  await app.launch();
}

/** Seven of their last ten mistakes left a line open. */
export function withAHabit(person) {
  const faults = Array.from({ length: 10 }, (_, at) => ({
    kind: at < 7 ? "missedBlock" : "missedBoard",
    board: 5,
  }));
  person.digests = [{ id: "9", accuracy: { x: 60, o: 80 }, moments: [], faults }];
}

/** They missed two puzzles, long ago. */
export function withTwoDue({ progress }) {
  progress.missed = PUZZLES.slice(0, 2).map(({ id }) => [Number(id), { since: 20_000, streak: 0 }]);
}

/** Solves the puzzle that is open by its hints, and returns the screen. */
export async function solveByHints({ app }) {
  for (;;) {
    const screen = await app.until(({ status }) => ["trying", "solved"].includes(status?.kind));
    if (screen.status.kind === "solved") return screen;
    app.dispatch({ kind: "hint" });
    const { board } = await app.until(({ status }) => status.kind === "hinted");
    app.dispatch({ kind: "play", move: board.suggestion, turn: board.turn });
    await app.until(({ status }) => status.kind !== "hinted");
  }
}

/** Tries moves until one is refuted, and returns the screen. */
export async function goWrong({ app }) {
  app.dispatch({ kind: "hint" });
  const { board } = await app.until(({ status }) => status?.kind === "hinted");
  for (const { move } of board.choices.filter(({ move }) => move !== board.suggestion)) {
    app.dispatch({ kind: "play", move, turn: board.turn });
    const screen = await app.until(({ status }) => ["wrong", "slower"].includes(status.kind));
    if (screen.status.kind === "wrong") return screen;
    app.dispatch({ kind: "undo" });
    await app.until(({ status }) => status.kind === "trying");
  }
  throw new Error("No move is wrong");
}
