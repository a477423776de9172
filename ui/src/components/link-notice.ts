// Says why a link has opened no match, since one can arrive on any screen.

import { arrivedLink } from "../arriving-links";
import { fill, h } from "../dom";
import type { Cue, Frame } from "../protocol";
import { t } from "../words";
import { describeRefusal } from "../words/phrases";
import { announce } from "./announcer";
import { topDialog } from "./dialog";
import { banner } from "./notices";

function sentenceOf(cue: Cue): string | null {
  if (cue.kind === "linkIsOver") return t.links.isOver;
  // What is pasted is refused in its own dialog.
  if (cue.kind !== "refused" || (arrivedLink === null && topDialog())) return null;
  const { reason } = cue;
  if (reason.kind === "tooManyLinks") return describeRefusal(reason);
  if (reason.kind !== "unreadable") return null;
  const kind = reason.error.kind === "newerLink" ? "newerLink" : "damagedLink";
  return describeRefusal({ kind: "unreadable", error: { kind } });
}

/** It lasts until it is dismissed, or the screen or the link changes. */
export function linkNotice() {
  const root = h("div", { class: "notices", role: "status" });
  const dismiss = () => fill(root);
  let occasion = "";

  function update({ view, cues }: Frame): void {
    const now = `${view.screen.kind} ${arrivedLink}`;
    if (now !== occasion) dismiss();
    occasion = now;
    const sentence = cues.map(sentenceOf).find(Boolean);
    if (!sentence) return;
    fill(root, banner(sentence, dismiss));
    // Behind a dialog, the banner is silent.
    if (topDialog()) announce(sentence);
  }
  return { root, update };
}
