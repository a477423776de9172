// Every move rewrites the save, and so takes longer as people fill it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The limits of docs/saves.md, and half of the puzzles. */
const [MISTAKES, RATINGS, PUZZLES] = [100, 120, 600];

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Gives everyone in the save in `folder` what a year of play would leave there. */
export function makeVeterans(folder) {
  const path = join(folder, "save.json");
  const save = read(path);
  const [{ digests, progress, standing }] = read("tests/data/saves-v2/save.json").people;
  const cycled = (list) => (index) => list[index % list.length];
  for (const person of save.people) {
    person.digests = digests;
    person.standing = { ...standing, trail: times(RATINGS, () => standing.trail.at(-1)) };
    person.progress.mistakes = times(MISTAKES, cycled(progress.mistakes));
    person.progress.puzzles = times(PUZZLES, (index) => progress.puzzles[0] + index);
  }
  writeFileSync(path, JSON.stringify(save));
}
