// The system's Back, which leaves the app only from the bare menu.

import { backOutOfDialog, topDialog } from "./components/dialog";
import { shell } from "./shell";
import { noteKey } from "./tap-guard";

/** Gives Back to the topmost dialog, or else to `fromScreen`. */
export function offerBack(fromScreen: (() => void) | null): void {
  const back = topDialog() ? backOutOfDialog : fromScreen;
  const onBack = () => {
    noteKey(performance.now());
    back?.();
  };
  shell.onBack(back && onBack);
}
