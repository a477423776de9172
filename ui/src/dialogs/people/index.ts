// Who is playing: the list in which a person is chosen, added or edited.

import "./people.css";
import { announce } from "../../components/announcer";
import { avatar } from "../../components/avatar";
import { button, setEnabled } from "../../components/button";
import { dialogActions, showDialog } from "../../components/dialog";
import { icon } from "../../components/icon";
import { splitRow } from "../../components/split-row";
import { fill, h, onChange, set, setText } from "../../dom";
import type { PersonView, PlayerId, View } from "../../protocol";
import { isAloneAndUnnamed, latest, onView } from "../../views";
import { isolated, nameOfPerson, t } from "../../words";
import { changePeople } from "./change";
import { addPerson, editPerson } from "./form";

export function showPeople(): void {
  const words = t.people;
  const list = h("ul", "people");
  const note = h("p", "soft");
  const add = button({ label: words.add, icon: "plus", press: () => addPerson("", dialog.close) });
  const dialog = showDialog({ title: words.title }, note, list, dialogActions(add));

  /** An edit redraws the list, and with it the button that led there. */
  function refocus(id: PlayerId): void {
    const edit = list.querySelector<HTMLElement>(`[data-person="${id}"] .button-icon`);
    (edit ?? add).focus();
  }

  function personRow(person: PersonView, { people, current }: View): HTMLElement {
    const { id, name, colour, rank } = person;
    const edit = () => editPerson(person, () => refocus(id));
    const choose = () => {
      dialog.close();
      switchTo(person);
    };
    // With nobody to switch to, the whole row is for taking a name.
    const isUnnamed = isAloneAndUnnamed(people);
    const row = button({
      label: nameOfPerson(person),
      detail: isUnnamed ? words.addName : t.rank.level(rank.number),
      icon: avatar(name, colour),
      shape: "row",
      press: isUnnamed ? edit : choose,
    });
    set(row, { "aria-current": id === current && "true" });
    if (id === current && people.length > 1) row.append(icon("check"));
    const label = words.edit(nameOfPerson(person));
    const more = button({ label, icon: "edit", shape: "icon", press: edit });
    return h("li", { "data-person": id }, splitRow(row, more));
  }

  function guestRow(name: string): HTMLElement {
    const row = button({
      label: isolated(name),
      detail: words.addGuest,
      icon: avatar(name, null),
      shape: "row",
      press: () => addPerson(name, dialog.close),
    });
    return h("li", "guest", row);
  }

  const redraw = onChange(([people, guests]: [PersonView[], string[], PlayerId]) =>
    fill(list, ...people.map((person) => personRow(person, latest)), ...guests.map(guestRow)),
  );
  function draw(view: View): void {
    const hasRoom = view.people.length < view.peopleLimit;
    redraw([view.people, hasRoom ? namedGuests(view) : [], view.current]);
    setText(note, hasRoom ? words.intro : words.full(view.peopleLimit));
    setEnabled(add, hasRoom);
  }
  draw(latest);
  onView(dialog.root, draw);
}

export function switchTo(person: Pick<PersonView, "id" | "name">): void {
  changePeople({ kind: "switch", id: person.id });
  announce(t.people.playing(nameOfPerson(person)));
}

function namedGuests({ settings }: View): string[] {
  return settings.lineup.seats.flatMap((it) => (it.kind === "guest" && it.name ? [it.name] : []));
}
