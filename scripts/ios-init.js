// `node scripts/ios-init.js`: generates the Xcode project in gen/apple.

import { mkdirSync } from "node:fs";
import { installNodePackages, requireRust } from "./lib/install.js";
import { run } from "./lib/run.js";

requireRust();
installNodePackages();
// With Xcode 27, Tauri's Swift does not link without llvm-objcopy.
run("rustup", ["component", "add", "llvm-tools"]);

// Tauri's template lists a `src` beside Cargo.toml, and XcodeGen fails without one. It stays empty.
mkdirSync("src", { recursive: true });
run("npm", ["run", "tauri", "--", "ios", "init", "--ci", "--skip-targets-install"]);
