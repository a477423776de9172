// Games going out through the clipboard, and coming in.

import { button } from "../components/button";
import { errorLine, field } from "../components/controls";
import { dialogActions, first, showDialog } from "../components/dialog";
import { onCue } from "../cues";
import { h, idOf, setText } from "../dom";
import { dispatch, readClipboard, writeClipboard } from "../native";
import type { Purpose } from "../protocol";
import { t } from "../words";
import { entries } from "../words/grammar";
import { describeRefusal } from "../words/phrases";

const ICONS = { game: "copy", position: "grid", utttAi: "link" } as const;
/** More than the core accepts, so that cut text is still refused. Megabytes would freeze the page. */
const LONGEST_SHOWN = 70_000;

export function copyButton(): HTMLButtonElement {
  return button({ label: t.sharing.copy, icon: "copy", shape: "icon", press: showCopy });
}

function showCopy(): void {
  const copied = h("textarea", { rows: 3, readonly: true, "aria-label": t.sharing.copyTitle });
  const status = h("span", { role: "status" });
  const result = h("div", "field", status, copied);
  copied.hidden = true;
  const formats = entries(t.sharing.formats).map(([format, label]) =>
    button({ label, icon: ICONS[format], press: { kind: "export", format } }),
  );
  const { root } = showDialog(
    { title: t.sharing.copyTitle },
    h("div", "stack", ...formats),
    result,
  );

  onCue(root, async (cue) => {
    if (cue.kind !== "exported") return;
    setText(status, "");
    const outcome = await writeClipboard(cue.text).then(
      () => t.sharing.copied,
      () => t.sharing.notCopied,
    );
    setText(status, outcome);
    copied.value = cue.text;
    copied.hidden = false;
  });
}

export function showPaste(): void {
  const error = errorLine();
  const input = h("textarea", {
    rows: 4,
    maxlength: LONGEST_SHOWN,
    placeholder: "1. 5-5 5-1 2. 1-9",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": idOf(error),
  });
  input.addEventListener("input", () => setText(error, ""));

  async function paste(): Promise<void> {
    const text = await readClipboard().catch(() => "");
    if (text) input.value = text.slice(0, LONGEST_SHOWN);
    setText(error, text ? "" : t.sharing.nothingToPaste);
  }

  const open = (purpose: Purpose) => () => {
    setText(error, "");
    // Half of a surrogate pair cannot cross as JSON.
    dispatch({ kind: "import", text: input.value.replace(/\p{Cs}/gu, "\uFFFD"), purpose });
  };

  const { root } = showDialog(
    { title: t.sharing.pasteTitle },
    field(t.sharing.pasteLabel, input),
    error,
    first(button({ label: t.sharing.paste, icon: "paste", press: paste })),
    dialogActions(
      button({ label: t.review.playOn, press: open("playOn") }),
      button({ label: t.result.review, primary: true, press: open("review") }),
    ),
  );
  onCue(root, (cue) => {
    if (cue.kind !== "refused") return;
    setText(error, describeRefusal(cue.reason));
    error.scrollIntoView({ block: "nearest" });
  });
}
