// What storing a finished match costs, with a short history and with a full one.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { actions } from "../support/actions.js";
import { game } from "../support/saves.js";
import { startCore } from "./core.js";
import { writeHistory, writeSave } from "./saves.js";
import { FULL_HISTORY, percentile, rounded } from "./support.js";

/** As many as fill a volume, so that closing one is among them. */
const MATCHES = 25;
const ROUNDS = 4;

/** From the last move until the frame that follows the history's write. */
async function timeMatch(core) {
  let [view, started] = [await core.act(actions.startTwoPlayer())];
  for (const move of game("x")) {
    started = performance.now();
    view = await core.act(actions.play(move, view.screen.board));
  }
  await core.next();
  return performance.now() - started;
}

async function timeMatches(stored) {
  const folder = mkdtempSync(join(tmpdir(), "sttt-bench-"));
  writeSave(folder, {});
  writeHistory(folder, stored);
  // This launch upgrades the files.
  await startCore(folder).stop();

  const [core, times] = [startCore(folder), []];
  await core.subscribe();
  while (times.length < MATCHES) times.push(await timeMatch(core));
  await core.stop();
  rmSync(folder, { recursive: true });
  return times;
}

export async function history() {
  const [short, full] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    short.push(await timeMatches(10));
    full.push(await timeMatches(FULL_HISTORY));
  }
  const row = (measure) => ({
    "10 matches, ms": rounded(measure(short), 1),
    "10,000, ms": rounded(measure(full), 1),
    "×": rounded(measure(full) / measure(short), 2),
  });
  const firsts = (rounds) => rounds.map(([first]) => first);
  return {
    mean: row((rounds) => rounds.flat().reduce((sum, ms) => sum + ms) / (ROUNDS * MATCHES)),
    median: row((rounds) => percentile(rounds.flat(), 50)),
    "the first after a launch, median": row((rounds) => percentile(firsts(rounds), 50)),
  };
}
