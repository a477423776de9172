// Who sits in each of two players' seats, and who has help or the safety net.

import "./seat-fields.css";
import { onCue } from "../cues";
import { showRename } from "../dialogs/people/rename";
import { fill, h, onChange, set } from "../dom";
import type { LineupView, PersonView, SeatChange, SeatSetting, SeatView } from "../protocol";
import { isAloneAndUnnamed, latest } from "../views";
import { nameOfPerson, t } from "../words";
import { describeRefusal } from "../words/phrases";
import { avatarOf } from "./avatar";
import { button } from "./button";
import { complain, errorLine, nameInput, switchTile, typedIn } from "./controls";
import { icon } from "./icon";

type Place = 0 | 1;
export type Seated = Pick<LineupView, "seats" | "hasHelp" | "hasNet">;

const nameIn = (seat: SeatView): string => ("name" in seat ? seat.name : "");

/** A name is sent at each key if `isLive`, and otherwise once it is finished. */
export function seatFields(start: Seated, send: (change: SeatChange) => void, isLive: boolean) {
  /** The core takes or refuses each change in turn. For a name, this is who hears of it. */
  const asked: (((complaint: string) => void) | null)[] = [];
  let seated = start;
  let waiting: (() => void) | null = null;

  function seatField(place: Place) {
    function ask(set: SeatSetting): void {
      asked.push("help" in set || "net" in set ? null : name.complain);
      send({ place, set });
    }
    const picker = personPicker(place, ask);
    const name = nameField(place, (name) => ask({ name }), isLive);
    const correction = correctionButton(() => seated.seats[place]);
    const help = switchTile(t.settings.help, "hint", (help) => ask({ help }));
    const net = switchTile(t.net.name, "net", (net) => ask({ net }));
    const root = h(
      "div",
      { class: "seat-field", role: "group", "aria-label": t.common.player(place + 1) },
      h("div", "field seat-name", picker.root, name.input, correction.root),
      name.error,
      h("div", "choices", help.root, net.root),
    );

    function draw(): void {
      const seat = seated.seats[place];
      picker.update(seat);
      correction.update();
      name.show(nameIn(seat));
      help.input.checked = seated.hasHelp[place];
      net.input.checked = seated.hasNet[place];
    }
    return { root, draw, commit: name.commit };
  }

  const fields = [seatField(0), seatField(1)];
  const root = h("div", "seat-fields", ...fields.map((field) => field.root));
  onCue(root, (cue) => {
    if (cue.kind !== "seatChanged" && cue.kind !== "refused") return;
    asked.shift()?.(cue.kind === "refused" ? describeRefusal(cue.reason) : "");
    draw();
    if (waiting) ifAccepted(waiting);
  });

  function commit(): void {
    for (const field of fields) field.commit();
  }

  /** Goes ahead once every name typed has been accepted; or else returns to the one that was not. */
  function ifAccepted(goAhead: () => void): void {
    commit();
    waiting = asked.length > 0 ? goAhead : null;
    if (waiting) return;
    const refused = root.querySelector<HTMLElement>("[aria-invalid]");
    if (refused) refused.focus();
    else goAhead();
  }

  /** The core may have tidied a name, told it apart from the other, or swapped the two. */
  function draw(): void {
    if (asked.length === 0) for (const field of fields) field.draw();
  }
  root.addEventListener("focusout", draw);

  function update(next: Seated): void {
    seated = next;
    draw();
  }

  draw();
  return { root, update, commit, ifAccepted };
}

function nameField(place: Place, send: (name: string) => void, isLive: boolean) {
  const error = errorLine();
  const input = nameInput("", error);
  set(input, {
    placeholder: t.common.player(place + 1),
    "aria-label": t.settings.nameOf(place + 1),
  });
  let isUnsent = false;

  function commit(): void {
    if (isUnsent) send(typedIn(input));
    isUnsent = false;
  }
  input.addEventListener("input", () => {
    isUnsent = true;
    if (isLive) commit();
  });
  input.addEventListener("change", commit);

  return {
    input,
    error,
    commit,
    complain: (text: string) => complain(input, error, text),
    /** What is being typed, or has to be mended, is left alone. */
    show(name: string): void {
      const isInUse = input === document.activeElement || input.hasAttribute("aria-invalid");
      if (!isInUse && !isUnsent) input.value = name;
    },
  };
}

/** Typing another name seats someone else, so a guest who has played here is renamed apart. */
function correctionButton(current: () => SeatView) {
  function knownGuest() {
    const seat = current();
    return seat.kind === "guest" && seat.id ? { id: seat.id, name: seat.name } : null;
  }
  function press(): void {
    const guest = knownGuest();
    if (guest) showRename({ ...guest, kind: "guest" });
  }
  const root = button({ label: t.settings.correctName, icon: "edit", shape: "icon", press });
  return {
    root,
    update(): void {
      root.hidden = !knownGuest();
    },
  };
}

/** The seat's avatar, under a list of everyone who could take the seat. */
function personPicker(place: Place, choose: (set: SeatSetting) => void) {
  const face = h("span");
  const select = h("select", { "aria-label": t.settings.whoIs(place + 1) });
  const root = h("div", "select person-picker", select, face, icon("unfold"));
  select.addEventListener("change", () =>
    choose(select.value ? { person: select.value } : { name: "" }),
  );

  const drawPeople = onChange((people: PersonView[]) => {
    const options = people.map((it) => h("option", { value: it.id }, nameOfPerson(it)));
    fill(select, ...options, h("option", { value: "" }, t.settings.guest));
    root.hidden = isAloneAndUnnamed(people);
  });

  function update(seat: SeatView): void {
    drawPeople(latest.people);
    select.value = seat.kind === "person" ? seat.id : "";
    fill(face, avatarOf(seat));
  }

  return { root, update };
}
