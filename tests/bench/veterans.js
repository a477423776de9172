// A household of eight who have played for years, as a backup.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { actions } from "../support/actions.js";
import { GAMES } from "../support/saves.js";
import { startCore } from "./core.js";

export const MANY_MATCHES = 100_000;
const COLOURS = ["green", "purple", "teal", "amber", "pink", "blue", "brown", "slate"];
/** As many mistakes as come back, and half of the puzzles. */
const [MISTAKES, PUZZLES] = [100, 600];

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const idOf = (number) => (number + 1).toString(16).padStart(16, "0");

const scratch = mkdtempSync(join(tmpdir(), "sttt-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
export const emptyFolder = () => mkdtempSync(join(scratch, "saves-"));

/** Of format 2, whose matches need no hashed ids. Each person has every eighth. */
function oldBackup(matches) {
  const backup = JSON.parse(readFileSync("tests/data/backup-1590a42.json", "utf8"));
  const [model] = backup.save.people;
  const { mistakes, puzzles } = model.progress;
  const progress = {
    ...model.progress,
    mistakes: times(MISTAKES, (index) => mistakes[index % mistakes.length]),
    puzzles: times(PUZZLES, (index) => puzzles[0] + index),
  };
  const people = COLOURS.map((colour, index) => ({
    ...{ ...model, id: idOf(index), name: colour, colour },
    ...{ progress, links: [], analysis: null },
  }));
  const finished = times(matches, (index) => {
    const person = people[index % people.length].id;
    const moves = GAMES[(7 * index) % GAMES.length].moves.join(" ");
    const match = { id: idOf(index), seats: [{ person }, { matched: 900 }], side: "x", moves };
    return { match, owners: [person], endedAt: 1_700_000_000 + 600 * index };
  });
  const lineup = { seats: [{ guest: "" }, { guest: "" }], help: [true, true], clocks: null };
  const sound = { sound: { on: true, volume: 70 }, music: { on: false, volume: 50 } };
  const device = { ...backup.save.device, ...sound, seating: "sideBySide", language: null };
  const rest = { unfinished: [], pairs: [], unreviewed: [], current: idOf(0) };
  return { ...backup, save: { ...backup.save, ...rest, device, lineup, people, finished } };
}

/** As if each match had been played today: it counts by itself, and is followed by its review. */
function asPlayed({ save }) {
  const openings = save.facts.flatMap(({ what }) => what.opening ?? []);
  for (const opening of openings) opening.covers = [];
  const [summary] = openings[0].summaries;
  save.facts = save.facts.flatMap((fact) => {
    const [person] = fact.what.ended?.owners ?? [];
    const played = { ...fact, order: 2 * fact.order };
    const reviewed = { person, summary: { ...summary, of: fact.id }, mistakes: [], day: 0 };
    const review = { id: idOf(fact.order), order: played.order + 1, what: { reviewed } };
    return person ? [played, review] : [played];
  });
}

const backups = new Map();

/** The path of their backup, in today's format. */
export async function veteransBackup(matches) {
  if (backups.has(matches)) return backups.get(matches);
  const path = join(scratch, `backup-${matches}.json`);
  writeFileSync(path, JSON.stringify(oldBackup(matches)));
  const core = startCore(emptyFolder());
  await core.subscribe();
  await core.restore(path);
  const backup = JSON.parse((await core.act(actions.backUp())).cues[0].text);
  await core.stop();
  asPlayed(backup);
  writeFileSync(path, JSON.stringify(backup));
  backups.set(matches, path);
  return path;
}

/** Restores them into `folder`, where nobody has played. */
export async function moveVeteransIn(folder, matches = MANY_MATCHES) {
  const core = startCore(folder);
  await core.subscribe();
  await core.restore(await veteransBackup(matches));
  await core.stop();
}
