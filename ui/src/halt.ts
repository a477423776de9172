// Winds the page down once no more frames will come.

import { silence } from "./audio";
import { closeDialogs } from "./components/dialog";
import { showHalted } from "./screens/halted";
import { type Halt, shell } from "./shell";
import { setTheme } from "./theme";
import { setLanguage } from "./words";

export let isHalted = false;

export function halt(why: Halt): void {
  isHalted = true;
  // Before a first frame, nothing has said what the player has chosen.
  if (!document.documentElement.dataset.theme) {
    setTheme("system");
    setLanguage(null);
  }
  silence();
  closeDialogs();
  shell.onBack(null);
  showHalted(why);
}
