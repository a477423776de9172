// Everything that the page asks of a shell. `tauri.ts` and `web/` each supply it.

import type { Action, Appearance, Frame, Haptic } from "../protocol";

/** Why no more frames will come. */
export type Halt = "openElsewhere" | "failed" | "tooOld" | "noWebAssembly";

/** Why a file was not saved, shared or opened. */
export type Setback = "cancelled" | "failed";
/** No share sheet says whether anything was sent: some answer as soon as they open. */
export type Offer = "offered" | Setback;
/**
 * How handing over a file ended. A browser does not say how a download does, and a desktop with no
 * picker chooses the place itself.
 */
export type Handover = "saved" | { savedAs: string } | "downloading" | Offer;

export interface Shell {
  /** Receives the current frame at once, and then every later one. */
  subscribe(onFrame: (frame: Frame) => void, onHalt: (why: Halt) => void): void;
  dispatch(action: Action): void;
  /** Hands the core a file to restore. The view then says what that would do. */
  inspectBackup(file: Uint8Array): void;
  /** Takes over the system's Back. With `null`, Back leaves the app. */
  onBack(handler: (() => void) | null): void;
  /** Matches the window and the system bars to the page. `dark` is what `theme` comes to now. */
  showTheme(theme: Appearance, dark: boolean): void;
  /** For what the page times itself. A frame's own haptic needs no call. */
  vibrate(haptic: Haptic): void;
  /** Keeps the screen on, or lets it sleep. It may be told the same many times. */
  keepAwake(on: boolean): void;

  /** Where links from here lead: to the web app or, if its address is not known, to the app. */
  linkBase: string;
  /**
   * Receives each link that is opened, once, beginning with any that started the app. Call it
   * once, after the first frame is drawn.
   */
  onLink(open: (link: string) => void): void;

  /** Call it during the press, with the text still to come: Safari refuses any later. */
  writeClipboard(text: Promise<string>): Promise<void>;

  // Call those that take or give a file during the press: a browser may refuse any later.
  saveFile(name: string, text: string): Promise<Handover>;
  savePicture(picture: File): Promise<Handover>;
  /** A file of more than `limit` bytes is not read. An old browser never reports a cancel. */
  openFile(limit: number): Promise<Uint8Array | "tooLarge" | Setback>;

  // Where one of these is missing, the page offers no control for it.
  /** Gives nothing when the clipboard holds no text, and rejects when it may not be read. */
  readClipboard?(): Promise<string>;
  /** Opens the share sheet. */
  shareText?(text: string): Promise<Offer>;
  shareFile?(name: string, text: string): Promise<Offer>;
  /** Offers a PNG to the share sheet, with `text`. */
  sharePicture?(picture: File, text: string): Promise<Offer>;
  /** Call it during the press. It rejects when the clipboard refuses. */
  copyPicture?(picture: Promise<File>): Promise<void>;
  /** The address that hands `link` from the browser to the installed app. */
  linkToApp?(link: string): string;
  fullscreen?: { isOn(): Promise<boolean>; set(on: boolean): Promise<void> };

  /**
   * Where this is, in a browser of Apple's. A tab's saves are deleted after a week away. The
   * installed copy keeps its own, but starts with none, and is never given a link.
   */
  safari?: "tab" | "installed";
}
