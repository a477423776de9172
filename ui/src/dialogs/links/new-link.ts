import { button } from "../../components/button";
import { choices, errorLine, field, nameInput, typedIn } from "../../components/controls";
import { dialogActions, showDialog } from "../../components/dialog";
import { onCue } from "../../cues";
import { h, set, setText } from "../../dom";
import { onEnter } from "../../keyboard";
import type { Player } from "../../protocol";
import { entropy, hasRelay } from "../../relay";
import { dispatch, friendNeedsApp } from "../../shell";
import { currentPerson, latest } from "../../views";
import { t } from "../../words";
import { describeRefusal } from "../../words/phrases";
import { changePeople } from "../people/change";
import "./links.css";

let isInviting = false;

/** True once after Invite, whose match has a link to share only when it is on the screen. */
export function takeInvitation(): boolean {
  const was = isInviting;
  isInviting = false;
  return was;
}

/** Two buttons, of which one is down. `change` is told whether that is the second. */
function either(legend: string, labels: [string, string], change: (isSecond: boolean) => void) {
  const title = h("legend", "", legend);
  const buttons = labels.map((label, index) => button({ label, press: () => press(index) }));
  function press(chosen: number): void {
    for (const [index, it] of buttons.entries())
      set(it, { "aria-pressed": String(index === chosen) });
    change(chosen === 1);
  }
  press(0);
  return h("fieldset", "", title, h("div", "choices either", ...buttons));
}

/** It stays open until the match is on the screen. */
export function showNewLink(): void {
  const words = t.links;
  const { id, name, colour } = currentPerson(latest);
  const error = errorLine();
  const [own, friend] = [nameInput("", error), nameInput("", error)];
  let side: Player = "x";
  let [isLive, quick] = [false, false];
  /** The name that the core has yet to accept. */
  let asked: HTMLInputElement | null = null;

  function start(): void {
    asked = friend;
    isInviting = isLive;
    const live = isLive ? entropy() : null;
    dispatch({ kind: "start", what: { kind: "link", side, friend: typedIn(friend), quick, live } });
  }

  function submit(): void {
    // A second Enter would start a second match.
    if (asked) return;
    setText(error, "");
    asked = own;
    if (own.value.trim()) changePeople({ kind: "edit", id, name: typedIn(own), colour });
    else start();
  }

  const sides = (["x", "o"] as const).map((value) => ({ value, label: t.settings.sides[value] }));
  const go = button({ label: words.start, primary: true, press: submit });
  const about = h("p", { class: "soft way", role: "status" });
  function chooseWay(isChosen: boolean): void {
    isLive = isChosen;
    setText(about, isLive ? t.live.consent : t.live.aboutLinks);
    setText(go.querySelector(".label") ?? go, isLive ? t.live.invite : words.start);
  }
  const way =
    hasRelay && h("div", "", either(t.live.way, [t.live.byLinks, t.live.live], chooseWay), about);
  const length = either(t.live.length, [t.live.full, t.quick.name], (isChosen) => {
    quick = isChosen;
  });
  const sideField = choices(t.settings.side, sides, side, (chosen) => {
    side = chosen;
  });
  const { root } = showDialog(
    { title: t.menu.newMatch, wide: true },
    h(
      "div",
      "new-link",
      way,
      h("div", "stack", length, sideField),
      !name && field(words.ownName, own),
      field(words.friendName, friend),
    ),
    error,
    friendNeedsApp && h("p", "soft", words.needsApp),
    dialogActions(go),
  );
  for (const input of [own, friend]) onEnter(input, submit);
  onCue(root, (cue) => {
    if (cue.kind === "peopleChanged") start();
    if (cue.kind !== "refused") return;
    setText(error, describeRefusal(cue.reason));
    asked?.focus();
    [asked, isInviting] = [null, false];
    error.scrollIntoView({ block: "nearest" });
  });
}
