// What both shells' kill tests share. STTT_KILLS sets how often, and STTT_SEED the moments.

import { createHash } from "node:crypto";
import { GAMES } from "./saves.js";

export const KILLS = Number(process.env.STTT_KILLS ?? 6);
export const SEED = process.env.STTT_SEED ?? "1";

let draws = 0;
/** From 0 up to 1. */
export const random = () =>
  createHash("sha256").update(`${SEED} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
export const randomBelow = (limit) => Math.floor(random() * limit);

export const randomGame = () => GAMES[randomBelow(GAMES.length)].moves;

/** The index of the move to be killed in. Every other is the last, whose result goes to two files. */
export function moveInFlight(kill, game, played) {
  const last = game.length - 1;
  return kill % 2 ? last : Math.min(last, played + 1 + randomBelow(last - played + 1));
}

/** How many matches the history holds, from the text of `history.json`. */
export function filedMatches(text) {
  const { closed, matches } = JSON.parse(text);
  return closed.reduce((sum, size) => sum + size, matches.length);
}
