// Builds what the browser tests run: the web app, the Tauri app's page, and the bridge.
// Then it starts the relay.

import { execFileSync } from "node:child_process";
import { run } from "../../../scripts/lib/run.js";
import { buildWeb } from "../../../scripts/lib/web.js";
import { startRelay } from "../../support/relay.js";

export default async function setUp() {
  // For a run of tests against what was built before.
  if (!process.env.STTT_NO_BUILD) build();
  return (await startRelay()).stop;
}

function build() {
  buildWeb();
  run("npm", ["run", "build:ui"]);
  process.env.STTT_BRIDGE ??= buildBridge();
}

function buildBridge() {
  const options = "build -p sttt-game --example bridge --message-format json-render-diagnostics";
  const stdio = ["ignore", "pipe", "inherit"];
  const lines = String(execFileSync("cargo", options.split(" "), { stdio }))
    .trim()
    .split("\n");
  return lines.map(JSON.parse).findLast((message) => message.executable).executable;
}
