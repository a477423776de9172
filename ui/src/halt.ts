// Winds the page down once no more frames will come.

import { setAppearance } from "./appearance";
import { silence } from "./audio";
import { closeDialogs } from "./components/dialog";
import { runErrands } from "./relay";
import { showHalted } from "./screens/halted";
import { type Halt, shell } from "./shell";
import { loadLanguage, setLanguage } from "./words";

export let isHalted = false;

export async function halt(why: Halt): Promise<void> {
  isHalted = true;
  runErrands();
  // Before a first frame, nothing has said what the player has chosen.
  if (!document.documentElement.dataset.theme) {
    setAppearance("system");
    await loadLanguage(null, "menu")?.catch(() => {});
    setLanguage(null);
  }
  silence();
  closeDialogs();
  shell.onBack(null);
  shell.keepAwake(false);
  showHalted(why);
}
