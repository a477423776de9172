// The same searches in Chromium and natively, in turns.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { benchInPage } from "../../support/web-engine.js";
import { percentile, rounded } from "../support.js";
import { withTab } from "./support.js";

const ROUNDS = 15;
const DEPTH = 22;
/** Until then the browser is still starting, on the cores that the search needs. */
const SETTLE_MS = 2000;

function benchNatively() {
  const printed = execFileSync(process.env.STTT_CLI, ["bench", DEPTH], { encoding: "utf8" });
  const [tablesMs, nodes, nodesPerSecond] = printed.match(/\d+/g).map(Number);
  return { nodes, tablesMs, searchMs: (1000 * nodes) / nodesPerSecond };
}

export async function webEngine() {
  const runs = { native: [], Chromium: [] };
  for (let round = 0; round < ROUNDS; round++) {
    // A new browser each time, so that compiling is part of the cost.
    await withTab(async (page, site) => {
      await sleep(SETTLE_MS);
      runs.native.push(benchNatively());
      runs.Chromium.push(await benchInPage(page, site, DEPTH));
    });
  }
  const median = (name, figure) => percentile(runs[name].map(figure), 50);
  const speed = (name) => median(name, ({ nodes, searchMs }) => nodes / searchMs / 1000);
  const row = (name) => ({
    nodes: median(name, ({ nodes }) => nodes),
    "million a second": rounded(speed(name), 2),
    "× native": rounded(speed(name) / speed("native"), 2),
    "tables ms": rounded(median(name, ({ tablesMs }) => tablesMs)),
  });
  return { native: row("native"), Chromium: row("Chromium") };
}
