// The Tauri app's shell. No other module imports Tauri.

import { onBackButtonPress } from "@tauri-apps/api/app";
import { Channel, type InvokeArgs, invoke, type PluginListener } from "@tauri-apps/api/core";
import { writeText } from "@tauri-apps/plugin-clipboard-manager";
import { openFile } from "./file-input";
import { inOrder } from "./in-order";
import { APP_BASE } from "./links";
import { passOnToOrca } from "./orca";
import type { Handover, Setback, Shell } from "./shell";
import { followTextSize } from "./text-size";
import { keepAwake } from "./wake-lock";
import { pictureSheet, webShare } from "./web-share";

/** Rust's name for the operating system, set by the shell before the page loads. */
declare const shellPlatform: string;
/** The web app's address, or empty. The build sets it. */
declare const STTT_WEB_URL: string;

/** Calls to the shell can overtake each other. */
const call = inOrder(console.error);

let backHandler: (() => void) | null = null;
let backListener: PluginListener | null = null;

/** Android only lets the app go while nothing listens. */
async function listenForBack(): Promise<void> {
  if (backHandler) {
    backListener ??= await onBackButtonPress(() => backHandler?.());
  } else {
    await backListener?.unregister();
    backListener = null;
  }
}

function onLink(open: (link: string) => void): void {
  const take = () =>
    call(async () => {
      for (const link of await invoke<string[]>("take_links")) open(link);
    });
  call(() => invoke("watch_links", { bell: new Channel(take) }));
  take();
}

/** Android can be sent nothing but JSON. */
const bytesOf = async (file: File) => [...new Uint8Array(await file.arrayBuffer())];

/** Apple's web views have Web Share. Android's has not, so its shell opens the sheet. */
function shareSheet(): Pick<Shell, "shareText" | "sharePicture"> {
  if (shellPlatform === "android") {
    const share = (text: string, png?: number[]) =>
      invoke("share", { text, png }).then(
        () => "offered" as const,
        () => "failed" as const,
      );
    return {
      shareText: (text) => share(text),
      sharePicture: async (picture, text) => share(text, await bytesOf(picture)),
    };
  }
  if (!["ios", "macos"].includes(shellPlatform) || !("share" in navigator)) return {};
  return { shareText: (text) => webShare({ text }), sharePicture: pictureSheet() };
}

let isPicking = false;

/** One picker at a time: a second would take the first one's answer on a phone. */
async function pick<Picked>(ask: () => Promise<Picked>): Promise<Picked | Setback> {
  if (isPicking) return "cancelled";
  isPicking = true;
  try {
    return await ask();
  } catch (why) {
    return why === "cancelled" ? why : "failed";
  } finally {
    isPicking = false;
  }
}

const save = (command: string, file: InvokeArgs): Promise<Handover> =>
  pick(async () => {
    const savedAs = await invoke<string | null>(command, file);
    return savedAs ? { savedAs } : "saved";
  });

async function readFile(limit: number): Promise<Uint8Array | "tooLarge" | Setback> {
  try {
    // Bytes come as a buffer or as a list, by platform.
    return new Uint8Array(await invoke<ArrayBuffer | number[]>("open_file", { limit }));
  } catch (why) {
    if (why === "tooLarge") return why;
    if (why === "noPicker") return openFile(limit);
    throw why;
  }
}

/** Fills the screen on a desktop, and hides the system bars on Android. */
const fullscreen: Shell["fullscreen"] = {
  isOn: () => invoke("is_fullscreen"),
  set: (on) => invoke("set_fullscreen", { on }),
};

let isAwake = false;

/** A phone's web view cannot be relied on for a wake lock, so its shell holds one. */
function keepPhoneAwake(on: boolean): void {
  if (on !== isAwake) call(() => invoke("keep_awake", { on }));
  isAwake = on;
}

followTextSize();
if (shellPlatform === "linux") passOnToOrca((text) => invoke("announce", { text }));

export const shell: Shell = {
  subscribe(onFrame, onHalt) {
    invoke("subscribe", { frames: new Channel(onFrame) }).catch((error) => {
      console.error(error);
      onHalt("failed");
    });
  },
  dispatch: (action) => call(() => invoke("dispatch", { action })),
  inspectBackup: (file) => call(() => invoke("inspect_backup", file)),
  onBack(handler) {
    backHandler = handler;
    if (shellPlatform === "android") call(listenForBack);
  },
  showTheme: (theme, dark) => call(() => invoke("show_theme", { theme, dark })),
  vibrate: (haptic) => call(() => invoke("vibrate", { haptic })),
  keepAwake: ["android", "ios"].includes(shellPlatform) ? keepPhoneAwake : keepAwake,
  linkBase: STTT_WEB_URL || APP_BASE,
  onLink,
  ...shareSheet(),
  // Android's web view takes a picture, and drops it.
  copyPicture:
    shellPlatform !== "android" && "ClipboardItem" in window
      ? (picture) => navigator.clipboard.write([new ClipboardItem({ "image/png": picture })])
      : undefined,
  writeClipboard: async (text) =>
    shellPlatform === "linux"
      ? invoke("write_clipboard", { text: await text })
      : writeText(await text),
  readClipboard: () => invoke("read_clipboard"),
  saveFile: (name, text) => save("save_file", { name, text }),
  savePicture: async (picture) =>
    save("save_picture", { name: picture.name, png: await bytesOf(picture) }),
  openFile: (limit) => pick(() => readFile(limit)),
  // An iOS app has the whole screen already.
  fullscreen: shellPlatform === "ios" ? undefined : fullscreen,
};
