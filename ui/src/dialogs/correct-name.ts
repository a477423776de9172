// A guest's name, spelled another way. They are the same player, with the same scores.

import { button } from "../components/button";
import { complain, errorLine, field, nameInput, typedIn } from "../components/controls";
import { dialogActions, first, showDialog } from "../components/dialog";
import { onCue } from "../cues";
import { h } from "../dom";
import type { PlayerId } from "../protocol";
import { dispatch } from "../shell";
import { t } from "../words";
import { describeRefusal } from "../words/phrases";

export function correctName({ id, name }: { id: PlayerId; name: string }): void {
  const error = errorLine();
  const input = nameInput(name, error);
  const press = () =>
    dispatch({ kind: "people", action: { kind: "rename", id, name: typedIn(input) } });
  const form = h("form", "", field(t.people.name, first(input)), error);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    press();
  });
  input.addEventListener("input", () => complain(input, error, ""));

  const { root, close } = showDialog(
    { title: t.settings.correctName },
    form,
    h("p", "soft", t.settings.correctNameDetail),
    dialogActions(button({ label: t.people.save, primary: true, press })),
  );
  input.select();
  onCue(root, (cue) => {
    if (cue.kind === "peopleChanged") close();
    if (cue.kind !== "refused") return;
    complain(input, error, describeRefusal(cue.reason));
    input.focus();
  });
}
