// Building the web app.

import { join } from "node:path";
import { installNodePackages, installSystemPackages, requireRust } from "./install.js";
import { run } from "./run.js";
import { rustFor, TARGET_FOLDER } from "./toolchain.js";

const TARGET = "wasm32-unknown-unknown";

/** Runs a cargo command on the `web` crate, and returns the target folder that it used. */
export function cargoForWeb(command, ...options) {
  const env = rustFor(TARGET);
  const crate = ["--locked", "--package", "sttt-web", "--target", TARGET];
  run("cargo", [command, ...crate, ...options], {
    ...env,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128",
  });
  return env.CARGO_TARGET_DIR ?? TARGET_FOLDER;
}

/** Leaves the core as WebAssembly in ui/core, with the JavaScript that calls it and its types. */
export function buildCore() {
  requireRust();
  installSystemPackages(["build-essential"]);
  const module = join(cargoForWeb("build", "--profile", "web"), TARGET, "web", "sttt_web.wasm");
  run("cargo", ["run", "--locked", "--package", "sttt-bindgen", "--", module, "ui/core"]);
}

/** Leaves static files in dist/web. */
export function buildWeb() {
  installNodePackages();
  buildCore();
  run("npx", ["vite", "build", "ui", "--mode", "web"]);
}
