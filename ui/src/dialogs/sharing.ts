// Games going out through the clipboard, and coming in.

import { button } from "../components/button";
import { errorLine, field } from "../components/controls";
import { dialogActions, first, showDialog } from "../components/dialog";
import { onCue } from "../cues";
import { h, idOf, setText } from "../dom";
import type { Action, Format, Purpose } from "../protocol";
import { dispatch, shell } from "../shell";
import { t } from "../words";
import { entries } from "../words/grammar";
import { describeRefusal } from "../words/phrases";
import { startPractice } from "./practice";

const ICONS = { game: "copy", position: "grid", utttAi: "link" } as const;
/** More than the core accepts, so that cut text is still refused. Megabytes would freeze the page. */
const LONGEST_SHOWN = 70_000;

export function copyButton(): HTMLButtonElement {
  return button({ label: t.sharing.copy, icon: "copy", shape: "icon", press: showCopy });
}

function showCopy(): void {
  const copied = h("textarea", { rows: 3, readonly: true, "aria-label": t.sharing.copyTitle });
  const status = h("span", { role: "status" });
  const share =
    shell.share &&
    button({
      label: t.sharing.share,
      icon: "share",
      // It rejects when the player closes the sheet.
      press: () => shell.share?.(copied.value).catch(() => {}),
    });
  const outcome = h("div", { class: "stack", hidden: true }, copied, share);
  let deliver = (_: string) => {};

  async function copy(format: Format): Promise<void> {
    const text = new Promise<string>((resolve) => {
      deliver = resolve;
    });
    setText(status, "");
    dispatch({ kind: "export", format });
    const report = await shell.writeClipboard(text).then(
      () => t.sharing.copied,
      () => t.sharing.notCopied,
    );
    copied.value = await text;
    outcome.hidden = false;
    setText(status, report);
  }

  const formats = entries(t.sharing.formats).map(([format, label]) =>
    button({ label, icon: ICONS[format], press: () => copy(format) }),
  );
  const { root } = showDialog(
    { title: t.sharing.copyTitle },
    h("div", "stack", ...formats),
    h("div", "field", status, outcome),
  );
  onCue(root, (cue) => {
    if (cue.kind === "exported") deliver(cue.text);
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
    try {
      const text = await shell.readClipboard?.();
      if (text) input.value = text.slice(0, LONGEST_SHOWN);
      setText(error, text ? "" : t.sharing.nothingToPaste);
    } catch {
      setText(error, t.sharing.notPasted);
      input.focus();
    }
  }

  function open(purpose: Purpose, send: (action: Action) => void): void {
    setText(error, "");
    // Half of a surrogate pair cannot cross as JSON.
    send({ kind: "import", text: input.value.replace(/\p{Cs}/gu, "\uFFFD"), purpose });
  }

  const { root } = showDialog(
    { title: t.sharing.pasteTitle },
    field(t.sharing.pasteLabel, input),
    error,
    shell.readClipboard && first(button({ label: t.sharing.paste, icon: "paste", press: paste })),
    dialogActions(
      button({ label: t.review.playOn, press: () => open("playOn", startPractice) }),
      button({ label: t.result.review, primary: true, press: () => open("review", dispatch) }),
    ),
  );
  onCue(root, (cue) => {
    if (cue.kind !== "refused") return;
    setText(error, describeRefusal(cue.reason));
    error.scrollIntoView({ block: "nearest" });
  });
}
