import "./people-row.css";
import { avatar } from "../../components/avatar";
import { button } from "../../components/button";
import { switchTo } from "../../dialogs/people";
import { addPerson } from "../../dialogs/people/form";
import { fill, h, onChange, set } from "../../dom";
import type { PersonView, View } from "../../protocol";
import { isAloneAndUnnamed } from "../../views";
import { nameOfPerson, t } from "../../words";

type Chip = Pick<PersonView, "id" | "name" | "colour">;

/** Everyone, to switch between. Someone who plays alone and has no name sees none of it. */
export function peopleRow() {
  const root = h("div", { class: "people-row", role: "group", "aria-label": t.people.title });
  const add = button({
    label: t.people.add,
    icon: "plus",
    shape: "icon",
    press: () => addPerson(""),
  });
  const redraw = onChange((people: Chip[]) => fill(root, ...people.map(chip), add));

  function update({ people, current, peopleLimit }: View): void {
    // A switch must not redraw the chips, which would drop the focus.
    redraw(people.map(({ id, name, colour }) => ({ id, name, colour })));
    for (const it of root.querySelectorAll<HTMLElement>("[data-person]")) {
      set(it, { "aria-pressed": String(it.dataset.person === current) });
    }
    add.hidden = people.length >= peopleLimit;
    root.hidden = isAloneAndUnnamed(people);
  }
  return { root, update };
}

function chip(person: Chip): HTMLElement {
  const { id, name, colour } = person;
  const press = () => switchTo(person);
  const element = button({ label: nameOfPerson(person), icon: avatar(name, colour), press });
  set(element, { "data-person": id });
  return element;
}
