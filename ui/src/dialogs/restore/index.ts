// A backup coming in: chosen, read, agreed to and restored. The core holds it meanwhile.

import "./restore.css";
import { announce } from "../../components/announcer";
import { button, setEnabled } from "../../components/button";
import { dialogActions, first, showDialog, tell } from "../../components/dialog";
import { awaitSaving, isSavingFailure } from "../../components/saving";
import { onCue } from "../../cues";
import { fill, h, idOf, onChange, set } from "../../dom";
import type { RestoreAction, RestoreView } from "../../protocol";
import { dispatch, shell } from "../../shell";
import { latest, onView } from "../../views";
import { t } from "../../words";
import { describeRefusal } from "../../words/phrases";
import { whatWasDone, whatWillBeDone } from "./plan";
import { questionList } from "./questions";

const MIB = 1024 * 1024;

const send = (action: RestoreAction) => dispatch({ kind: "restore", action });

export async function restoreFromFile(): Promise<void> {
  const limitMib = latest.backupLimitMib;
  const file = await shell.openFile(limitMib * MIB);
  if (file === "cancelled") return;
  if (file === "failed") return showFailure(t.restore.notRead);
  if (file === "tooLarge") {
    return showFailure(describeRefusal({ kind: "badBackup", why: { kind: "tooLarge", limitMib } }));
  }
  restoreFrom(file);
}

export function restoreFrom(backup: Uint8Array): void {
  const reading = step(showDialog({ title: t.backup.restore }, h("p", "", t.restore.reading)));
  announce(t.restore.reading);
  onView(reading.root, ({ restore }) => {
    if (!restore) return;
    reading.leave();
    if (restore.plan.changes || restore.questions.length > 0) return showPlan(restore);
    send({ kind: "cancel" });
    tell(t.restore.nothingNew, [h("p", "", t.restore.allHere)]);
  });
  shell.inspectBackup(backup);
}

/** A dialog whose closing cancels the restore, unless it is left for the next step. */
function step({ root, close }: ReturnType<typeof showDialog>) {
  const cancel = () => send({ kind: "cancel" });
  root.addEventListener("close", cancel);
  function leave(): void {
    root.removeEventListener("close", cancel);
    close();
  }
  onCue(root, (cue) => {
    if (cue.kind !== "refused" || cue.reason.kind === "busy") return;
    leave();
    if (!isSavingFailure(cue.reason)) showFailure(describeRefusal(cue.reason));
  });
  return { root, close, leave };
}

function showPlan(start: RestoreView): void {
  const words = t.restore;
  const plan = h("div", { class: "restore-plan", "aria-live": "polite" });
  const questions = questionList((key, yes) => {
    // Nobody agrees to a plan that they have not seen.
    setEnabled(goAhead, false);
    send({ kind: "answer", key, yes });
  });
  const cancel = button({ label: t.common.cancel, press: () => dialog.close() });
  const goAhead = button({ label: t.backup.restore, primary: true, press: confirm });
  const actions = dialogActions(start.questions.length > 0 ? cancel : first(cancel), goAhead);
  const drawPlan = onChange((view: RestoreView) => fill(plan, ...whatWillBeDone(view)));

  function draw(view: RestoreView): void {
    questions.update(view.questions);
    drawPlan(view);
    setEnabled(goAhead, questions.isAnsweredAs(view.questions));
  }

  function confirm(): void {
    dialog.leave();
    send({ kind: "confirm" });
    awaitSaving(words.restoring);
  }

  draw(start);
  const dialog = step(showDialog({ title: words.question }, questions.root, plan, actions));
  dialog.root.classList.add("restore");
  set(dialog.root, { "aria-describedby": idOf(plan) });
  onView(dialog.root, ({ restore }) => restore && draw(restore));
}

// It belongs to no dialog, since a restore changes the screen, and that closes them all.
onCue(document.documentElement, (cue) => {
  if (cue.kind === "restored") tell(t.restore.restored, whatWasDone(cue.plan));
});

function showFailure(why: string): void {
  const again = () => {
    dialog.close();
    restoreFromFile();
  };
  const dialog = tell(
    t.restore.notRestored,
    [h("p", "", why), h("p", "soft", t.restore.unchanged)],
    button({ label: t.restore.chooseAnother, press: again }),
  );
}
