// Runs the benchmarks named, or all of them. docs/speed.md gives the methods and the targets.

import { chosenFrom } from "../../scripts/lib/run.js";
import { launch } from "./launch.js";
import { memory, processorTicks, waiting } from "./resources.js";
import { size } from "./size.js";
import { rounded } from "./support.js";
import { taps } from "./taps.js";
import { webEngine } from "./web/engine.js";
import { webSize } from "./web/size.js";
import { webTaps } from "./web/taps.js";
import { webCancel, webMemory, webReview } from "./web/thinking.js";

const BENCHMARKS = {
  ...{ size, launch, taps, waiting, memory },
  "web-size": webSize,
  "web-engine": webEngine,
  "web-taps": webTaps,
  "web-review": webReview,
  "web-cancel": webCancel,
  "web-memory": webMemory,
};

const names = chosenFrom(BENCHMARKS);

for (const name of names) {
  console.log(`\n${name}`);
  const before = processorTicks();
  console.table(await BENCHMARKS[name]());
  const [given, withheld] = processorTicks().map((ticks, index) => ticks - before[index]);
  const share = rounded((100 * withheld) / (given + withheld));
  if (share > 0) console.log(`The host withheld ${share}% of the processor time asked of it.`);
}
