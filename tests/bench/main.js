// Runs the benchmarks named, or all of them. docs/speed.md gives the methods and the targets.

import { chosenFrom } from "../../scripts/lib/run.js";
import { launch } from "./launch.js";
import { memory, waiting } from "./resources.js";
import { size } from "./size.js";
import { taps } from "./taps.js";

const BENCHMARKS = { size, launch, taps, waiting, memory };

const names = chosenFrom(BENCHMARKS);

for (const name of names) {
  console.log(`\n${name}`);
  console.table(await BENCHMARKS[name]());
}
