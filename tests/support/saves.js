// Known games, and saved files for starting a test in the middle of things.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";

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

export const cpuMatch = (moves, level = "beginner", side = "x") => ({
  mode: "cpu",
  moves,
  level,
  side,
});

export const twoPlayerMatch = (moves, names = ["", ""]) => ({ mode: "twoPlayer", moves, names });

/** The first `given` moves are those of the game that was played on from. */
export const practice = (moves, given, level = "beginner") => ({
  mode: "practice",
  moves,
  given,
  level,
});

export const times = (count, match) => Array(count).fill(match);

export const wins = (count, level) => times(count, cpuMatch(game("x"), level));

export const resignations = (count, level) =>
  times(count, { ...cpuMatch(["5-5"], level), end: "resign" });

/** Matches between two guests, who take turns to win, the first one first, and then draw. */
export function rivalry(names, decided, drawn) {
  const endedBy = (end) => ({ ...twoPlayerMatch(["5-5"], names), end });
  return [...times(decided, endedBy("resign")), ...times(drawn, endedBy("agreeDraw"))];
}

/** Silent, and with an opponent that does not depend on the rating. */
const SETTINGS = {
  level: "easy",
  side: "x",
  names: ["", ""],
  sound: { on: false, volume: 70 },
  music: { on: false, volume: 50 },
};
const TWO_DAYS_MS = 2 * 86_400_000;

let maker;

/**
 * Has the real core play all this, and gives the text of each file that it wrote, by its name.
 * It needs `ui/core`, which building the web app leaves.
 *
 * `at` is the time of the last visit. The `finished` matches, oldest first, are a day apart up to
 * then, and each is reviewed. The `unfinished` ones are latest first.
 */
export async function makeSave({
  at = Date.now() - TWO_DAYS_MS,
  settings = {},
  finished = [],
  unfinished = [],
  missedPuzzles = 0,
} = {}) {
  maker ??= new Worker(new URL("./save-maker.js", import.meta.url), { execArgv: [] });
  maker.postMessage({
    at,
    settings: { ...SETTINGS, ...settings },
    finished,
    unfinished,
    missedPuzzles,
  });
  const [{ files, error }] = await once(maker, "message");
  maker.unref();
  if (error) throw error;
  return files;
}

export function writeFolder(folder, files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
