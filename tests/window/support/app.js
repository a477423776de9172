// The real app in a real window, driven through WebKitWebDriver.
// STTT_APP names the binary; by default it is the debug build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By } from "selenium-webdriver";
import { TARGET_FOLDER } from "../../../scripts/lib/toolchain.js";
import { Desktop, until } from "./desktop.js";

export const BINARY = resolve(process.env.STTT_APP ?? `${TARGET_FOLDER}/debug/super-tic-tac-toe`);
const { identifier } = JSON.parse(readFileSync("tauri.conf.json", "utf8"));

/** A player looks before pressing. Any sooner, the page may take the press for a stray one. */
const LOOK_MS = 400;

/** The app as a new user has it, on a desktop of its own. All is removed after the test `t`. */
export async function newApp(t, env = {}) {
  const app = new App();
  Object.assign(app.desktop.env, env);
  t.after(() => app.remove());
  await app.desktop.start();
  await app.launch();
  return app;
}

export class App {
  desktop = new Desktop();
  saves = join(this.desktop.env.XDG_DATA_HOME, identifier);
  /** WebKitWebDriver, which leads a process group with the app and its web processes. */
  #server;

  constructor(binary = BINARY) {
    this.binary = binary;
  }

  async remove() {
    await this.kill();
    await this.desktop.stop();
  }

  /** Starts the app and waits for its menu. */
  async launch() {
    await this.drive({ browserName: "wry", "webkitgtk:browserOptions": { binary: this.binary } });
    this.window = await until("the window", () => this.windows()[0]);
    await until("the menu", () => this.button("Play vs CPU"));
  }

  /** Starts the program that `capabilities` names, under a WebKitWebDriver of its own. */
  async drive(capabilities) {
    const port = await freePort();
    this.#server = spawn("WebKitWebDriver", [`--port=${port}`], {
      env: { ...this.desktop.env, TAURI_WEBVIEW_AUTOMATION: "true" },
      stdio: "ignore",
      detached: true,
    });
    const url = `http://127.0.0.1:${port}`;
    await until("WebKitWebDriver", () => fetch(`${url}/status`));
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
  }

  /** Ends the app with no warning, as a crash or a phone would. */
  async kill() {
    const server = this.#server;
    if (!server) return;
    this.#server = undefined;
    process.kill(-server.pid, "SIGKILL");
    await once(server, "exit");
    await until("the window to go", () => this.windows().length === 0);
  }

  /** The display is drawn in software, so a small window is a far quicker one. */
  async shrink() {
    this.desktop.xdotool("windowsize", this.window, 320, 480);
    await until("a small page", () => this.evaluate(() => innerWidth === 320));
  }

  /** The app's own process. */
  pid() {
    return this.desktop.xdotool("getwindowpid", this.window);
  }

  /** Closes the window as a player would, and waits for the app to finish. */
  async quit() {
    const pid = this.pid();
    this.desktop.xdotool("windowactivate", "--sync", this.window, "key", "alt+F4");
    await until("the app to exit", () => !isRunning(pid));
    await this.kill();
  }

  /** The app's windows that are on the screen. */
  windows() {
    try {
      const title = "^Super Tic-Tac-Toe$";
      return this.desktop.xdotool("search", "--onlyvisible", "--name", title).split("\n");
    } catch {
      return [];
    }
  }

  /** Runs `script` in the page. */
  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** The visible button whose name begins with `name`, or null. A modal dialog hides the rest. */
  button(name) {
    return this.evaluate(findButton, name);
  }

  press(name) {
    return until(`the ${name} button`, async () => {
      const button = await this.button(name);
      // The driver only scrolls the document, not a scrolling part of it.
      await this.evaluate((button) => button.scrollIntoView({ block: "nearest" }), button);
      await click(button);
      return true;
    });
  }

  /** The same from inside the page. WebDriver would keep the button, and so its whole screen. */
  pressQuickly(name) {
    const script = `(${findButton})(...arguments).click(); return true`;
    return until(`the ${name} button`, () => this.evaluate(script, name));
  }

  text() {
    return this.evaluate(() => document.body.textContent);
  }

  says(text) {
    return until(`"${text}"`, async () => (await this.text()).includes(text));
  }

  /** Presses `name`, and types `path` into the desktop's picker that opens. */
  async pick(name, path) {
    const xdotool = (...args) => this.desktop.xdotool(...args);
    const isInApp = () => xdotool("getactivewindow") === this.window;
    await until("the app to have the focus", isInApp);
    await this.press(name);
    await until("the picker", () => !isInApp());
    // GTK loses keys while it starts, and ignores Return until it has looked at the path.
    let tries = 0;
    const confirm = () => {
      if (tries++ % 4 === 0) {
        xdotool("key", "ctrl+l", "ctrl+a");
        xdotool("type", path);
      }
      return xdotool("key", "Return");
    };
    await until("the picker to close", () => isInApp() || confirm(), { every: 1000 });
  }

  /** The marks on the board, such as `{ "5-3": "x" }`, and the moves that may be played. */
  board() {
    return until("the board", () =>
      this.evaluate(() => {
        const cells = [...document.querySelectorAll("button[data-move]")];
        if (cells.length === 0) return null;
        const marked = cells.filter(({ dataset }) => dataset.mark);
        const playable = cells.filter((cell) => cell.getAttribute("aria-disabled") !== "true");
        return {
          marks: Object.fromEntries(marked.map(({ dataset }) => [dataset.move, dataset.mark])),
          playable: playable.map((cell) => cell.dataset.move),
        };
      }),
    );
  }

  /** Opens Statistics and reads the figures under `heading`, such as `{ Wins: 1 }`. */
  async statistics(heading) {
    await this.press("Statistics");
    return until(`the figures for ${heading}`, () =>
      this.evaluate((heading) => {
        const title = [...document.querySelectorAll("h2")].find((h) => h.textContent === heading);
        const terms = [...title.parentElement.querySelectorAll("dt")];
        return Object.fromEntries(
          terms.map((term) => [term.textContent, Number(term.nextElementSibling.textContent)]),
        );
      }, heading),
    );
  }

  /** Clicks a cell once it may be played, and waits for its mark. */
  async play(move) {
    await until(`${move} to be playable`, async () => (await this.board()).playable.includes(move));
    await click(this.driver.findElement(By.css(`button[data-move="${move}"]`)));
    await until(`a mark on ${move}`, async () => (await this.board()).marks[move]);
  }

  /** The same from inside the page, in one call where `play` takes several. */
  playQuickly(...moves) {
    return this.evaluate(async (moves) => {
      const wait = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done));
        return document.querySelector(selector);
      };
      for (const move of moves) {
        (await wait(`[data-move="${move}"]:not([aria-disabled="true"])`)).click();
        await wait(`[data-move="${move}"][data-mark]`);
      }
    }, moves);
  }

  /** Waits for the player's turn and gives the board, or nothing once the match is over. */
  async myTurn() {
    const { board } = await until("my turn or the result", async () => {
      const board = await this.board();
      return board.playable.length > 0 ? { board } : await this.button("Review");
    });
    return board;
  }
}

/** Clicks an element at a player's pace. */
export async function click(element) {
  await sleep(LOOK_MS);
  await element.click();
}

/** Runs in the page. */
function findButton(name) {
  const front = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const buttons = front.querySelectorAll("button");
  const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent.trim();
  return [...buttons].find((button) => button.offsetWidth && nameOf(button).startsWith(name));
}

function isRunning(pid) {
  try {
    // An exited process stays listed, in state Z, until its parent collects it.
    return !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
