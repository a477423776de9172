// The build chooses the shell: see vite.config.ts.

import { shell } from "#shell";
import { painting } from "../painting";
import type { Action, ScreenAction } from "../protocol";
import { t } from "../words";
import { APP_BASE, atBase } from "./links";
import type { Offer } from "./shell";

export type { Halt, Handover } from "./shell";
export { shell };

export function dispatch(action: Action): void {
  // The core and its save would compete with the paint for a slow phone's processors.
  if (painting) painting.then(() => shell.dispatch(action));
  else shell.dispatch(action);
}

type KeyOf<Union> = Union extends unknown ? keyof Union : never;
type Screen = KeyOf<ScreenAction>;
type ActionOn<S extends Screen> = S extends Screen
  ? Extract<ScreenAction, Record<S, unknown>>[S]
  : never;

/** One of a screen's own actions, for a button or a question to send. */
export function actionOn<S extends Screen>(screen: S, action: ActionOn<S>): Action {
  return { kind: "on", screen: { [screen]: action } as object as ScreenAction };
}

/** Sends one of a screen's own actions. */
export function on<S extends Screen>(screen: S, action: ActionOn<S>): void {
  dispatch(actionOn(screen, action));
}

/** Whether a link from here opens only for someone who has the app. */
export const friendNeedsApp = shell.linkBase === APP_BASE;

/** A link that the core wrote, as it is to be sent. */
export const linkToSend = (link: string) => atBase(shell.linkBase, link);

/** `link`, under a line that says what it is. The core reads a link among any words. */
export const withLine = (kind: keyof typeof t.linkLines, link: string) =>
  `${plain(t.linkLines[kind])}\n${link}`;

/** Without the marks that the build puts between Japanese phrases. */
const plain = (text: string) => text.replaceAll("\u200b", "");

/** Says whether it worked. Call it during the press, even if the text is still to come. */
export const copyText = (text: string | Promise<string>): Promise<boolean> =>
  shell.writeClipboard(Promise.resolve(text)).then(
    () => true,
    () => false,
  );

/** Offers `text` to the share sheet, or copies it where none will open. Call it during the press. */
export async function share(text: string): Promise<Offer | "copied"> {
  const end = shell.shareText ? await shell.shareText(text) : "failed";
  if (end !== "failed") return end;
  return (await copyText(text)) ? "copied" : "failed";
}
