// Games going out through the clipboard, and coming in.

import { button } from "../components/button";
import { errorLine, field } from "../components/controls";
import { dialogActions, first, showDialog } from "../components/dialog";
import { onCue } from "../cues";
import { h, idOf, setText } from "../dom";
import type { Action, Format, Purpose } from "../protocol";
import { replaceAnalysis } from "../screens/analyse/open";
import { dispatch, linkToSend, shell } from "../shell";
import { latest } from "../views";
import { t } from "../words";
import { entries } from "../words/grammar";
import { describeRefusal } from "../words/phrases";
import { startPractice } from "./practice";

const ICONS = { game: "copy", position: "grid", link: "link", utttAi: "link" } as const;
/** More than the core accepts, so that cut text is still refused. Megabytes would freeze the page. */
const LONGEST_SHOWN = 70_000;

/** Copies the game; or while `isLine`, the moves that lead to the board that is showing. */
export function copyButton(isLine = () => false): HTMLButtonElement {
  const press = () => showCopy(isLine());
  return button({ label: t.sharing.copy, icon: "copy", shape: "icon", press });
}

function showCopy(isLine: boolean): void {
  const title = isLine ? t.analyse.copyTitle : t.sharing.copyTitle;
  const copied = h("textarea", { rows: 3, readonly: true, "aria-label": title });
  const status = h("span", { role: "status" });
  const share =
    shell.shareText &&
    button({
      label: t.sharing.share,
      icon: "share",
      press: () => shell.shareText?.(copied.value),
    });
  const outcome = h("div", { class: "stack", hidden: true }, copied, share);
  let deliver = (_: string) => {};

  async function copy(format: Format): Promise<void> {
    const text = new Promise<string>((resolve) => {
      deliver = resolve;
    });
    setText(status, "");
    dispatch({ kind: isLine ? "exportLine" : "export", format });
    const report = await shell.writeClipboard(text).then(
      () => t.sharing.copied,
      () => t.sharing.notCopied,
    );
    copied.value = await text;
    outcome.hidden = false;
    setText(status, report);
  }

  const labels = { ...t.sharing.formats, ...(isLine && { game: t.analyse.copyLine }) };
  const formats = entries(labels).map(([format, label]) =>
    button({ label, icon: ICONS[format], press: () => copy(format) }),
  );
  const { root } = showDialog(
    { title },
    h("div", "stack", ...formats),
    h("div", "field", status, outcome),
  );
  onCue(root, (cue) => {
    if (cue.kind === "exported") deliver(cue.format === "link" ? linkToSend(cue.text) : cue.text);
  });
}

/** The last of `purposes` is the main one. */
export function showPaste(purposes: Purpose[] = ["playOn", "analyse", "review"]): void {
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

  const ways: Record<Purpose, [label: string, send: (action: Action) => void]> = {
    playOn: [t.review.playOn, startPractice],
    analyse: [t.analyse.title, (action) => replaceAnalysis(latest, action)],
    review: [t.result.review, dispatch],
  };

  function opener(purpose: Purpose): HTMLButtonElement {
    const [label, send] = ways[purpose];
    const press = () => {
      setText(error, "");
      // Half of a surrogate pair cannot cross as JSON.
      send({ kind: "import", text: input.value.replace(/\p{Cs}/gu, "\uFFFD"), purpose });
    };
    return button({ label, primary: purpose === purposes.at(-1), press });
  }

  const { root, close } = showDialog(
    { title: t.sharing.pasteTitle },
    field(t.sharing.pasteLabel, input),
    error,
    shell.readClipboard && first(button({ label: t.sharing.paste, icon: "paste", press: paste })),
    dialogActions(...purposes.map(opener)),
  );
  onCue(root, (cue) => {
    // Pasting in Analyse changes no screen, which is what closes a dialog elsewhere.
    if (cue.kind === "imported") close();
    if (cue.kind !== "refused") return;
    setText(error, describeRefusal(cue.reason));
    error.scrollIntoView({ block: "nearest" });
  });
}
