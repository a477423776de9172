// `npm run test:arm`: the engine's tests on an emulated ARM processor, so that its NEON code runs.

import { installSystemPackages, requireRust } from "./lib/install.js";
import { run } from "./lib/run.js";
import { rustFor } from "./lib/toolchain.js";

const TARGET = "aarch64-unknown-linux-gnu";

requireRust();
installSystemPackages([
  "build-essential",
  "gcc-aarch64-linux-gnu",
  "libc6-dev-arm64-cross",
  "qemu-user",
]);
run("cargo", ["test", "--locked", "--package", "sttt-engine", "--target", TARGET], {
  ...rustFor(TARGET),
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: "aarch64-linux-gnu-gcc",
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER: "qemu-aarch64 -L /usr/aarch64-linux-gnu",
});
