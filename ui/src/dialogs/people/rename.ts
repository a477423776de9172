// Correcting the name of a guest or of a friend elsewhere.

import { button } from "../../components/button";
import { complain, errorLine, field, nameInput, typedIn } from "../../components/controls";
import { dialogActions, first, showDialog } from "../../components/dialog";
import { onCue } from "../../cues";
import { h } from "../../dom";
import type { Name, PlayerId } from "../../protocol";
import { t } from "../../words";
import { describeRefusal } from "../../words/phrases";
import { changePeople } from "./change";

interface Other {
  kind: "guest" | "friend";
  id: PlayerId;
  name: Name;
}

export function showRename({ kind, id, name }: Other, done?: () => void): void {
  const words = t.people;
  const error = errorLine();
  const input = nameInput(name, error);
  const form = h("form", "", field(words.name, first(input)), error);
  const save = () => changePeople({ kind: "rename", id, name: typedIn(input) });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save();
  });
  input.addEventListener("input", () => complain(input, error, ""));

  const { root, close } = showDialog(
    { title: t.settings.correctName },
    form,
    h("p", "soft", kind === "guest" ? words.renameGuest : words.renameFriend),
    dialogActions(button({ label: words.save, primary: true, press: save })),
  );
  input.select();
  onCue(root, (cue) => {
    if (cue.kind === "refused") complain(input, error, describeRefusal(cue.reason));
    if (cue.kind !== "peopleChanged") return;
    close();
    done?.();
  });
}
