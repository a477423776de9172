// The same searches in Chromium and natively, in turns.

import { execFileSync } from "node:child_process";
import { benchInPage } from "../../support/web-engine.js";
import { percentile, rounded } from "../support.js";
import { withTab } from "./support.js";

const ROUNDS = 7;
const DEPTH = 22;

function benchNatively() {
  const printed = execFileSync(process.env.STTT_CLI, ["bench", DEPTH], { encoding: "utf8" });
  const [tablesMs, nodes, nodesPerSecond] = printed.match(/\d+/g).map(Number);
  return { nodes, tablesMs, searchMs: (1000 * nodes) / nodesPerSecond };
}

export async function webEngine() {
  const runs = { native: [], Chromium: [] };
  for (let round = 0; round < ROUNDS; round++) {
    runs.native.push(benchNatively());
    // A new browser each time, so that compiling is part of the cost.
    runs.Chromium.push(await withTab((page, site) => benchInPage(page, site, DEPTH)));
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
