// `npm run test:proofs`: what Debian can prove of the other browsers, readers and systems.
// `npm run test:proofs -- orca qr` runs only those named.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  APP_PACKAGES,
  installSystemPackages,
  prepareToBuild,
  WINDOW_TEST_PACKAGES,
} from "./lib/install.js";
import { chosenFrom, fail, onPath, run } from "./lib/run.js";
import { condaPath, rustFor, TARGET_FOLDER } from "./lib/toolchain.js";
import { buildWeb } from "./lib/web.js";

const WINDOWS = "x86_64-pc-windows-gnu";

/** Each gives what it adds to a proof's environment. */
const SUBJECTS = {
  app() {
    installSystemPackages([...APP_PACKAGES, ...WINDOW_TEST_PACKAGES]);
    // With the features of `npm test`, so that Tauri is compiled once.
    if (!process.env.STTT_APP) run("cargo", ["test", "--locked", "--no-run", "--test", "commands"]);
  },
  firefox() {
    installSystemPackages(["firefox-esr", ...WINDOW_TEST_PACKAGES]);
    buildWeb();
    return !onPath("geckodriver") && { PATH: condaPath("geckodriver", ["geckodriver"]) };
  },
};

const prepared = {};

function proveOn(subjects, file) {
  for (const name of subjects) prepared[name] ??= { ...SUBJECTS[name]() };
  const env = Object.assign({}, ...subjects.map((name) => prepared[name]));
  run("node", ["--test", "--test-reporter=spec", `tests/proofs/${file}.test.js`], env);
}

/** Files are locked and renamed by other rules there. */
function testAsWindows() {
  const libraries = join(TARGET_FOLDER, "wine-libraries");
  mkdirSync(libraries, { recursive: true });
  const random = join(libraries, "bcryptprimitives.dll");
  run("x86_64-w64-mingw32-gcc", [
    "-shared",
    "-o",
    random,
    "tests/proofs/support/bcryptprimitives.c",
  ]);

  const crates = ["--package", "sttt-game", "--package", "sttt-cli"];
  run("cargo", ["test", "--locked", "--no-fail-fast", "--target", WINDOWS, ...crates], {
    ...rustFor(WINDOWS),
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER: "wine",
    WINEDEBUG: "-all",
    WINEPATH: libraries,
    WINEPREFIX: join(TARGET_FOLDER, "wine"),
  });
}

const PROOFS = {
  firefox: { packages: [], run: () => proveOn(["firefox"], "firefox") },
  orca: { packages: ["orca", "at-spi2-core"], run: () => proveOn(["app", "firefox"], "orca") },
  wayland: { packages: ["weston"], run: () => proveOn(["app"], "wayland") },
  qr: { packages: ["zbar-tools"], run: () => proveOn(["app"], "qr") },
  wine: { packages: ["build-essential", "gcc-mingw-w64-x86-64", "wine"], run: testAsWindows },
};

const names = chosenFrom(PROOFS);

if (process.platform !== "linux") fail("The proofs need Linux.");
prepareToBuild(names.flatMap((name) => PROOFS[name].packages));

for (const name of names) PROOFS[name].run();
console.log(`\nProved: ${names.join(", ")}.`);
