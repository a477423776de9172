// The Tauri app's page, joined to the native core by the `bridge` example.
// Only Tauri itself is stood in for.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { App } from "./app.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const ORIGIN = "http://tauri.localhost";
const { csp } = JSON.parse(readFileSync(join(ROOT, "tauri.conf.json"), "utf8")).app.security;

/** The app's own, with the relay that its shell adds. */
function policy() {
  const relay = readFileSync(join(ROOT, "ui/dist/relay.txt"), "utf8");
  const all = { ...csp, "connect-src": `${csp["connect-src"]} ${relay}` };
  return Object.entries(all)
    .map((directive) => directive.join(" "))
    .join("; ");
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
  window.showFrame = (json) => fromShell("frames", JSON.parse(json));
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callbacks.push(callback) - 1,
    unregisterCallback() {},
    async invoke(command, given = {}) {
      const isRaw = given instanceof Uint8Array;
      const { frames, bell, handler, ...rest } = isRaw ? { bytes: [...given] } : given;
      if (frames) listen("frames", frames);
      if (bell) listen("bell", bell);
      if (handler) listen("back", handler);
      const answer = await window.toShell(command, JSON.stringify(rest));
      if (answer?.setback) throw answer.setback;
      return answer;
    },
  };
}

export class TauriApp extends App {
  /** What the player does in the system's picker: a path, "cancelled", or "failed". */
  picks = "cancelled";
  /** What went to Android's share sheet: each a `text`, and perhaps a `png`. */
  shared = [];
  /** The vibrations that the page asked for. */
  felt = [];
  /** The bridge reads a backup from a file. */
  #backup = `${this.folder}.backup`;
  #links = [];
  #core = null;
  #takesBack = false;
  #fullscreen = false;

  /** `platform` is `linux`, `android` or `ios`. */
  constructor(page, platform) {
    super(page);
    this.platform = platform;
  }

  async connect() {
    const { page } = this;
    await page.route(`${ORIGIN}/**`, (route) => {
      const { pathname } = new URL(route.request().url());
      const path = join(ROOT, "ui/dist", pathname === "/" ? "index.html" : pathname);
      return route.fulfill({ path, headers: { "content-security-policy": policy() } });
    });
    await page.exposeFunction("toShell", (command, json) =>
      this.#answer(command, JSON.parse(json)),
    );
    await page.addInitScript(standInForTauri, this.platform);
  }

  async start() {
    const device = this.platform === "linux" ? [] : ["haptics"];
    const core = spawn(process.env.STTT_BRIDGE, [this.folder, ...device], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#core = core;
    core.on("exit", (code) => core.killed || this.errors.push(`The core exited with ${code}`));
    core.stdin.on("error", () => {});
    createInterface({ input: core.stdout }).on("line", (line) => core.killed || this.show(line));
    await this.page.goto(ORIGIN);
  }

  async stop() {
    if (this.#core.kill("SIGKILL")) await once(this.#core, "exit");
    rmSync(this.#backup, { force: true });
  }

  send(actions) {
    this.#core.stdin.write(actions.map((action) => `${JSON.stringify(action)}\n`).join(""));
  }

  /** Presses Android's Back. False means that the app let it through, and so would close. */
  async pressBack() {
    const taken = this.#takesBack;
    if (taken) await this.page.evaluate(() => fromShell("back", {}));
    return taken;
  }

  /** The system hands the app an `sttt://` link, whether or not it has started. */
  async openLink(link) {
    this.#links.push(link);
    await this.page.evaluate(() => window.fromShell?.("bell", null));
  }

  isFullscreen() {
    return this.#fullscreen;
  }

  #pick(use) {
    return ["cancelled", "failed"].includes(this.picks) ? { setback: this.picks } : use(this.picks);
  }

  #answer(command, given) {
    switch (command) {
      case "subscribe":
        // A new page has no listeners yet.
        this.#takesBack = false;
        return void this.#core.stdin.write("subscribe\n");
      case "dispatch":
        return this.dispatch(given.action);
      case "inspect_backup": {
        writeFileSync(this.#backup, Buffer.from(given.bytes));
        return void this.#core.stdin.write(`backup ${this.#backup}\n`);
      }
      case "announce":
      case "show_theme":
      case "watch_links":
        return;
      case "take_links":
        return this.#links.splice(0);
      case "vibrate":
        return void this.felt.push(given.haptic);
      case "share":
        return void this.shared.push(given);
      case "keep_awake":
        this.isKeptAwake = given.on;
        return;
      case "is_fullscreen":
        return this.#fullscreen;
      case "set_fullscreen":
        this.#fullscreen = given.on;
        return;
      case "read_clipboard":
        return this.clipboard;
      case "save_file":
        return this.#pick((path) => writeFileSync(path, given.text));
      case "save_picture":
        return this.#pick((path) => writeFileSync(path, Buffer.from(given.png)));
      case "open_file":
        return this.#pick((path) =>
          statSync(path).size > given.limit ? { setback: "tooLarge" } : [...readFileSync(path)],
        );
      case "write_clipboard":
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
