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
    const { settings, screen } = frame.view;
    const loading = loadLanguage(settings.language) ?? loadScreen(screen.kind);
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

function giveUp(error: unknown): void {
  console.error(error);
  if (!isHalted) halt("failed");
}
