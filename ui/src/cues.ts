// Lets whatever is on the page hear what has just happened.

import type { Cue } from "./protocol";

const listeners = new Set<{ owner: Element; hear(cue: Cue): void }>();

/** Calls `hear` with each cue, for as long as `owner` is on the page. */
export function onCue(owner: Element, hear: (cue: Cue) => void): void {
  listeners.add({ owner, hear });
}

export function deliver(cues: Cue[]): void {
  for (const listener of listeners) {
    if (listener.owner.isConnected) cues.forEach(listener.hear);
    else listeners.delete(listener);
  }
}
