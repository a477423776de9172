// A restore, a reset, a join and a removal rewrite all that is saved. That can take a while, and
// can fail, whichever screen or dialog asked for it.

import "./saving.css";
import { h, set, styled } from "../dom";
import type { Cue, Refusal, View } from "../protocol";
import { t } from "../words";
import { describeRefusal } from "../words/phrases";
import { showDialog, tell } from "./dialog";
import { meter } from "./page";

export const isSavingFailure = ({ kind }: Refusal): boolean =>
  kind === "noRoom" || kind === "filesOutOfReach";

const isTheEnd = (cue: Cue): boolean =>
  cue.kind === "restored" ||
  cue.kind === "peopleChanged" ||
  (cue.kind === "refused" && cue.reason.kind !== "busy");

let progress: { root: Element; show(percent: number): void; close(): void } | null = null;

/** Holds off all input until the core has finished. Call it after the action that begins that. */
export function awaitSaving(title = t.saving.title): void {
  const bar = meter(0, 100);
  const gauge = h("div", { role: "progressbar", "aria-label": title }, bar);
  const { root, close } = showDialog(
    // The system's Back closes a dialog whatever the page says.
    { title, dismiss: () => root.open || root.showModal() },
    gauge,
  );
  root.classList.add("saving");
  root.querySelector("button")?.remove();
  function show(percent: number): void {
    set(gauge, { "aria-valuenow": percent });
    styled(bar, { done: percent / 100 });
  }
  progress = { root, show, close };
}

/** Call it before anything else hears of the frame, so that the focus is back where it was. */
export function followSaving(view: View, cues: Cue[]): void {
  if (view.saving !== null) {
    if (!progress?.root.isConnected) awaitSaving();
    progress?.show(view.saving);
  } else if (cues.some(isTheEnd) || view.notices.some(({ kind }) => kind === "restarted")) {
    progress?.close();
    progress = null;
  }
  for (const cue of cues) {
    if (cue.kind === "refused" && isSavingFailure(cue.reason)) {
      tell(t.saving.failed, [h("p", "", describeRefusal(cue.reason))]);
    }
  }
}
