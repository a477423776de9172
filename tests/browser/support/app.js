// The page and the real core, with the test between them: it sees each frame, and can send actions.
// `web-app.js` and `tauri-app.js` each supply a shell.

import { EventEmitter, once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { kindOf } from "../../support/actions.js";

const PATIENCE_MS = 90_000;

/** Runs in the page, which may wait for its words, or draw a move over two animation frames. */
async function drawFrame(json) {
  showFrame(json);
  while (document.querySelector("main[aria-busy]")) await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}

/** A shell has `connect`, `start`, `stop`, `send`, `pressBack` and `isFullscreen`. */
export class App {
  /** The saved files. They are read at `launch`, and are up to date after `kill`. */
  folder = mkdtempSync(join(tmpdir(), "sttt-browser-"));
  clipboard = "";
  /** The latest view that the page has been given. It is never older than what the page shows. */
  view = null;
  /** Console errors and uncaught exceptions. */
  errors = [];
  /** Changes the JSON of each frame before the page sees it, until the next launch. */
  editFrame;
  /** The kind of every action so far. */
  sent = [];
  #isConnected = false;
  /** How many views the page has been given, and the latest that it has drawn, with its number. */
  #given = 0;
  #drawn = null;
  /** Stands for the core that is running, if one is. */
  #life = null;
  #frames = new EventEmitter();
  #bunch = null;
  #holdsAt = null;
  /** Frames kept from the page, while it is held. */
  #held = null;

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
    });
  }

  /** Starts the core on this app's saved files, and loads the page. */
  async launch() {
    if (!this.#isConnected) await this.connect();
    this.#isConnected = true;
    this.view = this.#drawn = this.#holdsAt = this.#held = null;
    this.editFrame = (json) => json;
    this.#life = {};
    await this.start();
    await this.until(() => true);
  }

  async kill() {
    if (!this.#life) return;
    this.#life = null;
    await this.stop();
  }

  /** Kills the app, and removes its saved files. */
  async wipe() {
    await this.close();
    mkdirSync(this.folder);
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Sends an action as the page does, or to reach a state quickly. */
  dispatch(action) {
    const { count, actions } = this.#bunch ?? { count: 0, actions: [] };
    this.sent.push(kindOf(action));
    actions.push(action);
    if (actions.filter((it) => kindOf(it) !== "dialog").length < count) return;
    this.#bunch = null;
    if (this.#life) this.send(actions);
  }

  /** Waits until the page has drawn a screen that passes `test`, and returns that screen. */
  async until(test) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const since = this.#given;
    const passes = ({ view, number }) => number >= since && test(view.screen, view);
    while (!(this.#drawn && passes(this.#drawn))) {
      await once(this.#frames, "drawn", { signal }).catch(() => {
        throw new Error(`Never came: ${test}\nErrors: ${this.errors}`);
      });
    }
    return this.#drawn.view.screen;
  }

  /** Keeps a passing state on the page, from the first screen that passes `test` to `release`. */
  holdAt(test) {
    this.#holdsAt = test;
  }

  /** Keeps every frame from the page, until `release`. */
  hold() {
    this.#held ??= [];
  }

  get isHolding() {
    return this.#held !== null;
  }

  /** Draws the frames that were kept, once there are `count` of them. */
  async release(count = 0) {
    const held = this.#held ?? [];
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (held.length < count) await once(this.#frames, "held", { signal });
    this.#holdsAt = this.#held = null;
    await Promise.all(held.map((json) => this.show(json)));
  }

  /** The core gets the player's next `count` actions at once, as if quicker than any search. */
  bunch(count) {
    this.#bunch = { count, actions: [] };
  }

  /** Passes a frame from the core to the page. */
  async show(json) {
    const [life, { view }] = [this.#life, JSON.parse(json)];
    if (!life) return;
    if (this.#held) {
      this.#held.push(json);
      return void this.#frames.emit("held");
    }
    if (this.#holdsAt?.(view.screen)) this.#held = [];
    this.view = view;
    const number = ++this.#given;
    // The page may be reloading, and then it subscribes again.
    await this.page.evaluate(drawFrame, this.editFrame(json)).catch(() => {});
    if (life !== this.#life) return;
    this.#drawn = { view, number };
    this.#frames.emit("drawn");
  }
}
