// The browser's Back. While the page has a use for it, there is one more entry in the history.

const INSIDE = "inside";

let handler: (() => void) | null = null;
/** Whether this module is itself moving through the history. */
let travelling = false;

const isInside = () => history.state === INSIDE;

function travel(by: -1 | 1): void {
  travelling = true;
  history.go(by);
}

function settle(): void {
  if (travelling || isInside() === (handler !== null)) return;
  if (handler) history.pushState(INSIDE, "");
  else travel(-1);
}

export function onBack(next: (() => void) | null): void {
  handler = next;
  settle();
}

addEventListener("popstate", () => {
  const pressedBack = !travelling && !isInside();
  travelling = false;
  if (!pressedBack || !handler) return settle();
  // Not a new entry: Chrome's Back skips a page that has added one without being touched.
  travel(1);
  handler();
});
