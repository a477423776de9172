// Tools that neither apt nor npm has: Rust for other targets, and actionlint.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { installRustLinters } from "./install.js";
import { fail, onPath, output, run, succeeds } from "./run.js";

export const TARGET_FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target");

/** conda-forge's Rust, which is also the oldest that the project supports. */
const CONDA_RUST = "1.93.1";

/** Installs conda-forge packages under the target folder, and gives a PATH that finds them. */
export function condaPath(name, packages) {
  const prefix = join(TARGET_FOLDER, "tools", name);
  if (!existsSync(join(prefix, "bin"))) {
    if (!onPath("micromamba")) fail(`Install ${name}, or micromamba so that it can be fetched.`);
    const options = ["--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
    run("micromamba", ["create", ...options, ...packages]);
  }
  return join(prefix, "bin") + delimiter + process.env.PATH;
}

/** The environment in which cargo can build for `target`: by rustup, or else from conda-forge. */
export function rustFor(target) {
  const library = output("rustc", ["--print", "target-libdir", "--target", target]);
  if (existsSync(library ?? "") || succeeds("rustup", ["target", "add", target])) {
    installRustLinters();
    return {};
  }
  return {
    PATH: condaPath(`rust-${target}`, [`rust=${CONDA_RUST}`, `rust-std-${target}=${CONDA_RUST}`]),
    CARGO_TARGET_DIR: join(TARGET_FOLDER, "conda"),
  };
}
