// The web app's shell: the same core in workers, and the browser in place of Tauri.

import type { Cue, Frame } from "../../protocol";
import { APP_BASE, atBase } from "../links";
import type { Shell } from "../shell";
import { pictureSheet, webShare } from "../web-share";
import { onLink, reloadOnLink } from "./address";
import { onBack } from "./back";
import { dispatch, inspectBackup, startCore } from "./core";
import { cacheForOffline, takeUpdate } from "./offline";
import { download, openFile, saveFile, shareFile } from "./picker";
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

export const shell: Shell = {
  async subscribe(onFrame, onHalt) {
    await takeUpdate();
    await startCore(
      (frame) => {
        onFrame(frame);
        if (frame.haptic) vibrate(frame.haptic);
        askToKeepSaves(frame);
      },
      (why) => {
        reloadOnLink();
        onHalt(why);
      },
    );
    cacheForOffline();
  },
  dispatch,
  inspectBackup,
  onBack,
  showTheme() {
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  },
  vibrate,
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
  // Every browser on iOS is WebKit, and gives Apple as its vendor.
  evictsSaves:
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches,
};
