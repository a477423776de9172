// Tells the core when the player's attention is elsewhere: on a dialog, or on another app.

import { topDialog } from "./components/dialog";
import { dispatch } from "./shell";

let wasOpen = false;

function onDialogs(): void {
  const open = topDialog() !== undefined;
  if (open !== wasOpen) dispatch({ kind: "dialog", open });
  wasOpen = open;
}

function onVisibility(): void {
  const kind = document.hidden ? "suspend" : "wake";
  // A reload hides the page too, but never lets a timer fire.
  setTimeout(() => dispatch({ kind }));
}

export function reportAttention(): void {
  document.addEventListener("dialogs", onDialogs);
  document.addEventListener("visibilitychange", onVisibility);
}
