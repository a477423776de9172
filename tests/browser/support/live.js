// The friend in a live match: the native core, with no page.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { actions } from "../../support/actions.js";

/** Every message goes by hand, so this one needs no relay. */
export class Friend {
  #folder = mkdtempSync(join(tmpdir(), "sttt-friend-"));
  #core;
  #frames = new EventEmitter();

  async start(name) {
    await this.#launch();
    await this.act(actions.editPerson(this.view.current, name, "teal"));
    return this;
  }

  /** The same friend on a second device, with the same keys. */
  async twin() {
    const twin = new Friend();
    await this.#quit();
    cpSync(this.#folder, twin.#folder, { recursive: true });
    await Promise.all([this.#launch(), twin.#launch()]);
    return twin;
  }

  async #launch() {
    const stdio = ["pipe", "pipe", "inherit"];
    this.#core = spawn(process.env.STTT_BRIDGE, [this.#folder], { stdio });
    createInterface({ input: this.#core.stdout }).on("line", (line) => {
      this.view = JSON.parse(line).view;
      this.#frames.emit("frame");
    });
    await this.#send("subscribe");
  }

  async #quit() {
    this.#core.stdin.end();
    await once(this.#core, "exit");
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
    await this.#quit();
    rmSync(this.#folder, { recursive: true });
  }
}
