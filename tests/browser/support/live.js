// The friend in a live match: the native core, with no page.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { actions } from "../../support/actions.js";

/** Every message goes by hand, so this one needs no relay. */
export class Friend {
  #folder = mkdtempSync(join(tmpdir(), "sttt-friend-"));
  #core = spawn(process.env.STTT_BRIDGE, [this.#folder], { stdio: ["pipe", "pipe", "inherit"] });
  #frames = new EventEmitter();

  async start(name) {
    createInterface({ input: this.#core.stdout }).on("line", (line) => {
      this.view = JSON.parse(line).view;
      this.#frames.emit("frame");
    });
    await this.#send("subscribe");
    await this.act(actions.editPerson(this.view.current, name, "teal"));
    return this;
  }

  async #send(line) {
    this.#core.stdin.write(`${line}\n`);
    await once(this.#frames, "frame");
  }

  /** Gives the link that it would then send. */
  async act(action) {
    await this.#send(JSON.stringify(action));
    return `#m=${this.view.screen.payload}`;
  }

  open({ payload }) {
    return this.act(actions.paste(`#m=${payload}`, "review"));
  }

  play(move) {
    return this.act(actions.play(move, this.view.screen.board));
  }

  async stop() {
    this.#core.stdin.end();
    await once(this.#core, "exit");
    rmSync(this.#folder, { recursive: true });
  }
}
