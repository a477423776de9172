// Runs the benchmarks named, or all of them. docs/speed.md gives the methods and the targets.

import { chosenFrom } from "../../scripts/lib/run.js";
import { launch } from "./launch.js";
import { restoring, saving } from "./records.js";
import { memory, processorTicks, waiting } from "./resources.js";
import { size } from "./size.js";
import { rounded } from "./support.js";
import { taps } from "./taps.js";
import { webBoard } from "./web/board.js";
import { webCancel } from "./web/cancel.js";
import { webEngine } from "./web/engine.js";
import { webMemory } from "./web/memory.js";
import { webRecords, webRestoring } from "./web/records.js";
import { webReview } from "./web/review.js";
import { webLaunch, webScreens } from "./web/screens.js";
import { webSize } from "./web/size.js";
import { webStrength } from "./web/strength.js";
import { webTaps } from "./web/taps.js";

const BENCHMARKS = {
  ...{ size, launch, taps, waiting, memory, saving, restoring },
  "web-size": webSize,
  "web-engine": webEngine,
  "web-strength": webStrength,
  "web-board": webBoard,
  "web-taps": webTaps,
  "web-screens": webScreens,
  "web-launch": webLaunch,
  "web-records": webRecords,
  "web-restoring": webRestoring,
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
