// The real web build: its page, its WebAssembly, its workers and its store.
// Only the clipboard is stood in for.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFiles, writeFiles } from "../../support/indexed-db.js";
import { App } from "./app.js";

/** Runs in the page, and sends what passes between it and the model's worker by way of the test. */
function relayThroughTest() {
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (options.name !== "model") return;
      const post = this.postMessage.bind(this);
      this.postMessage = (it) => (it.kind === "action" ? onAction(it.action) : post(it));
      this.addEventListener("message", (event) => {
        if (event.data.kind !== "frame") return;
        event.stopImmediatePropagation();
        onFrame(event.data.frame);
      });
      window.sendActions = (actions) => {
        for (const action of actions) post({ kind: "action", action });
      };
      window.showFrame = (frame) => {
        try {
          this.onmessage({ data: { kind: "frame", frame } });
        } catch (error) {
          reportError(error);
        }
      };
    }
  };
  if (!navigator.clipboard) return;
  navigator.clipboard.readText = () => readClipboard();
  navigator.clipboard.write = async ([item]) =>
    writeClipboard(await (await item.getType("text/plain")).text());
}

/** Runs in the page. `travelling` is set while the app is itself moving through the history. */
function watchTravel() {
  const go = history.go.bind(history);
  history.go = (by) => {
    window.travelling = true;
    go(by);
  };
  addEventListener("popstate", () => Object.assign(window, { travelling: false }));
}

export class WebApp extends App {
  constructor(page, site) {
    super(page);
    this.site = site;
  }

  async connect() {
    const { page } = this;
    await page.exposeFunction("onAction", (action) => this.dispatch(action));
    await page.exposeFunction("onFrame", (json) => void this.show(json));
    await page.exposeFunction("readClipboard", () => this.clipboard);
    await page.exposeFunction("writeClipboard", (text) => {
      this.clipboard = text;
    });
    await page.addInitScript(relayThroughTest);
    await page.addInitScript(watchTravel);
    await page.goto(this.site.blank);
  }

  async start() {
    const textOf = (name) => [name, readFileSync(join(this.folder, name), "utf8")];
    await writeFiles(this.page, Object.fromEntries(readdirSync(this.folder).map(textOf)));
    await this.page.goto(this.site.url);
  }

  /** Leaving the page ends its workers, wherever they are. */
  async stop() {
    // A step through the history that is still under way would lead back to the app.
    await this.page.waitForFunction(() => !window.travelling, null, { polling: 20 });
    await this.page.goto(this.site.blank);
    for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name));
    for (const [name, text] of Object.entries(await readFiles(this.page))) {
      writeFileSync(join(this.folder, name), text);
    }
  }

  send(actions) {
    // The page may be going.
    this.page.evaluate((all) => sendActions(all), actions).catch(() => {});
  }

  /** Presses the browser's Back, unless that would leave the app. */
  async pressBack() {
    // A step of the app's own, at the same moment, would make it two.
    this.hold();
    const stayed = await this.page.evaluate(async () => {
      while (window.travelling) await new Promise(requestAnimationFrame);
      const { currentEntry } = navigation;
      if (!navigation.entries()[currentEntry.index - 1]?.sameDocument) return false;
      const moved = new Promise((done) => addEventListener("popstate", done, { once: true }));
      history.back();
      await moved;
      return true;
    });
    await this.release();
    return stayed;
  }

  /** A step of the app's own at the same moment would be taken again by the new page. */
  async reload() {
    const loaded = this.page.waitForEvent("load");
    await this.page.waitForFunction(() => {
      if (window.travelling) return false;
      history.go = () => {};
      setTimeout(() => location.reload());
      return true;
    });
    await loaded;
  }

  isFullscreen() {
    return this.page.evaluate(() => document.fullscreenElement !== null);
  }
}
