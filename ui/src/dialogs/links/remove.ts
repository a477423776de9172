import { confirm } from "../../components/dialog";
import type { Action } from "../../protocol";
import { t } from "../../words";

export function askToRemoveLink(isOver: boolean, remove: Action): void {
  const { removeQuestion, removeOpen, removeOver } = t.links;
  const warning = isOver ? removeOver : removeOpen;
  confirm(removeQuestion, warning, t.people.remove, remove);
}
