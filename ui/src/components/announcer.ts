// The one live region. Whatever is announced close together is read as one message.

import { h, onChange } from "../dom";

/**
 * A move changes up to 81 cells, and Orca drops whatever is announced amid such a flood. So news
 * waits for a lull.
 */
const LULL_MS = 700;

export const announcer = h("div", { class: "unseen", "aria-live": "polite" });
let pending: string[] = [];
let timer: number | undefined;

export function announce(...sentences: (string | undefined)[]): void {
  const news = sentences.filter((sentence): sentence is string => Boolean(sentence));
  if (news.length === 0) return;
  pending.push(...news);
  clearTimeout(timer);
  timer = setTimeout(speak, LULL_MS);
}

/** Keeps the news for the next, when that is sure to come: its flood could drown these. */
export function holdNews(): void {
  clearTimeout(timer);
}

function speak(): void {
  // A new node, so that the same words twice running are still read twice.
  if (pending.length > 0) announcer.replaceChildren(h("p", "", pending.join(" ")));
  pending = [];
}

// A key that asks for something is answered at once, and quick presses pile nothing up.
for (const type of ["keydown", "click"]) addEventListener(type, speak);

/** Announces a screen's state each time that it changes, and never twice. */
export function announceChanges(): (text: string) => void {
  return onChange(announce);
}
