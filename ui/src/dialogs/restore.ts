// A backup coming in: chosen, inspected, agreed to where there is anything to agree to, and restored.

import "./backup.css";
import { button } from "../components/button";
import { dialogActions, first, showDialog } from "../components/dialog";
import { inventory } from "../components/inventory";
import { onCue } from "../cues";
import { type Child, h, idOf, set } from "../dom";
import type { Action, Cue, Holdings, RestorePlan } from "../protocol";
import { dispatch, shell } from "../shell";
import { latest } from "../views";
import { formatList, nameOfPerson, t } from "../words";
import { describeRefusal } from "../words/phrases";

const MIB = 1024 * 1024;

export async function restoreFromFile(): Promise<void> {
  const limitMib = latest.backupLimitMib;
  const file = await shell.openFile(limitMib * MIB);
  if (file === "cancelled") return;
  if (file === "failed") return showFailure(t.backup.notRead);
  if (file === "tooLarge") {
    return showFailure(describeRefusal({ kind: "badBackup", why: { kind: "tooLarge", limitMib } }));
  }
  restoreFrom(file);
}

export function restoreFrom(backup: Uint8Array): void {
  const text = decode(backup);
  if (text === null) {
    showFailure(t.backup.notText);
    return;
  }
  request({ kind: "inspectBackup", text }, t.backup.reading, (plan, isStillWanted) => {
    if (!isStillWanted) return;
    const restore = () => request({ kind: "restore", text }, t.backup.restoring, showRestored);
    if (plan.whole && isEmpty(plan.leftOut)) restore();
    else showPlan(plan, restore);
  });
}

function decode(bytes: Uint8Array): string | null {
  try {
    // As a stream, so that a file cut within a character reaches the core, which says that it is cut.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

/** Whoever waits for the core's answer. It outlives its dialog, since a restore changes the screen. */
let waiting: ((cue: Cue) => void) | null = null;
onCue(document.documentElement, (cue) => waiting?.(cue));

/** Sends `action`, and says `meanwhile` until its plan comes back. */
function request(
  action: Action,
  meanwhile: string,
  then: (plan: RestorePlan, isStillWanted: boolean) => void,
): void {
  const dialog = tell(t.backup.restore, [h("p", "", meanwhile)]);
  waiting = (cue) => {
    if (cue.kind !== "refused" && !("plan" in cue)) return;
    const isStillWanted = dialog.root.open;
    waiting = null;
    dialog.close();
    if (cue.kind === "refused") showFailure(describeRefusal(cue.reason));
    else then(cue.plan, isStillWanted);
  };
  dispatch(action);
}

function showFailure(why: string): void {
  const again = () => {
    dialog.close();
    restoreFromFile();
  };
  const dialog = tell(
    t.backup.notRestored,
    [h("p", "", why), h("p", "soft", t.backup.unchanged)],
    first(button({ label: t.backup.chooseAnother, press: again })),
  );
}

function showPlan({ whole, added, leftOut }: RestorePlan, restore: () => void): void {
  const words = t.backup;
  const close = () => dialog.close();
  const goAhead = () => {
    close();
    restore();
  };
  const hasNews = whole || !isEmpty(added);
  const dialog = hasNews
    ? tell(
        words.question,
        [list(words.willAdd, added), whatIsLeft(leftOut), !whole && h("p", "soft", words.keeps)],
        first(button({ label: t.common.cancel, press: close })),
        button({ label: words.restore, primary: true, press: goAhead }),
      )
    : tell(
        words.nothingNew,
        [whatIsLeft(leftOut) || h("p", "", words.allHere)],
        first(button({ label: t.common.done, primary: true, press: close })),
      );
}

function showRestored({ added, leftOut }: RestorePlan): void {
  const words = t.backup;
  const dialog = tell(
    words.restored,
    [list(words.added, added), whatIsLeft(leftOut)],
    first(button({ label: t.common.done, primary: true, press: () => dialog.close() })),
  );
}

/** A dialog whose content a screen reader reads out as it opens. */
function tell(title: string, content: Child[], ...buttons: Child[]) {
  const message = h("div", "restore-message", ...content);
  const dialog = showDialog({ title }, message, buttons.length > 0 && dialogActions(...buttons));
  set(dialog.root, { "aria-describedby": idOf(message) });
  return dialog;
}

function whatIsLeft(leftOut: Holdings): Child {
  return !isEmpty(leftOut) && h("div", "left-out", list(t.backup.leftOut, leftOut));
}

function list(title: string, { people, matches, unfinished, scores, progress }: Holdings): Child {
  const names = people.map((name) => nameOfPerson({ name }));
  return inventory(
    title,
    people.length > 0 && ["people", formatList(names)],
    matches > 0 && ["history", t.people.matches(matches)],
    unfinished > 0 && ["play", t.people.unfinished(unfinished)],
    scores > 0 && ["statistics", t.backup.scores(scores)],
    progress > 0 && ["learn", t.backup.progress(progress)],
  );
}

function isEmpty({ people, matches, unfinished, scores, progress }: Holdings): boolean {
  return people.length + matches + unfinished + scores + progress === 0;
}
