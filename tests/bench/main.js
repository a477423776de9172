// Runs the benchmarks named, or all of them. docs/speed.md gives the methods and the targets.

import { fail } from "../../scripts/lib/run.js";
import { launch } from "./launch.js";
import { memory, waiting } from "./resources.js";
import { size } from "./size.js";
import { taps } from "./taps.js";

const BENCHMARKS = { size, launch, taps, waiting, memory };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown)
  fail(`There is no "${unknown}". The benchmarks: ${Object.keys(BENCHMARKS).join(", ")}.`);

for (const name of names) {
  console.log(`\n${name}`);
  console.table(await BENCHMARKS[name]());
}
