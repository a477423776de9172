// A player who cannot see: real keys go in, and only what Orca says comes out.

import { spawn } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { until } from "../../window/support/desktop.js";

const FOLDER = "test-results/proofs";
/** Orca has finished when it has added nothing for this long. */
const QUIET_MS = 500;

export class Listener {
  #desktop;
  #orca;
  #transcript;
  /** Since the last key. What Orca cuts short is left out, for nobody would hear it. */
  #heard = [];
  #lastNews = 0;

  /** Call it before `desktop` starts. All that passes is kept in a transcript called `name`. */
  constructor(desktop, name) {
    this.#desktop = desktop;
    Object.assign(desktop.env, { GNOME_ACCESSIBILITY: "1", GSETTINGS_BACKEND: "memory" });
    mkdirSync(FOLDER, { recursive: true });
    this.#transcript = join(FOLDER, `${name}.txt`);
    writeFileSync(this.#transcript, "");
  }

  async start() {
    const { env } = this.#desktop;
    const file = "orca-customizations.py";
    cpSync(new URL(file, import.meta.url), join(env.XDG_DATA_HOME, "orca", file));
    const stdio = ["ignore", "pipe", "inherit"];
    this.#orca = spawn("orca", ["--disable", "braille"], { env, stdio });
    createInterface(this.#orca.stdout).on("line", (line) => this.#note(line));
    await this.hears(/Screen reader on/);
  }

  /** Orca's own way out waits on a desktop that is going too. */
  stop() {
    this.#orca?.kill("SIGKILL");
  }

  #note(line) {
    this.#lastNews = Date.now();
    if (line !== "") this.#heard.push(line);
    else if (this.#heard.splice(0).length === 0) return;
    appendFileSync(this.#transcript, `  ${line || "(cut short)"}\n`);
  }

  /** Waits for Orca to say `pattern` and to finish, and gives all that it has said. */
  async hears(pattern) {
    const said = () => this.#heard.join(" ");
    const isDone = () => pattern.test(said()) && Date.now() - this.#lastNews > QUIET_MS;
    await until(`Orca to say ${pattern}`, isDone).catch((cause) => {
      throw new Error(`Orca said: ${said()}`, { cause });
    });
    return said();
  }

  press(key, pattern = /./) {
    this.#heard = [];
    appendFileSync(this.#transcript, `${key}\n`);
    this.#desktop.xdotool("key", key);
    return this.hears(pattern);
  }

  /** Goes from control to control, until Orca names one by `pattern`. */
  async tabTo(pattern, key = "Tab") {
    for (let stop = 0; stop < 30; stop++) if (pattern.test(await this.press(key))) return;
    throw new Error(`Orca never said ${pattern}`);
  }
}
