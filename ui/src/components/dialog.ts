import "./dialog.css";
import { type Child, h, idOf, set } from "../dom";
import { afterPaint } from "../painting";
import type { Action } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { announce } from "./announcer";
import { button } from "./button";

interface DialogOptions {
  title: string;
  /** The part of its content that a screen reader reads out as it opens. */
  description?: HTMLElement;
  /** Escape, the close button or a tap outside. By default it just closes. */
  dismiss?(): void;
  /** The system's Back. By default it dismisses. */
  back?(): void;
  /** Turned to face the far player. */
  flipped?: boolean;
  /** Takes more of a wide screen, so that it need not scroll. */
  wide?: boolean;
}

interface Dialog {
  root: HTMLDialogElement;
  close(): void;
  dismiss(): void;
  back(): void;
}

/** Topmost last. */
const open: Dialog[] = [];

/**
 * Firefox tells Orca that all it knew has gone. Orca then steps into a dialog without a word, and
 * likewise out of it into another screen.
 */
const MOVES_IN_SILENCE = /X11.*Firefox/.test(navigator.userAgent);

const screenTitle = () => document.querySelector("main h1");

function tellOfChange(): void {
  for (const { root } of open) set(root, { "data-covered": root !== topDialog() });
  document.dispatchEvent(new Event("dialogs"));
}

export function showDialog(options: DialogOptions, ...content: Child[]): Dialog {
  const { title, description, dismiss = close, back = dismiss, flipped, wide } = options;
  const heading = h("h2", { tabindex: -1 }, title);
  const closer = button({ label: t.common.close, icon: "close", shape: "icon", press: dismiss });
  const root = h(
    "dialog",
    {
      "aria-labelledby": idOf(heading),
      "aria-describedby": description && idOf(description),
      "data-flipped": flipped,
      "data-wide": wide,
    },
    h("div", "dialog-head", heading, closer),
    h("div", "dialog-body", ...content),
  );
  const dialog = { root, close, dismiss, back };
  const openedOver = screenTitle();

  function close(): void {
    if (!open.includes(dialog)) return;
    open.splice(open.indexOf(dialog), 1);
    root.close();
    root.remove();
    tellOfChange();
    if (MOVES_IN_SILENCE && open.length === 0) afterPaint(announceNewScreen);
  }

  function announceNewScreen(): void {
    if (screenTitle() !== openedOver) announce(screenTitle()?.textContent);
  }

  // In a browser on Android, Back closes the dialog and leaves the history alone. Escape would too,
  // but the page takes that key first.
  root.addEventListener("close", () => {
    if (open.includes(dialog)) back();
  });
  let pressedOutside = false;
  root.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === root;
  });
  root.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === root) dismiss();
  });

  open.push(dialog);
  document.body.append(root);
  root.showModal();
  (root.querySelector<HTMLElement>("[data-first]") ?? heading).focus({ preventScroll: true });
  tellOfChange();
  // biome-ignore lint/performance/useDomNodeTextContent: it would run the paragraphs together
  if (MOVES_IN_SILENCE) afterPaint(() => announce(title, description?.innerText));
  return dialog;
}

/** Marks the control that takes the focus when its dialog opens. */
export function first<E extends Element>(control: E): E {
  set(control, { "data-first": true });
  return control;
}

/** A dialog's buttons, which stay in view while the rest scrolls. */
export function dialogActions(...buttons: Child[]): HTMLElement {
  return h("div", "dialog-actions", ...buttons);
}

/** Asks before an action that loses something. `verb` names the button that goes ahead. */
export function confirm(question: string, warning: string, verb: string, action: Action): Dialog {
  const goAhead = () => {
    dialog.close();
    dispatch(action);
  };
  const description = h("p", "", warning);
  const dialog = showDialog(
    { title: question, description, flipped: topDialog()?.hasAttribute("data-flipped") },
    description,
    dialogActions(
      first(button({ label: t.common.cancel, press: () => dialog.close() })),
      button({ label: verb, primary: true, press: goAhead }),
    ),
  );
  return dialog;
}

/** Says something, which a screen reader reads out as it opens. By default its one button closes it. */
export function tell(title: string, content: Child[], action?: HTMLButtonElement): Dialog {
  const message = h("div", "dialog-message", ...content);
  const done = button({ label: t.common.done, primary: true, press: () => dialog.close() });
  const dialog = showDialog(
    { title, description: message },
    message,
    dialogActions(first(action ?? done)),
  );
  return dialog;
}

export const topDialog = (): HTMLDialogElement | undefined => open.at(-1)?.root;
export const dismissDialog = (): void => open.at(-1)?.dismiss();
export const backOutOfDialog = (): void => open.at(-1)?.back();

export function closeDialogs(): void {
  for (const dialog of [...open].reverse()) dialog.close();
}
