// A backup going out. The core makes it while the dialog opens, so that a press can hand it over
// at once: a browser opens its share sheet only then.

import "./backup.css";
import { announce } from "../components/announcer";
import { button, setEnabled } from "../components/button";
import { errorLine } from "../components/controls";
import { dialogActions, first, showDialog } from "../components/dialog";
import { inventory } from "../components/inventory";
import { onCue } from "../cues";
import { h, set, setText } from "../dom";
import { dispatch, type Handover, shell } from "../shell";
import { latest } from "../views";
import { formatList, nameOfPerson, t } from "../words";
import { describeRefusal } from "../words/phrases";

export function showBackUp(): void {
  const words = t.backup;
  const status = h("p", { class: "soft backup-status", role: "status" }, words.preparing);
  const error = errorLine();
  const lacks = h("p", { class: "backup-lacks", hidden: true });
  let text = "";

  function report(news: string, trouble = ""): void {
    setText(status, news);
    set(status, { "data-done": news !== words.advice });
    setText(error, trouble);
    (trouble ? error : status).scrollIntoView({ block: "nearest" });
  }

  async function handOver(sending: Promise<Handover>, failure: string): Promise<void> {
    report(words.advice);
    const end = await sending;
    if (end === "failed") report("", failure);
    else if (typeof end === "object") report(t.savedAs(end.savedAs));
    else if (end !== "cancelled" && end !== "offered") report(words[end]);
  }

  const { saveFile, shareFile } = shell;
  const save = button({
    label: words.saveFile,
    icon: "backUp",
    primary: true,
    disabled: true,
    press: () => handOver(saveFile(fileName(), text), words.notSaved),
  });
  const share =
    shareFile &&
    button({
      label: t.sharing.share,
      icon: "share",
      disabled: true,
      press: () => handOver(shareFile(fileName(), text), words.notShared),
    });

  const { people } = latest;
  const { root } = showDialog(
    { title: words.backUp },
    lacks,
    inventory(
      words.holds,
      people.some(({ name }) => name) && ["people", formatList(people.map(nameOfPerson))],
      ["history", words.allMatches],
      ["learn", words.allProgress],
      ["settings", t.settings.title],
    ),
    h("div", "", status, error),
    dialogActions(share, first(save)),
  );
  onCue(root, (cue) => {
    if (cue.kind === "refused") report("", describeRefusal(cue.reason));
    if (cue.kind !== "backedUp") return;
    text = cue.text;
    if (cue.missing > 0) {
      lacks.hidden = false;
      setText(lacks, words.lacks(cue.missing));
      announce(words.lacks(cue.missing));
    }
    setText(status, words.advice);
    for (const control of [save, share]) if (control) setEnabled(control, true);
  });
  dispatch({ kind: "backUp" });
}

/** With the day where the player is, so that backups sort in order. */
function fileName(): string {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `super-tic-tac-toe-${day.map((part) => String(part).padStart(2, "0")).join("-")}.json`;
}
