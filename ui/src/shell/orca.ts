// What Orca before version 47 leaves unsaid in WebKitGTK: live regions, and a heading or a group
// that takes the focus. `src-tauri/src/orca.rs` is the other end.

import { inOrder } from "./in-order";

const LIVE = "[aria-live], [role=status], [role=alert]";

/** What is behind a dialog is silent. */
const isInFront = (region: Element) =>
  [...document.querySelectorAll("body, dialog[open]")].at(-1)?.contains(region);

/** Passes each on to `announce`, until that answers that there is no need. */
export function passOnToOrca(announce: (text: string) => Promise<boolean>): void {
  const queue = inOrder(console.error);

  function say(words: string | null): void {
    const text = words?.trim();
    if (text) queue(async () => (await announce(text)) || stop());
  }

  function onFocus({ target }: Event): void {
    const focused = target as Element;
    if (focused.matches("h1, h2")) say(focused.textContent);
    if (focused.matches("[role=group]")) say(focused.getAttribute("aria-label"));
  }

  const observer = new MutationObserver((changes) => {
    const regionOf = ({ target }: MutationRecord) => (target as Element).closest(LIVE);
    for (const region of new Set(changes.map(regionOf))) {
      if (region && isInFront(region)) say(region.textContent);
    }
  });

  function stop(): void {
    observer.disconnect();
    removeEventListener("focusin", onFocus);
  }

  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener("focusin", onFocus);
}
