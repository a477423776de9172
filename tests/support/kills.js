// What both shells' kill tests share. STTT_KILLS sets how often, and STTT_SEED the moments.

import { createHash } from "node:crypto";
import { GAMES } from "./saves.js";

export const KILLS = Number(process.env.STTT_KILLS ?? 8);
export const SEED = process.env.STTT_SEED ?? "1";

export const HISTORY_PAGE = 24;

let draws = 0;
/** From 0 up to 1. */
export const random = () =>
  createHash("sha256").update(`${SEED} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
export const randomBelow = (limit) => Math.floor(random() * limit);

export const randomGame = () => GAMES[randomBelow(GAMES.length)].moves;

/** The index of the move to be killed in. Every other is the last, which both adds a fact and removes a file. */
export function moveInFlight(kill, game, played) {
  const last = game.length - 1;
  return kill % 2 ? last : Math.min(last, played + 1 + randomBelow(last - played + 1));
}
