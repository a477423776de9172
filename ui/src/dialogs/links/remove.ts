import { confirm } from "../../components/dialog";
import type { MatchId } from "../../protocol";
import { t } from "../../words";

export function askToRemoveLink(id: MatchId, isOver: boolean): void {
  const { removeQuestion, removeOpen, removeOver } = t.links;
  const warning = isOver ? removeOver : removeOpen;
  confirm(removeQuestion, warning, t.people.remove, { kind: "removeLink", id });
}
