// `npm run lint:platforms`: clippy on the whole app for other platforms, from Linux, with none of
// their SDKs. It type-checks their code and links nothing. Name platforms to check only those.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { prepareToBuild } from "./lib/install.js";
import { chosenFrom, run } from "./lib/run.js";
import { rustFor, TARGET_FOLDER } from "./lib/toolchain.js";

// A dependency compiles one Objective-C file, which needs no SDK but asks where it is.
const emptySdk = join(TARGET_FOLDER, "empty-sdk");
const APPLE = { TARGET_CC: "clang", TARGET_AR: "llvm-ar", SDKROOT: emptySdk };

const PLATFORMS = {
  android: { target: "aarch64-linux-android" },
  // Android with 32-bit pointers. Only rustup has this target.
  armv7: { target: "armv7-linux-androideabi" },
  ios: { target: "aarch64-apple-ios", env: APPLE },
  macos: { target: "aarch64-apple-darwin", env: APPLE },
  windows: { target: "x86_64-pc-windows-msvc" },
};

const names = chosenFrom(PLATFORMS);

prepareToBuild(["build-essential", "clang", "llvm"]);
mkdirSync(emptySdk, { recursive: true });

for (const { target, env } of names.map((name) => PLATFORMS[name])) {
  const app = ["--locked", "--package", "super-tic-tac-toe", "--target", target];
  run("cargo", ["clippy", ...app, "--", "--deny", "warnings"], { ...rustFor(target), ...env });
}
