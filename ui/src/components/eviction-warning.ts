// Safari deletes a site's data after a week away. This says so once, on the menu, after a match.

import { fill, h } from "../dom";
import type { View } from "../protocol";
import { shell } from "../shell";
import { t } from "../words";
import { banner } from "./notices";

/** It belongs to this browser and not to the player, so it is kept apart from the saves. */
const KEY = "super-tic-tac-toe:eviction-warning";

export function evictionWarning() {
  const root = h("div", { class: "notices", role: "status" });

  function update({ screen }: View): void {
    if (screen.kind !== "menu") fill(root);
    if (screen.kind === "match" && screen.status.kind === "over" && !localStorage.getItem(KEY)) {
      localStorage.setItem(KEY, "due");
    } else if (screen.kind === "menu" && localStorage.getItem(KEY) === "due") {
      localStorage.setItem(KEY, "given");
      fill(
        root,
        banner(t.notices.eviction, () => fill(root)),
      );
    }
  }

  return {
    root,
    update(view: View): void {
      try {
        if (shell.evictsSaves) update(view);
      } catch {
        // With storage refused nothing is saved at all, and that has its own notice.
      }
    },
  };
}
