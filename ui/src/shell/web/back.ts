// The browser's Back. While the page has a use for it, there is one more entry in the history.

import { hasLink } from "./address";

const INSIDE = "inside";

let handler: (() => void) | null = null;
/** Whether this module is itself moving through the history. */
let travelling = false;
/** Whether the page has yet to say what Back does after the one that was just pressed. */
let justPressed = false;

const isInside = () => history.state === INSIDE;

function travel(by: -1 | 1): void {
  travelling = true;
  history.go(by);
}

function settle(): void {
  if (travelling || isInside() === (handler !== null)) return;
  if (!handler) travel(-1);
  // Not a new entry: Chrome's Back skips a page that has added one without being touched.
  else if (justPressed) travel(1);
  else history.pushState(INSIDE, "");
}

export function onBack(next: (() => void) | null): void {
  handler = next;
  settle();
  justPressed = false;
}

addEventListener("popstate", () => {
  // A link that is opened in this tab is no Back. Its new entry stands in for the one before.
  const isLink = history.state === null && hasLink();
  if (isLink && handler) history.replaceState(INSIDE, "");
  justPressed = !travelling && !isLink && handler !== null;
  travelling = false;
  if (justPressed) handler?.();
  else settle();
});
