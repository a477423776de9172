// WebKit tells a screen reader of a new focus at once, but that a cell has been enabled only after
// a paint. In between, Orca would call the cell "grayed".

import { afterPaint } from "../../painting";
import { IS_WEBKIT } from "../../webkit";

/** Moves the focus before any key acts, unless something else has moved it by then. */
export function onceStatesAreTold(moveFocus: () => void): void {
  const from = document.activeElement;
  function move(): void {
    removeEventListener("keydown", move, true);
    if (document.activeElement === from) moveFocus();
  }
  addEventListener("keydown", move, true);
  if (IS_WEBKIT) afterPaint(() => afterPaint(move));
  else move();
}
