// `npm test`: installs what is missing, then runs every check and test.
// `npm test -- lint rust` runs only the steps named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  APP_PACKAGES,
  installRustLinters,
  prepareToBuild,
  WINDOW_TEST_PACKAGES,
} from "./lib/install.js";
import { chosenFrom, onPath, run } from "./lib/run.js";
import { TARGET_FOLDER } from "./lib/toolchain.js";
import { buildCore, buildWeb, cargoForWeb } from "./lib/web.js";

const linux = process.platform === "linux";

const STEPS = {
  lint: {
    packages: APP_PACKAGES,
    run() {
      installRustLinters();
      run("cargo", ["fmt", "--all", "--check"]);
      run("npx", ["biome", "ci", "--error-on-warnings"]);
      // The types of the web shell's core are generated.
      buildCore();
      run("npx", ["tsc", "--project", "ui"]);
      run("cargo", ["clippy", "--locked", "--all-targets", "--", "--deny", "warnings"]);
      cargoForWeb("clippy", "--", "--deny", "warnings");
    },
  },
  rust: {
    packages: APP_PACKAGES,
    run() {
      run("cargo", ["test", "--locked"]);
    },
  },
  browser: {
    packages: ["build-essential", "chromium", "chromium-headless-shell", "fonts-noto-cjk"],
    skip: !linux && !onPath("chromium") && "they need `chromium` on the PATH",
    run() {
      // The `rust` step builds the bridge too. Without it, the tests build their own.
      const bridge = join(TARGET_FOLDER, "debug", "examples", "bridge");
      run("npm", ["run", "test:browser"], names.includes("rust") ? { STTT_BRIDGE: bridge } : {});
    },
  },
  window: {
    packages: [...APP_PACKAGES, ...WINDOW_TEST_PACKAGES, "chromium", "chromium-headless-shell"],
    skip: !linux && "they need Linux",
    run() {
      // This builds the app with the features of the `rust` step, so Tauri is compiled once.
      if (!process.env.STTT_APP) run("cargo", ["test", "--locked", "--no-run"]);
      if (!names.includes("browser")) buildWeb();
      const files = readdirSync("tests/window").filter((file) => file.endsWith(".test.js"));
      const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
      run("node", [...options, ...files.map((file) => `tests/window/${file}`)]);
    },
  },
};

const names = chosenFrom(STEPS);

prepareToBuild(names.flatMap((name) => STEPS[name].packages));

const summary = names.map((name) => {
  const step = STEPS[name];
  if (step.skip) return `${name}: skipped, as ${step.skip}`;
  const started = Date.now();
  step.run();
  return `${name}: passed in ${Math.round((Date.now() - started) / 1000)} s`;
});
console.log(`\n${summary.join("\n")}`);
