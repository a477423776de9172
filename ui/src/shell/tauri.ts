// Everything that the page asks of the shell. No other module imports Tauri.

import { onBackButtonPress } from "@tauri-apps/api/app";
import { Channel, invoke, type PluginListener } from "@tauri-apps/api/core";
import { readText, writeText } from "@tauri-apps/plugin-clipboard-manager";
import type { Action, Frame, Theme } from "./protocol";

/** Rust's name for the operating system, set by the shell before the page loads. */
declare const shellPlatform: string;

let lastCall: Promise<unknown> = Promise.resolve();

/** Calls to the shell can overtake each other, so each of these waits for the one before. */
function inOrder(call: () => Promise<unknown>): void {
  lastCall = lastCall.then(call).catch(console.error);
}

/** Receives the current frame at once, and then every later one. */
export function subscribe(onFrame: (frame: Frame) => void): Promise<void> {
  return invoke("subscribe", { frames: new Channel(onFrame) });
}

export function dispatch(action: Action): void {
  inOrder(() => invoke("dispatch", { action }));
}

/** Rejects when the clipboard holds no text. */
export function readClipboard(): Promise<string> {
  return readText();
}

export function writeClipboard(text: string): Promise<void> {
  return writeText(text);
}

/** An iOS app has the whole screen already. */
export const canFullscreen: boolean = shellPlatform !== "ios";

export function isFullscreen(): Promise<boolean> {
  return invoke("is_fullscreen");
}

/** Fills the screen on a desktop, and hides the system bars on Android. */
export function setFullscreen(on: boolean): Promise<void> {
  return invoke("set_fullscreen", { on });
}

let backHandler: (() => void) | null = null;
let backListener: PluginListener | null = null;

/** Takes over Android's Back button. With `null`, Back leaves the app. */
export function onBack(handler: (() => void) | null): void {
  backHandler = handler;
  if (shellPlatform !== "android") return;
  // Android only lets the app go while nothing listens.
  inOrder(async () => {
    if (backHandler) {
      backListener ??= await onBackButtonPress(() => backHandler?.());
    } else {
      await backListener?.unregister();
      backListener = null;
    }
  });
}

/** Matches the window and the system bars to the page. `dark` is what `theme` comes to now. */
export function showTheme(theme: Theme, dark: boolean): void {
  inOrder(() => invoke("show_theme", { theme, dark }));
}
