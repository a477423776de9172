// Running other programs, for the scripts.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The keys of `table` that the command line names, or else all of them, in the table's order. */
export function chosenFrom(table) {
  const [given, all] = [process.argv.slice(2), Object.keys(table)];
  const unknown = given.find((name) => !all.includes(name));
  if (unknown) fail(`"${unknown}" is not one of: ${all.join(", ")}.`);
  return given.length > 0 ? all.filter((name) => given.includes(name)) : all;
}

function spawn(program, args, options) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  if (process.platform === "win32" && ["npm", "npx"].includes(program)) {
    const line = [program, ...args.map((arg) => `"${arg}"`)].join(" ");
    return spawnSync(line, { ...options, shell: true });
  }
  return spawnSync(program, args, options);
}

/** Shows a command and runs it, with `env` added. If it fails, so does the script. */
export function run(program, args, env = {}) {
  const line = [program, ...args].join(" ");
  console.log(`\n$ ${line}`);
  const { status, error } = spawn(program, args, {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if (status !== 0) fail(`Failed: ${line}${error ? ` (${error.message})` : ""}`);
}

/** What a command prints, or `undefined` if it is missing or fails. */
export function output(program, args) {
  const { status, stdout } = spawn(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

export function succeeds(program, args) {
  return output(program, args) !== undefined;
}

/** Where `program` is, if it is on the PATH. */
export function onPath(program) {
  const file = process.platform === "win32" ? `${program}.exe` : program;
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, file))
    .find(existsSync);
}
