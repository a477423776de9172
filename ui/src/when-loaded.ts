// The words and the screens are fetched apart from the rest, so a frame may have to wait for them.
// It also waits for a mark to be painted.

import { set } from "./dom";
import { halt, isHalted } from "./halt";
import { painting } from "./painting";
import type { Frame } from "./protocol";
import { loadScreen } from "./router";
import { loadLanguage } from "./words";

/** Wraps `show`, which still gets every frame, in order, and at once if nothing is missing. */
export function whenLoaded(root: Element, show: (frame: Frame) => void): (frame: Frame) => void {
  const waiting: Frame[] = [];

  function flush(): void {
    const [frame] = waiting;
    if (!frame || isHalted) return;
    const loading = loadFor(frame);
    set(root, { "aria-busy": loading && "true" });
    const wait = loading ?? painting;
    if (wait) {
      wait.then(flush, giveUp);
    } else {
      waiting.shift();
      show(frame);
      flush();
    }
  }

  return (frame) => {
    waiting.push(frame);
    flush();
  };
}

/** Gives nothing to wait for if all that the frame needs is here already. */
function loadFor({ view: { settings, screen }, cues }: Frame): Promise<unknown> | undefined {
  // Even on the menu, a cue may be told in any words.
  const needsRest = screen.kind !== "menu" || cues.length > 0;
  const loads = [
    loadLanguage(settings.language, "menu"),
    needsRest && loadLanguage(settings.language, "rest"),
    loadScreen(screen.kind),
  ];
  return loads.some(Boolean) ? Promise.all(loads) : undefined;
}

function giveUp(error: unknown): void {
  console.error(error);
  if (!isHalted) halt("failed");
}
