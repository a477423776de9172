// The text size that the player has chosen on an iPhone or an iPad. It reaches a page only as the
// size of one font.

import { h } from "../dom";

/** That font's size by default, in pixels. */
const USUAL = 17;
/** The screens are laid out for text of up to this many times its usual size. */
const LARGEST = 2;

export function followTextSize(): void {
  // A Mac has the font too, but no such setting and no callouts.
  if (!CSS.supports("-webkit-touch-callout", "none")) return;
  const sample = h("div", { "aria-hidden": "true" });
  sample.style.cssText = "position: fixed; width: 1em; height: 1px; font: -apple-system-body";
  const page = document.documentElement;
  page.append(sample);
  new ResizeObserver(() => {
    const scale = Math.min(Math.max(sample.offsetWidth / USUAL, 1), LARGEST);
    page.style.setProperty("--text-scale", String(scale));
  }).observe(sample);
}
