// Links that the system or the browser hands over, on whatever screen.

import { setPointing } from "./input";
import { dispatch, shell } from "./shell";

/** The latest, unless something has been pasted since. */
export let arrivedLink: string | null = null;
let isTaking = false;

/** Call it once a frame has been drawn. */
export function takeLinks(): void {
  if (isTaking) return;
  isTaking = true;
  shell.onLink((text) => {
    arrivedLink = text;
    // It was tapped elsewhere. Until a key is pressed, no cell is being considered.
    setPointing(true);
    dispatch({ kind: "import", text, purpose: "review" });
  });
}

export function forgetArrivedLink(): void {
  arrivedLink = null;
}
