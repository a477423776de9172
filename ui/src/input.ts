// The keys and pointer habits that hold on every screen.

import { dismissDialog, topDialog } from "./components/dialog";
import { toggleFullscreen } from "./components/fullscreen";
import { showShortcuts } from "./dialogs/shortcuts";
import { guardTaps } from "./tap-guard";

function onKey(event: KeyboardEvent, goBack: () => void): void {
  // A held Escape would close the pause that it has just opened.
  if (event.repeat && event.key === "Escape") event.preventDefault();
  if (event.repeat || event.defaultPrevented) return;
  if (event.key === "F11") {
    // A browser would toggle it again.
    event.preventDefault();
    toggleFullscreen();
  }
  if (event.key === "Escape" && topDialog() && !event.isComposing) {
    event.preventDefault();
    dismissDialog();
    return;
  }
  if (topDialog()) return;
  if (event.key === "Escape") goBack();
  if (event.key === "?" && !document.activeElement?.matches("input[type=text]")) showShortcuts();
}

/** Web views differ on whether focus that a script moves should show after a tap. It should not. */
export function setPointing(on: boolean): void {
  document.documentElement.toggleAttribute("data-pointing", on);
}

const noteInput = ({ type }: Event) => setPointing(type === "pointerdown");

/** The web view's own menu offers Back and Reload, which belong to a browser. */
function onContextMenu(event: MouseEvent): void {
  if (!(event.target as Element).matches("input, textarea")) event.preventDefault();
}

export function handleInput(goBack: () => void): void {
  guardTaps();
  document.addEventListener("pointerdown", noteInput, true);
  document.addEventListener("keydown", noteInput, true);
  document.addEventListener("keydown", (event) => onKey(event, goBack));
  document.addEventListener("contextmenu", onContextMenu);
}
