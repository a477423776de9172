// Moving the saves from a tab of Safari to the installed copy: a backup, by way of the clipboard.

import { forgetArrivedLink } from "../arriving-links";
import { button, setEnabled } from "../components/button";
import { dialogActions, first, showDialog } from "../components/dialog";
import { onCue } from "../cues";
import { h, setText } from "../dom";
import { copyText, dispatch } from "../shell";
import { t } from "../words";
import { describeRefusal } from "../words/phrases";
import { showBackUp } from "./back-up";
import { restoreFrom } from "./restore";

export { restoreFromFile } from "./restore";

/** A tab cannot see the installed copy, so only the player can say that they are `done`. */
export function showMovingOut(done: () => void): void {
  const words = t.moving;
  const status = h("p", { class: "soft", role: "status" });
  let backup = "";

  async function copy(): Promise<void> {
    setText(status, (await copyText(backup)) ? t.sharing.copied : words.notCopied);
  }

  function finish(): void {
    close();
    done();
  }

  const copier = button({ label: words.copy, icon: "copy", primary: true, press: copy });
  setEnabled(copier, false);
  const steps = h(
    "ol",
    "moving-steps",
    h("li", "", words.first, first(copier), status),
    h("li", "", navigator.maxTouchPoints > 0 ? words.toHomeScreen : words.toDock),
    h("li", "", words.last),
  );
  const { root, close } = showDialog(
    { title: words.keep, description: steps },
    steps,
    dialogActions(
      button({ label: words.byFile, press: showBackUp }),
      button({ label: words.moved, press: finish }),
    ),
  );
  onCue(root, (cue) => {
    if (cue.kind === "refused") setText(status, describeRefusal(cue.reason));
    if (cue.kind !== "backedUp") return;
    backup = cue.text;
    setEnabled(copier, true);
  });
  dispatch({ kind: "backUp" });
}

/** Takes a backup or a friend's link. False if `text` is neither. */
export function takePasted(text: string): boolean {
  if (text.trimStart().startsWith("{")) {
    restoreFrom(new TextEncoder().encode(text));
  } else if (/(#|%23)m[=%]/i.test(text)) {
    forgetArrivedLink();
    dispatch({ kind: "import", text, purpose: "review" });
  } else {
    return false;
  }
  return true;
}
