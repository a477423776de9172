// Who sits in each seat of a two-player match, and who has help.

import "./seat-fields.css";
import { onCue } from "../cues";
import { fill, h, idOf, onChange } from "../dom";
import type { PersonView, Setting, View } from "../protocol";
import { dispatch } from "../shell";
import { nameOfPerson, t } from "../words";
import { describeRefusal } from "../words/phrases";
import { avatar } from "./avatar";
import { complain, errorLine, nameInput, toggle, typedIn } from "./controls";
import { icon } from "./icon";
import { change } from "./setting-fields";

type Seat = 0 | 1;

const naming = (seat: Seat, name: string): Setting =>
  seat === 0 ? { firstName: name } : { secondName: name };
const seating = (seat: Seat, id: string): Setting =>
  seat === 0 ? { firstPerson: id } : { secondPerson: id };

export function seatFields(start: View) {
  const seatHelp: [boolean, boolean] = [...start.settings.seatHelp];
  /** The seats whose names are on their way to the core, which takes or refuses each in turn. */
  const asked: Seat[] = [];
  let { names } = start.settings;
  let waiting: (() => void) | null = null;

  function seatField(seat: Seat) {
    const picker = personPicker(seat, (setting) => {
      name.complain("");
      change(setting);
    });
    const name = nameField(seat, picker.root, (text) => {
      asked.push(seat);
      dispatch({ kind: "nameSeat", second: seat === 1, name: text });
    });
    const help = toggle(t.settings.assists, seatHelp[seat], (on) => {
      seatHelp[seat] = on;
      change({ seatHelp });
    });
    const group = { class: "seat-field", role: "group", "aria-label": t.common.player(seat + 1) };
    return { root: h("div", group, name.root, help), picker, name };
  }

  const seats = [seatField(0), seatField(1)] as const;
  const root = h("div", "seat-fields", ...seats.map((seat) => seat.root));
  onCue(root, (cue) => {
    const refusal = cue.kind === "refused" && cue.reason.kind === "nameTooLong" && cue.reason;
    const seat = refusal || cue.kind === "seatNamed" ? asked.shift() : undefined;
    if (seat === undefined) return;
    seats[seat].name.complain(refusal ? describeRefusal(refusal) : "");
    showNames();
    if (waiting) ifAccepted(waiting);
  });

  /** Goes ahead once every name typed has been accepted; or else returns to the one that was not. */
  function ifAccepted(goAhead: () => void): void {
    waiting = asked.length > 0 ? goAhead : null;
    if (waiting) return;
    const refused = root.querySelector<HTMLElement>("[aria-invalid]");
    if (refused) refused.focus();
    else goAhead();
  }

  /** The core may have tidied a name, or told it apart from the other. */
  function showNames(): void {
    if (asked.length > 0) return;
    for (const seat of [0, 1] as const) seats[seat].name.show(names[seat]);
  }
  root.addEventListener("focusout", showNames);

  function update(view: View): void {
    ({ names } = view.settings);
    for (const { picker } of seats) picker.update(view);
    showNames();
  }

  update(start);
  return { root, update, ifAccepted };
}

function nameField(seat: Seat, picker: HTMLElement, rename: (name: string) => void) {
  const error = errorLine();
  const input = nameInput("", error);
  input.placeholder = t.common.player(seat + 1);
  const label = h("span", "", h("label", { for: idOf(input) }, t.settings.nameOf(seat + 1)));
  input.addEventListener("input", () => rename(typedIn(input)));
  return {
    root: h("div", "", h("div", "field", label, h("div", "seat-name", picker, input)), error),
    complain: (text: string) => complain(input, error, text),
    /** What is being typed, or has to be mended, is left alone. */
    show(name: string): void {
      const isInUse = input === document.activeElement || input.hasAttribute("aria-invalid");
      if (!isInUse) input.value = name;
    },
  };
}

/** The seat's avatar, under a list of everyone who could take the seat. */
function personPicker(seat: Seat, choose: (setting: Setting) => void) {
  const face = h("span");
  const select = h("select", { "aria-label": t.settings.whoIs(seat + 1) });
  const root = h("div", "select person-picker", select, face, icon("unfold"));
  select.addEventListener("change", () =>
    choose(select.value ? seating(seat, select.value) : naming(seat, "")),
  );

  const drawPeople = onChange((people: PersonView[]) => {
    const options = people.map((it) => h("option", { value: it.id }, nameOfPerson(it)));
    fill(select, ...options, h("option", { value: "" }, t.settings.guest));
    // Someone who plays alone has nobody to choose.
    root.hidden = people.length === 1 && !people[0]?.name;
  });

  function update({ people, settings }: View): void {
    const person = people.find(({ id }) => id === settings.seated[seat]);
    drawPeople(people);
    select.value = person?.id ?? "";
    fill(face, avatar(settings.names[seat], person?.colour ?? null));
  }

  return { root, update };
}
