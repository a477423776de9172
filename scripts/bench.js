// `npm run bench`: builds the app and the web app, and measures them. Linux only.
// `--baseline COMMIT` builds that commit too, to compare with.

import { copyFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { APP_PACKAGES, prepareToBuild, WINDOW_TEST_PACKAGES } from "./lib/install.js";
import { fail, output, run } from "./lib/run.js";
import { TARGET_FOLDER } from "./lib/toolchain.js";
import { buildWeb } from "./lib/web.js";

const { values, positionals } = parseArgs({
  options: { baseline: { type: "string" } },
  allowPositionals: true,
});

const app = join(TARGET_FOLDER, "release", "super-tic-tac-toe");
const blank = `${app}-blank`;
const debs = join(TARGET_FOLDER, "release", "bundle", "deb");
const build = (options, env) =>
  run("npx", ["tauri", "build", ...options, "--", "--package", "super-tic-tac-toe"], env);

/** In a target folder of its own, since cargo would take its crates for this checkout's. */
function buildBaseline(name) {
  const commit = output("git", ["rev-parse", "--verify", `${name}^{commit}`]);
  if (!commit) fail(`"${name}" is not a commit.`);
  const [here, clone] = [process.cwd(), join(TARGET_FOLDER, `baseline-${commit}`)];
  const binary = join(clone, "target", "release", "super-tic-tac-toe");
  if (existsSync(binary)) return binary;
  if (!existsSync(clone)) run("git", ["clone", "--quiet", "--no-checkout", here, clone]);
  process.chdir(clone);
  run("git", ["checkout", "--quiet", commit]);
  run("npm", ["ci"]);
  build(["--no-bundle"], { CARGO_TARGET_DIR: join(clone, "target") });
  process.chdir(here);
  return binary;
}

if (process.platform !== "linux") fail("The benchmark needs Linux.");
prepareToBuild([...APP_PACKAGES, ...WINDOW_TEST_PACKAGES, "chromium"]);

const baseline = values.baseline && buildBaseline(values.baseline);
build(["--no-bundle", "--config", '{"build":{"frontendDist":"tests/bench/blank"}}']);
copyFileSync(app, blank);
rmSync(debs, { recursive: true, force: true });
build(["--bundles", "deb"]);
const deb = readdirSync(debs).find((file) => file.endsWith(".deb"));
run("cargo", ["build", "--release", "--locked", "--package", "sttt-cli"]);
run("cargo", ["build", "--release", "--locked", "--package", "sttt-game", "--example", "bridge"]);
buildWeb();
run("node", ["tests/bench/main.js", ...positionals], {
  STTT_APP: app,
  STTT_BLANK: blank,
  STTT_BASELINE: baseline,
  STTT_DEB: join(debs, deb),
  STTT_BRIDGE: join(TARGET_FOLDER, "release", "examples", "bridge"),
  STTT_CLI: join(TARGET_FOLDER, "release", "sttt"),
});
