// Saved files for the benchmarks. They are of version 1, which every commit reads, so that any two
// builds can start from the same files. The first launch upgrades them.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { game } from "../support/saves.js";

const NO_RESULTS = {
  ...{ wins: 0, draws: 0, losses: 0, assistedWins: 0 },
  ...{ winningStreak: 0, losingStreak: 0, bestStreak: 0 },
};

/** A new player's save, but silent. */
export const BLANK = {
  version: 1,
  settings: {
    level: "easy",
    side: "x",
    names: ["", ""],
    seating: "sideBySide",
    assists: true,
    confirmMoves: false,
    haptics: true,
    sound: { on: false, volume: 70 },
    music: { on: false, volume: 50 },
    theme: "system",
    language: null,
  },
  unfinished: [],
  unfiled: [],
  statistics: {
    overall: NO_RESULTS,
    levels: {},
    twoPlayer: { wins: { x: 0, o: 0 }, draws: 0 },
    recent: [],
    points: 0,
  },
  pairs: [],
  progress: { lessons: [], puzzles: [], dailySolved: null, mistakes: [] },
};

/** Writes a save with these parts and these settings, and all else as a new player has it. */
export function writeSave(folder, { settings, ...parts }) {
  const save = { ...BLANK, ...parts, settings: { ...BLANK.settings, ...settings } };
  writeFileSync(join(folder, "save.json"), JSON.stringify(save));
}

/** The text of a history of `count` wins over Beginner, a day apart from 1 January 2026. */
export function historyOf(count) {
  const matches = Array.from({ length: count }, (_, index) => ({
    setup: { kind: "cpu", level: "beginner", side: "x" },
    moves: game("x").join(" "),
    help: { hint: false, undo: false },
    id: (index + 2).toString(16),
    endedAt: Date.UTC(2026, 0, 1 + index, 12) / 1000,
  }));
  return JSON.stringify({ version: 1, matches });
}
