// Saved files and known games, for starting a test in the middle of things.
// The files are of version 1, which is short and never changes. The app upgrades them as it opens.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function readTable(path) {
  const text = readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const [names, ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}

export const GAMES = readTable("tests/data/games.tsv")
  .map((game) => ({ ...game, moves: game.moves.split(" ") }))
  .sort((a, b) => a.moves.length - b.moves.length);

/** The moves of the shortest reference game with this result, or this edge case. */
export function game(kind) {
  return GAMES.find(({ result, cases }) => result === kind || cases.split(" ").includes(kind))
    .moves;
}

export const PUZZLES = readTable("src-tauri/crates/coach/data/puzzles.tsv");

const match = (setup, moves) => ({ id: "1", setup, moves: moves.join(" "), help: NO_HELP });
const NO_HELP = { hint: false, undo: false };

export const cpuMatch = (moves, level = "beginner", side = "x") =>
  match({ kind: "cpu", level, side }, moves);

export const twoPlayerMatch = (moves, names = ["", ""]) =>
  match({ kind: "twoPlayer", names, side: "x" }, moves);

export const tally = (counts) => ({
  ...{ wins: 0, draws: 0, losses: 0, assistedWins: 0 },
  ...{ winningStreak: 0, losingStreak: 0, bestStreak: 0 },
  ...counts,
});

/** Statistics with nothing but these results, all against one level. */
export const statistics = (level, counts, recent = []) => ({
  overall: tally(counts),
  levels: level ? { [level]: tally(counts) } : {},
  twoPlayer: { wins: { x: 0, o: 0 }, draws: 0 },
  recent,
  points: 0,
});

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
  statistics: statistics(),
  pairs: [],
  progress: { lessons: [], puzzles: [], dailySolved: null, mistakes: [] },
};

/** Writes a save with these parts and these settings, and all else as a new player has it. */
export function writeSave(folder, { settings, ...parts }) {
  const save = { ...BLANK, ...parts, settings: { ...BLANK.settings, ...settings } };
  writeFileSync(join(folder, "save.json"), JSON.stringify(save));
}

/** The text of each file that the first release wrote, by its name. */
export function releasedFiles() {
  const folder = new URL("../data/saves-5fa9abd/", import.meta.url);
  const entry = (name) => [name, readFileSync(new URL(name, folder), "utf8")];
  return Object.fromEntries(readdirSync(folder).map(entry));
}

/** The text of a history of `count` wins over Beginner, a day apart from 1 January 2026. */
export function historyOf(count) {
  const matches = Array.from({ length: count }, (_, index) => ({
    ...cpuMatch(game("x")),
    id: (index + 2).toString(16),
    endedAt: Date.UTC(2026, 0, 1 + index, 12) / 1000,
  }));
  return JSON.stringify({ version: 1, matches });
}

export function writeHistory(folder, count) {
  writeFileSync(join(folder, "history.json"), historyOf(count));
}
