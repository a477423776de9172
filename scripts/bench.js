// `npm run bench`: builds the app, its latest release and the web app, and measures them. Linux only.

import { copyFileSync, existsSync, readdirSync, rmSync } from "node:fs";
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

/** The latest release, which this build is measured beside. */
const RELEASE = "5fa9abd";

const app = join(TARGET_FOLDER, "release", "super-tic-tac-toe");
const blank = `${app}-blank`;
const debs = join(TARGET_FOLDER, "release", "bundle", "deb");
const build = (options, env) =>
  run("npx", ["tauri", "build", ...options, "--", "--package", "super-tic-tac-toe"], env);

/** In a target folder of its own, since cargo would take its crates for this checkout's. */
function buildRelease() {
  const [here, clone] = [process.cwd(), join(TARGET_FOLDER, `released-${RELEASE}`)];
  const binary = join(clone, "target", "release", "super-tic-tac-toe");
  if (existsSync(binary)) return binary;
  if (!existsSync(clone)) run("git", ["clone", "--quiet", "--no-checkout", here, clone]);
  process.chdir(clone);
  run("git", ["checkout", "--quiet", RELEASE]);
  run("npm", ["ci"]);
  build(["--no-bundle"], { CARGO_TARGET_DIR: join(clone, "target") });
  process.chdir(here);
  return binary;
}

if (process.platform !== "linux") fail("The benchmark needs Linux.");
requireRust();
installSystemPackages([...APP_PACKAGES, ...WINDOW_TEST_PACKAGES, "chromium"]);
installNodePackages();

const released = buildRelease();
build(["--no-bundle", "--config", '{"build":{"frontendDist":"tests/bench/blank"}}']);
copyFileSync(app, blank);
rmSync(debs, { recursive: true, force: true });
build(["--bundles", "deb"]);
const deb = readdirSync(debs).find((file) => file.endsWith(".deb"));
run("cargo", ["build", "--release", "--locked", "--package", "sttt-cli"]);
run("cargo", ["build", "--release", "--locked", "--package", "sttt-game", "--example", "bridge"]);
buildWeb();
run("node", ["tests/bench/main.js", ...process.argv.slice(2)], {
  STTT_APP: app,
  STTT_BLANK: blank,
  STTT_RELEASED: released,
  STTT_DEB: join(debs, deb),
  STTT_BRIDGE: join(TARGET_FOLDER, "release", "examples", "bridge"),
  STTT_CLI: join(TARGET_FOLDER, "release", "sttt"),
});
