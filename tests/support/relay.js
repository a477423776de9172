// The real relay, ntfy, on this machine alone: at the address that every build for testing calls.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { condaPath } from "../../scripts/lib/toolchain.js";
import { LOCAL_RELAY } from "../../ui/relay-address.js";

/** It keeps messages in memory, so a new one has none. `requests` lists each method and path. */
export async function startRelay() {
  const options = {
    config: devNull,
    "listen-http": new URL(LOCAL_RELAY).host,
    "web-root": "disable",
    // Every device of every test has the one address.
    "visitor-request-limit-exempt-hosts": "127.0.0.1",
    "visitor-subscription-limit": 1000,
    "log-level": "debug",
    "log-format": "json",
  };
  const server = spawn(
    "ntfy",
    ["serve", ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)],
    {
      env: { PATH: condaPath("ntfy", ["ntfy=2.21"]) },
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  const [log, exit] = [[], once(server, "close")];
  createInterface({ input: server.stderr }).on("line", (line) => log.push(line));
  const requests = () =>
    log
      .filter((line) => line.includes('"HTTP request started"'))
      .map((line) => JSON.parse(line))
      .map((it) => `${it.http_method} ${it.http_path}`);

  // Only its own log shows that it is this server that has answered.
  while (requests().length === 0) {
    await sleep(50);
    if (server.exitCode !== null) throw new Error(`ntfy did not start:\n${log.join("\n")}`);
    if (log.some((line) => line.includes("Listening on"))) {
      await fetch(`${LOCAL_RELAY}/v1/health`).catch(() => {});
    }
  }
  return {
    requests: () => requests().filter((it) => !it.endsWith("/v1/health")),
    async stop() {
      server.kill("SIGKILL");
      await exit;
    },
  };
}
