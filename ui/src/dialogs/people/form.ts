// The form for a person's name and colour, and the three occasions for it.

import "./people.css";
import { announce } from "../../components/announcer";
import { avatar } from "../../components/avatar";
import { button } from "../../components/button";
import { choices, complain, errorLine, field, nameInput, typedIn } from "../../components/controls";
import { dialogActions, first, showDialog } from "../../components/dialog";
import { icon } from "../../components/icon";
import { onCue } from "../../cues";
import { type Child, fill, h } from "../../dom";
import type { Colour, PeopleAction, PersonView } from "../../protocol";
import { currentPerson, latest } from "../../views";
import { nameOfPerson, t } from "../../words";
import { entries } from "../../words/grammar";
import { describeRefusal } from "../../words/phrases";
import { changePeople } from "./change";
import { askToJoin } from "./join";
import { askToRemove } from "./remove";

interface Looks {
  name: string;
  colour: Colour;
}

const edit = ({ id }: PersonView, looks: Looks): PeopleAction => ({ kind: "edit", id, ...looks });

/** `guest` is the name of a seated guest who is to become a person, or else empty. */
export function addPerson(guest: string, done?: () => void): void {
  const words = t.people;
  const current = currentPerson(latest);
  const wasAlone = latest.people.length === 1;
  // The guest may well be the one who has played here all along.
  const claim = () => form.send((looks) => edit(current, looks));
  const form = showForm({
    title: words.add,
    looks: { name: guest, colour: freeColour() },
    verb: words.addVerb,
    action: (looks) => ({ kind: "add", ...looks }),
    more:
      guest &&
      !current.name &&
      button({ label: words.itIsMe, detail: words.itIsMeDetail, press: claim }),
    saved() {
      done?.();
      const [firstPerson, second] = latest.people;
      if (wasAlone && second && firstPerson && !firstPerson.name) nameFirst(firstPerson);
      else announce(words.playing(nameOfPerson(currentPerson(latest))));
    },
  });
}

/** `done` follows a change, a join or a removal. */
export function editPerson(person: PersonView, done?: () => void): void {
  const gone = () => {
    form.close();
    done?.();
  };
  const [join, remove] = [() => askToJoin(person, gone), () => askToRemove(person, gone)];
  const hasCompany = latest.people.length > 1;
  const form = showForm({
    title: person.name ? t.people.edit(nameOfPerson(person)) : t.people.addName,
    looks: person,
    verb: t.people.save,
    action: (looks) => edit(person, looks),
    after: hasCompany && button({ label: t.people.join, icon: "people", press: join }),
    other: hasCompany && button({ label: t.people.remove, icon: "remove", press: remove }),
    saved: done,
  });
}

function nameFirst(person: PersonView): void {
  const form = showForm({
    title: t.people.nameFirst,
    intro: t.people.nameFirstDetail,
    looks: person,
    verb: t.people.save,
    action: (looks) => edit(person, looks),
    other: button({ label: t.people.notNow, press: () => form.close() }),
  });
}

function freeColour(): Colour {
  const isFree = ([colour]: [Colour, string]) => latest.people.every((it) => it.colour !== colour);
  return entries(t.people.colours).find(isFree)?.[0] ?? "green";
}

interface FormOptions {
  title: string;
  intro?: string;
  looks: Looks;
  /** Names the button that sends `action`. */
  verb: string;
  action(looks: Looks): PeopleAction;
  /** Goes under the name. */
  more?: Child;
  /** Goes under the colours. */
  after?: Child;
  /** Goes beside the main button. */
  other?: Child;
  saved?(): void;
}

/** It stays open until the core has accepted what it sends. */
function showForm(options: FormOptions) {
  const { title, intro, looks, verb, action, more, after, other, saved } = options;
  let { colour } = looks;
  const portrait = h("span");
  const error = errorLine();
  const input = nameInput(looks.name, error);
  const paint = () => fill(portrait, avatar(input.value.trim(), colour));
  let isWaiting = false;
  function send(toAction: (looks: Looks) => PeopleAction): void {
    // A second Enter would add the person again, and be refused.
    if (isWaiting) return;
    isWaiting = true;
    complain(input, error, "");
    changePeople(toAction({ name: typedIn(input), colour }));
  }

  const nameField = field(t.people.name, looks.name ? input : first(input));
  const form = h("form", "person-name", portrait, nameField, error);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(action);
  });
  input.addEventListener("input", () => {
    complain(input, error, "");
    paint();
  });
  paint();

  const { root, close } = showDialog(
    { title },
    intro && h("p", "soft", intro),
    form,
    more,
    colourField(colour, (chosen) => {
      colour = chosen;
      paint();
    }),
    after,
    dialogActions(other, button({ label: verb, primary: true, press: () => send(action) })),
  );
  root.classList.add("person-form");
  onCue(root, (cue) => {
    if (!isWaiting) return;
    if (cue.kind === "peopleChanged") {
      close();
      saved?.();
    } else if (cue.kind === "refused") {
      isWaiting = false;
      complain(input, error, describeRefusal(cue.reason));
      input.focus();
    }
  });
  return { send, close };
}

function colourField(chosen: Colour, choose: (colour: Colour) => void): HTMLElement {
  const options = entries(t.people.colours).map(([value, label]) => ({
    value,
    label,
    picture: h("span", { class: "colour", "data-colour": value }, icon("check")),
  }));
  const fieldset = choices(t.people.colour, options, chosen, choose);
  fieldset.classList.add("colours");
  return fieldset;
}
