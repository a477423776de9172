// What saving, History and a restore cost the native core, for a new household and for veterans.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { actions } from "../support/actions.js";
import { game } from "../support/saves.js";
import { startCore } from "./core.js";
import { percentile, rounded } from "./support.js";
import { emptyFolder, MANY_MATCHES, moveVeteransIn, veteransBackup } from "./veterans.js";

/** Enough that the recent facts are moved to a chunk several times. */
const MATCHES = 64;
const RESTORES = 3;

const median = (times) => percentile(times, 50);
const mean = (times) => times.reduce((sum, ms) => sum + ms) / times.length;

async function timed(times, work) {
  const started = performance.now();
  const result = await work();
  times.push(performance.now() - started);
  return result;
}

function openMatchBytes(folder) {
  const names = readdirSync(folder).filter((name) => /-match-\w+\.json$/.test(name));
  return Math.max(0, ...names.map((name) => statSync(join(folder, name)).size));
}

/** From each action until its frame, which follows the save. The review in between is not timed. */
async function playMatch({ core, folder, times }, moves) {
  let { view } = await core.act(actions.startTwoPlayer());
  for (const move of moves) {
    const kind = move === moves.at(-1) ? times.ending : times.move;
    ({ view } = await timed(kind, () => core.act(actions.play(move, view.screen.board))));
    times.bytes.push(openMatchBytes(folder));
  }
  // The next frame follows its review.
  await core.next();
}

export async function saving() {
  const households = [];
  for (const isVeteran of [false, true]) {
    const folder = emptyFolder();
    if (isVeteran) await moveVeteransIn(folder);
    const core = startCore(folder);
    await core.subscribe();
    households.push({ core, folder, times: { move: [], ending: [], bytes: [] } });
  }
  // In turns, so that a slow spell of the machine falls on both alike.
  for (let match = 0; match < MATCHES; match++) {
    // The same game twice running would not be reviewed again.
    const moves = game(match % 2 === 0 ? "x" : "o");
    for (const household of households) await playMatch(household, moves);
  }
  for (const { core } of households) await core.stop();

  const row = (kind, measure) => {
    const [fresh, old] = households.map(({ times }) => measure(times[kind]));
    return { new: rounded(fresh, 2), veterans: rounded(old, 2), "×": rounded(old / fresh, 2) };
  };
  return {
    "a move, median ms": row("move", median),
    "a move, mean ms": row("move", mean),
    "a finished match, median ms": row("ending", median),
    "a finished match, mean ms": row("ending", mean),
    "the most that a move writes, bytes": row("bytes", (sizes) => Math.max(...sizes)),
  };
}

/** From handing the file over until it is all on the disk, with no wait at the dialog. */
export async function restoring() {
  const sizes = [MANY_MATCHES / 10, MANY_MATCHES];
  const runs = sizes.map(() => ({ times: [], added: [] }));
  for (let round = 0; round < RESTORES; round++) {
    for (const [index, run] of runs.entries()) {
      const [path, core] = [await veteransBackup(sizes[index]), startCore(emptyFolder())];
      await core.subscribe();
      const before = core.peakBytes();
      run.shown = await timed(run.times, () => core.restore(path));
      run.added.push(core.peakBytes() - before);
      run.bytes = statSync(path).size;
      await core.stop();
    }
  }
  const row = ({ times, added, bytes, shown }) => ({
    "file MB": rounded(bytes / 1e6, 1),
    "median ms": rounded(median(times)),
    "×": rounded(median(times) / median(runs[0].times), 1),
    "added memory, in files": rounded(Math.max(...added) / bytes, 1),
    "frames of progress": shown,
  });
  return Object.fromEntries(runs.map((run, index) => [`${sizes[index]} matches`, row(run)]));
}
