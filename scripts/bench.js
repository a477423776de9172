// `npm run bench`: builds the app for release and the web app, and measures both. Linux only.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import {
  APP_PACKAGES,
  installNodePackages,
  installSystemPackages,
  requireRust,
  WINDOW_TEST_PACKAGES,
} from "./lib/install.js";
import { fail, run } from "./lib/run.js";
import { TARGET_FOLDER } from "./lib/toolchain.js";
import { buildWeb } from "./lib/web.js";

const app = join(TARGET_FOLDER, "release", "super-tic-tac-toe");
const blank = `${app}-blank`;
const build = (...options) =>
  run("npx", ["tauri", "build", "--no-bundle", ...options, "--", "--package", "super-tic-tac-toe"]);

if (process.platform !== "linux") fail("The benchmark needs Linux.");
requireRust();
installSystemPackages([...APP_PACKAGES, ...WINDOW_TEST_PACKAGES, "chromium"]);
installNodePackages();

build("--config", JSON.stringify({ build: { frontendDist: "tests/bench/blank" } }));
copyFileSync(app, blank);
build();
run("cargo", ["build", "--release", "--locked", "--package", "sttt-cli"]);
run("cargo", ["build", "--release", "--locked", "--package", "sttt-game", "--example", "bridge"]);
buildWeb();
run("node", ["tests/bench/main.js", ...process.argv.slice(2)], {
  STTT_APP: app,
  STTT_BLANK: blank,
  STTT_BRIDGE: join(TARGET_FOLDER, "release", "examples", "bridge"),
  STTT_CLI: join(TARGET_FOLDER, "release", "sttt"),
});
