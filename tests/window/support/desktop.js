// A private desktop for the tests: a display, a window manager, a session bus and a home folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Waits for `probe` to give something truthy, and returns it. An error counts as "not yet". */
export async function until(what, probe, { every = 20 } = {}) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause;
  while (Date.now() < deadline) {
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    await sleep(every);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

export class Desktop {
  #processes = [];
  #home = mkdtempSync(join(tmpdir(), "sttt-window-"));
  /** The display's pixels as they are now, in the XWD format. */
  screenFile = join(this.#home, "Xvfb_screen0");
  /** What a program needs in order to run here, and not on the user's own desktop. */
  env = {
    ...process.env,
    GDK_BACKEND: "x11",
    LANGUAGE: "en",
    LC_ALL: "C.UTF-8",
    XDG_CACHE_HOME: join(this.#home, "cache"),
    XDG_CONFIG_HOME: join(this.#home, "config"),
    XDG_DATA_HOME: join(this.#home, "data"),
  };

  async start() {
    const screen = ["-screen", "0", "1600x1000x24", "-fbdir", this.#home];
    this.env.DISPLAY = `:${await this.#firstLineOf("Xvfb", ["-displayfd", "1", ...screen])}`;
    const bus = ["--session", "--nofork", "--print-address"];
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLineOf("dbus-daemon", bus);
    await this.#firstLineOf("openbox", ["--sm-disable", "--startup", "echo ready"]);
  }

  async stop() {
    for (const child of this.#processes.reverse()) child.kill();
    // A desktop portal has a mount in it, until it sees that the bus has gone.
    await until("the home folder to go", () => {
      rmSync(this.#home, { recursive: true, force: true });
      return true;
    });
  }

  xdotool(...args) {
    const options = { env: this.env, encoding: "utf8", stdio: "pipe" };
    return execFileSync("xdotool", args.map(String), options).trim();
  }

  async #firstLineOf(program, args) {
    const child = spawn(program, args, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    this.#processes.push(child);
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      // Services that the bus starts inherit this pipe, and would keep the tests waiting.
      child.stdout.unref();
      return line;
    }
    throw new Error(`${program} did not start`);
  }
}
