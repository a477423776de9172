// The shipped page in Chromium, joined to the real Rust core by the `bridge` example.
// Only Tauri itself is stood in for.

import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onPath } from "../../../scripts/lib/run.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const ORIGIN = "http://tauri.localhost";
const { csp } = JSON.parse(readFileSync(join(ROOT, "tauri.conf.json"), "utf8")).app.security;
const POLICY = Object.entries(csp).map(([directive, sources]) => `${directive} ${sources}`);
const PATIENCE_MS = 90_000;

export const launchOptions = {
  executablePath: onPath("chromium"),
  // Without a graphics card, imitating one costs more than all the rest.
  args: ["--disable-gpu"],
};

/** Builds the page and the bridge, and notes where the bridge is. */
export function build() {
  const run = (...command) =>
    execFileSync(command[0], command.slice(1), { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  run(process.execPath, "node_modules/vite/bin/vite.js", "build", "ui");
  if (process.env.STTT_BRIDGE) return;
  const cargo =
    "cargo build -p sttt-game --example bridge --message-format json-render-diagnostics";
  const messages = String(run(...cargo.split(" ")))
    .trim()
    .split("\n")
    .map(JSON.parse);
  process.env.STTT_BRIDGE = messages.findLast((message) => message.executable).executable;
}

/** Runs in the page, in place of what Tauri injects. */
function standInForTauri(platform) {
  const callbacks = [];
  const channels = {};
  const listen = (name, channel) => {
    let index = 0;
    channels[name] = (message) => callbacks[channel.id]({ message, index: index++ });
  };
  window.shellPlatform = platform;
  window.fromShell = (name, message) => {
    try {
      channels[name]?.(message);
    } catch (error) {
      reportError(error);
    }
  };
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callbacks.push(callback) - 1,
    unregisterCallback() {},
    invoke(command, { frames, handler, ...rest } = {}) {
      if (frames) listen("frames", frames);
      if (handler) listen("back", handler);
      return window.toShell(command, JSON.stringify(rest));
    },
  };
}

/** Runs in the page, which may draw a move over two animation frames. */
async function drawFrame(json) {
  fromShell("frames", JSON.parse(json));
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}

export class App {
  folder = mkdtempSync(join(tmpdir(), "sttt-browser-"));
  clipboard = "";
  fullscreen = false;
  /** The latest view that the page has been given. */
  view = null;
  /** Console errors and uncaught exceptions. */
  errors = [];
  #core = null;
  #takesBack = false;
  #frames = new EventEmitter();
  #bunch = null;
  #holdsAt = null;
  /** Frames kept from the page, while it is held. */
  #held = null;

  /** `platform` is `linux`, `android` or `ios`. */
  constructor(page, platform = "linux") {
    this.page = page;
    this.platform = platform;
  }

  /** Starts the core on this app's saved files, and loads the page. */
  async launch() {
    if (!this.#core) await this.#connect();
    const device = this.platform === "linux" ? [] : ["haptics"];
    const core = spawn(process.env.STTT_BRIDGE, [this.folder, ...device], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#core = core;
    this.view = this.#holdsAt = this.#held = null;
    core.on("exit", (code) => core.killed || this.errors.push(`The core exited with ${code}`));
    core.stdin.on("error", () => {});
    createInterface({ input: core.stdout }).on("line", (line) => core.killed || this.#show(line));
    await this.page.goto(ORIGIN);
    await this.until(() => true);
  }

  async kill() {
    if (this.#core?.kill("SIGKILL")) await once(this.#core, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Sends an action as the shell does, or to reach a state quickly. */
  dispatch(action) {
    const { count, lines } = this.#bunch ?? { count: 1, lines: [] };
    if (lines.push(`${JSON.stringify(action)}\n`) < count) return;
    this.#bunch = null;
    this.#core.stdin.write(lines.join(""));
  }

  /** Waits until the page has drawn a screen that passes `test`, and returns that screen. */
  async until(test) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!(this.view && test(this.view.screen, this.view))) {
      await once(this.#frames, "drawn", { signal }).catch(() => {
        throw new Error(`Never came: ${test}\nErrors: ${this.errors}`);
      });
    }
    return this.view.screen;
  }

  /** Keeps a passing state on the page, from the first screen that passes `test` to `release`. */
  holdAt(test) {
    this.#holdsAt = test;
  }

  release() {
    const held = this.#held ?? [];
    this.#holdsAt = this.#held = null;
    for (const line of held) this.#show(line);
  }

  /** The core gets the next `count` actions at once, as from a player quicker than any search. */
  bunch(count) {
    this.#bunch = { count, lines: [] };
  }

  /** Presses Android's Back. False means that the app let it through, and so would close. */
  async pressBack() {
    const taken = this.#takesBack;
    if (taken) await this.page.evaluate(() => fromShell("back", {}));
    return taken;
  }

  async #show(line) {
    if (this.#held) return void this.#held.push(line);
    const [core, { view }] = [this.#core, JSON.parse(line)];
    if (this.#holdsAt?.(view.screen)) this.#held = [];
    // The page may be reloading, and then it subscribes again.
    await this.page.evaluate(drawFrame, line).catch(() => {});
    if (core.killed) return;
    this.view = view;
    this.#frames.emit("drawn");
  }

  async #connect() {
    const { page } = this;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(message.text());
    });
    await page.route(`${ORIGIN}/**`, (route) => {
      const { pathname } = new URL(route.request().url());
      const path = join(ROOT, "ui/dist", pathname === "/" ? "index.html" : pathname);
      return route.fulfill({ path, headers: { "content-security-policy": POLICY.join("; ") } });
    });
    await page.exposeFunction("toShell", (command, json) =>
      this.#answer(command, JSON.parse(json)),
    );
    await page.addInitScript(standInForTauri, this.platform);
  }

  #answer(command, given) {
    switch (command) {
      case "subscribe":
        // A new page has no listeners yet.
        this.#takesBack = false;
        return void this.#core.stdin.write("subscribe\n");
      case "dispatch":
        return this.dispatch(given.action);
      case "show_theme":
        return;
      case "is_fullscreen":
        return this.fullscreen;
      case "set_fullscreen":
        this.fullscreen = given.on;
        return;
      case "plugin:clipboard-manager|read_text":
        return this.clipboard;
      case "plugin:clipboard-manager|write_text":
        this.clipboard = given.text;
        return;
      case "plugin:app|register_listener":
      case "plugin:app|remove_listener":
        this.#takesBack = command.endsWith("register_listener");
        return;
      default:
        throw new Error(`The page called an unknown command: ${command}`);
    }
  }
}
