// Games going out through the clipboard, and coming in.

import { forgetArrivedLink } from "../arriving-links";
import { button } from "../components/button";
import { errorLine, field, typedIn } from "../components/controls";
import { dialogActions, first, showDialog } from "../components/dialog";
import { onCue } from "../cues";
import { h, idOf, setText } from "../dom";
import type { Action, Extent, Format, Purpose } from "../protocol";
import { replaceAnalysis } from "../screens/analyse/open";
import { copyText, dispatch, linkToSend, shell, withLine } from "../shell";
import { latest, onView } from "../views";
import { t } from "../words";
import { entries } from "../words/grammar";
import { describeRefusal } from "../words/phrases";
import { startPractice } from "./unfinished";

const ICONS = { game: "copy", position: "grid", link: "link", utttAi: "link" } as const;
/** More than the core accepts, so that cut text is still refused. Megabytes would freeze the page. */
const LONGEST_SHOWN = 70_000;

/** Has a screen write out its game. The text comes back as a cue. */
type Export = (format: Format, extent: Extent) => Action;

/** Copies the game; or while `isLine`, the moves that lead to the board that is showing. */
export function copyButton(exporting: Export, isLine = () => false): HTMLButtonElement {
  const press = () => showCopy(exporting, isLine());
  return button({ label: t.sharing.copy, icon: "copy", shape: "icon", press });
}

export function showCopy(exporting: Export, isLine = false): void {
  const title = isLine ? t.analyse.copyTitle : t.sharing.copyTitle;
  const copied = h("textarea", { rows: 3, readonly: true, "aria-label": title });
  const status = h("span", { role: "status" });
  const share =
    shell.shareText &&
    button({
      label: t.sharing.share,
      icon: "share",
      async press() {
        const end = await shell.shareText?.(copied.value);
        if (end === "failed") setText(status, t.postcard.ends.failed);
      },
    });
  const outcome = h("div", { class: "stack", hidden: true }, copied, share);
  let deliver = (_: string) => {};

  async function copy(format: Format, extent: Extent): Promise<void> {
    const text = new Promise<string>((resolve) => {
      deliver = resolve;
    });
    setText(status, "");
    dispatch(exporting(format, extent));
    const isCopied = await copyText(text);
    copied.value = await text;
    outcome.hidden = false;
    setText(status, isCopied ? t.sharing.copied : t.sharing.notCopied);
  }

  const labels = { ...t.sharing.formats, ...(isLine && { game: t.analyse.copyLine }) };
  const formats = entries(labels).map(([format, label]) =>
    button({
      label,
      detail: format === "link" ? t.postcard.toLookAt : undefined,
      icon: ICONS[format],
      press: () => copy(format, isLine ? "line" : "game"),
    }),
  );
  const whole =
    latest.screen.kind === "analyse" &&
    button({ ...t.analyse.copyAll, icon: "moves", press: () => copy("game", "game") });
  const { root } = showDialog(
    { title },
    h("div", "stack list", ...formats, whole),
    h("div", "field", status, outcome),
  );
  onCue(root, (cue) => {
    if (cue.kind !== "exported") return;
    deliver(cue.format === "link" ? withLine("look", linkToSend(cue.text)) : cue.text);
  });
}

interface PasteOptions {
  title: string;
  label: string;
  placeholder?: string;
  /** Whether Paste goes on to press the main button. */
  opensOnPaste?: boolean;
  /** The buttons, each with how it sends its action. The last is the main one. */
  ways: [Purpose, label: string, send: (action: Action) => void][];
}

/** The last of `purposes` is the main one. */
export function showPaste(purposes: Purpose[] = ["playOn", "analyse", "review"]): void {
  const all: Record<Purpose, [label: string, send: (action: Action) => void]> = {
    playOn: [t.review.playOn, startPractice],
    analyse: [t.analyse.title, replaceAnalysis],
    review: [t.result.review, dispatch],
  };
  pasteDialog({
    title: t.sharing.pasteTitle,
    label: t.sharing.pasteLabel,
    placeholder: "1. 5-5 5-1 2. 1-9",
    ways: purposes.map((purpose) => [purpose, ...all[purpose]]),
  });
}

/** The core knows a link to play, whatever the purpose. */
export function showPasteLink(): void {
  const { paste: title, pasteLabel: label, open } = t.links;
  // There, every move of every match has to come this way.
  const opensOnPaste = shell.safari === "installed";
  pasteDialog({ title, label, opensOnPaste, ways: [["review", open, dispatch]] });
}

function pasteDialog({ title, label, placeholder, opensOnPaste, ways }: PasteOptions): void {
  let isSent = false;
  const error = errorLine();
  const input = h("textarea", {
    rows: 4,
    maxlength: LONGEST_SHOWN,
    placeholder,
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
      if (text && opensOnPaste) openers.at(-1)?.click();
    } catch {
      setText(error, t.sharing.notPasted);
      input.focus();
    }
  }

  const openers = ways.map(([purpose, label, send], index) => {
    const press = () => {
      setText(error, "");
      isSent = true;
      forgetArrivedLink();
      send({ kind: "import", text: typedIn(input), purpose });
    };
    return button({ label, primary: index === ways.length - 1, press });
  });

  const { root, close } = showDialog(
    { title },
    field(label, input),
    error,
    shell.readClipboard && first(button({ label: t.sharing.paste, icon: "paste", press: paste })),
    dialogActions(...openers),
  );
  // A link that is pasted into its own match again changes nothing at all. A refusal follows its view.
  onView(root, ({ screen }) => {
    if (screen.kind === "link" && screen.news) queueMicrotask(() => isSent && close());
  });
  onCue(root, (cue) => {
    // Pasting in Analyse changes no screen, which is what closes a dialog elsewhere.
    if (cue.kind === "imported") close();
    if (cue.kind !== "refused") return;
    isSent = false;
    setText(error, describeRefusal(cue.reason));
    error.scrollIntoView({ block: "nearest" });
  });
}
