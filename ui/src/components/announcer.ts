// The one live region. Whatever is announced during a frame is read as one message.

import { h, onChange } from "../dom";

export const announcer = h("div", { class: "unseen", "aria-live": "polite" });
let pending: string[] = [];

export function announce(...sentences: (string | undefined)[]): void {
  if (pending.length === 0) queueMicrotask(speak);
  pending.push(...sentences.filter((sentence): sentence is string => Boolean(sentence)));
}

function speak(): void {
  // A new node, so that the same words twice running are still read twice.
  if (pending.length > 0) announcer.replaceChildren(h("p", "", pending.join(" ")));
  pending = [];
}

/** Announces a screen's state each time that it changes, and never twice. */
export function announceChanges(): (text: string) => void {
  return onChange(announce);
}
