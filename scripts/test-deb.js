// `npm run test:deb`: builds the Linux packages, checks their size, installs the deb and runs the
// window tests against the installed app.

import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { APP_PACKAGES, aptGet, prepareToBuild } from "./lib/install.js";
import { fail, run } from "./lib/run.js";
import { TARGET_FOLDER } from "./lib/toolchain.js";

const MAX_BYTES = 7_000_000;
const bundles = join(TARGET_FOLDER, "release", "bundle");

function checkedPackage(kind) {
  const name = readdirSync(join(bundles, kind)).find((file) => file.endsWith(`.${kind}`));
  const path = join(bundles, kind, name);
  const { size } = statSync(path);
  console.log(`${name}: ${(size / 1e6).toFixed(2)} MB`);
  if (size > MAX_BYTES) fail(`${name} is over ${MAX_BYTES / 1e6} MB.`);
  return path;
}

prepareToBuild(APP_PACKAGES);

// Packages of an earlier version would be mistaken for these.
rmSync(bundles, { recursive: true, force: true });
run("npm", ["run", "package:linux"]);
checkedPackage("rpm");
const deb = checkedPackage("deb");

console.log("Installing the deb, which may ask for your password.");
aptGet(["install", "--yes", "--reinstall", deb]);
run("npm", ["test", "--", "window"], { STTT_APP: "/usr/bin/super-tic-tac-toe" });
