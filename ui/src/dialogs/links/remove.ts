import { confirm } from "../../components/dialog";
import type { Action, LivePhase } from "../../protocol";
import { t } from "../../words";

export function askToRemoveLink(isOver: boolean, live: LivePhase | null, remove: Action): void {
  const { removeQuestion, removeOpen, removeOver } = t.links;
  const open = live === "watching" ? t.live.removeWatched : live ? t.live.removeOpen : removeOpen;
  const warning = isOver && live !== "watching" ? removeOver : open;
  confirm(removeQuestion, warning, t.people.remove, remove);
}
