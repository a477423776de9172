// The web app's shell: the same core in workers, and the browser in place of Tauri.

import type { Cue, Frame } from "../../protocol";
import { IS_WEBKIT } from "../../webkit";
import { openFile } from "../file-input";
import { APP_BASE, atBase } from "../links";
import type { Shell } from "../shell";
import { followTextSize } from "../text-size";
import { keepAwake } from "../wake-lock";
import { pictureSheet, webShare } from "../web-share";
import { onLink, reloadOnLink } from "./address";
import { onBack } from "./back";
import { dispatch, inspectBackup, startCore } from "./core";
import { download, saveFile, shareFile } from "./download";
import { cacheForOffline, takeUpdate } from "./offline";
import { vibrate } from "./vibration";

const ENDINGS: Cue["kind"][] = ["won", "lost", "drawn"];

/** Firefox puts this to the player, so it waits for the end of something worth keeping. */
function askToKeepSaves({ cues }: Frame): void {
  if (cues.some(({ kind }) => ENDINGS.includes(kind))) navigator.storage?.persist();
}

const fullscreen: Shell["fullscreen"] = {
  isOn: async () => document.fullscreenElement !== null,
  set: (on) => (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()),
};

function placeInSafari(): Shell["safari"] {
  // Every browser on iOS is Safari within, and only those have `standalone`.
  if (!IS_WEBKIT && !("standalone" in navigator)) return;
  return matchMedia("(display-mode: standalone)").matches ? "installed" : "tab";
}

followTextSize();

// A page that is kept for the browser's Back runs no timer, so this cannot wait for one.
addEventListener("pagehide", ({ persisted }) => persisted && dispatch({ kind: "suspend" }));

export const shell: Shell = {
  async subscribe(onFrame, onHalt) {
    if (!("WebAssembly" in window)) return onHalt("noWebAssembly");
    // Before the core is fetched: with that download under way, an update can stall.
    await takeUpdate();
    await new Promise<void>((answered) =>
      startCore(
        (frame) => {
          onFrame(frame);
          if (frame.haptic) vibrate(frame.haptic);
          askToKeepSaves(frame);
          answered();
        },
        (why) => {
          reloadOnLink();
          onHalt(why);
          answered();
        },
      ),
    );
    setTimeout(cacheForOffline);
  },
  dispatch,
  inspectBackup,
  onBack,
  showTheme() {
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  },
  vibrate,
  keepAwake,
  linkBase: location.origin + location.pathname,
  onLink,
  linkToApp: (link) => atBase(APP_BASE, link),
  async writeClipboard(text) {
    const blob = text.then((it) => new Blob([it], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  },
  readClipboard: navigator.clipboard?.readText && (() => navigator.clipboard.readText()),
  shareText: "share" in navigator ? (text) => webShare({ text }) : undefined,
  sharePicture: pictureSheet(),
  savePicture: download,
  saveFile,
  openFile,
  shareFile: "canShare" in navigator ? shareFile : undefined,
  fullscreen: document.fullscreenEnabled ? fullscreen : undefined,
  safari: placeInSafari(),
};
