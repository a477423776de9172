import { button } from "../../components/button";
import { choices, errorLine, field, nameInput, typedIn } from "../../components/controls";
import { dialogActions, showDialog } from "../../components/dialog";
import { mark } from "../../components/mark";
import { onCue } from "../../cues";
import { h, setText } from "../../dom";
import type { Player } from "../../protocol";
import { dispatch, friendNeedsApp } from "../../shell";
import { currentPerson, latest } from "../../views";
import { t } from "../../words";
import { describeRefusal } from "../../words/phrases";
import { changePeople } from "../people/change";
import "./links.css";

/** It stays open until the match is on the screen. */
export function showNewLink(): void {
  const words = t.links;
  const { id, name, colour } = currentPerson(latest);
  const error = errorLine();
  const [own, friend] = [nameInput("", error), nameInput("", error)];
  let side: Player = "x";
  /** The name that the core has yet to accept. */
  let asked: HTMLInputElement | null = null;

  function start(): void {
    asked = friend;
    dispatch({
      kind: "start",
      what: { kind: "link", side, friend: typedIn(friend), quick: false },
    });
  }

  function submit(): void {
    // A second Enter would start a second match.
    if (asked) return;
    setText(error, "");
    asked = own;
    if (own.value.trim()) changePeople({ kind: "edit", id, name: typedIn(own), colour });
    else start();
  }

  const sides = (["x", "o"] as const).map((value) => ({
    value,
    label: t.settings.sides[value],
    picture: mark(value),
  }));
  const { root } = showDialog(
    { title: t.menu.newMatch },
    choices(t.settings.side, sides, side, (chosen) => {
      side = chosen;
    }),
    !name && field(words.ownName, own),
    field(words.friendName, friend),
    error,
    friendNeedsApp && h("p", "soft", words.needsApp),
    dialogActions(button({ label: words.start, primary: true, press: submit })),
  );
  root.classList.add("new-link");
  for (const input of [own, friend]) {
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) submit();
    });
  }
  onCue(root, (cue) => {
    if (cue.kind === "peopleChanged") start();
    if (cue.kind !== "refused") return;
    setText(error, describeRefusal(cue.reason));
    asked?.focus();
    asked = null;
    error.scrollIntoView({ block: "nearest" });
  });
}
