// An invitation to a live match. Nothing connects until it is answered.

import "./arrival.css";
import { avatar } from "../../components/avatar";
import { button } from "../../components/button";
import { errorLine, field, nameInput, typedIn } from "../../components/controls";
import { page, section, tiles } from "../../components/page";
import { poster } from "../../components/poster";
import { pictureOfVersion } from "../../components/version";
import { onCue } from "../../cues";
import { toAppButton } from "../../dialogs/links/to-app";
import { changePeople } from "../../dialogs/people/change";
import { type Child, fill, h, onChange, setText } from "../../dom";
import { onEnter } from "../../keyboard";
import type { InvitationView, PersonView } from "../../protocol";
import { entropy, hasRelay } from "../../relay";
import type { Mount } from "../../screen";
import { on } from "../../shell";
import { nameOfPerson, t } from "../../words";
import { describeRefusal, markOf, nameOfFriend } from "../../words/phrases";

export const invitation: Mount<"invitation"> = () => {
  const { root, body } = page(t.links.title);
  root.classList.add("arrival", "roomy");
  const draw = onChange(([view, people]: [InvitationView, PersonView[]]) => {
    const { host, side, hasFreeSeat, isQuick, shown } = view;
    const [words, name] = [t.live, nameOfFriend(host)];
    const terms = (isQuick ? words.invitesQuick : words.invites)(name, markOf(side));
    const offer = hasFreeSeat ? terms : words.taken(name);
    fill(
      body,
      h("div", "half", poster(pictureOfVersion(shown), offer)),
      h(
        "div",
        "half",
        h("p", "soft consent", hasRelay ? words.consent : words.leftOut),
        hasRelay && h("div", "joining", ...answers(root, hasFreeSeat, people)),
        toAppButton(),
      ),
    );
  });
  return { root, update: (view, { people }) => draw([view, people]) };
};

const join = ({ id }: PersonView) => on("invitation", { kind: "join", id, entropy: entropy() });

function answers(screen: Element, hasFreeSeat: boolean, people: PersonView[]): Child[] {
  const verb = hasFreeSeat ? t.live.join : t.live.watch;
  const [only, another] = people;
  if (only && !another) {
    if (hasFreeSeat && !only.name) return joinWithName(screen, only);
    return [button({ label: verb, primary: true, press: () => join(only) })];
  }
  const row = (person: PersonView) =>
    button({
      label: verb,
      detail: nameOfPerson(person),
      icon: avatar(person.name, person.colour),
      shape: "row",
      press: () => join(person),
    });
  return [section(t.people.title, tiles(...people.map(row)))];
}

function joinWithName(screen: Element, person: PersonView): Child[] {
  const error = errorLine();
  const input = nameInput("", error);
  let isNaming = false;
  function submit(): void {
    const { id, colour } = person;
    isNaming = input.value.trim() !== "";
    if (isNaming) changePeople({ kind: "edit", id, name: typedIn(input), colour });
    else join(person);
  }
  onEnter(input, submit);
  // The field is gone by the time that the name has been taken, so the screen listens.
  onCue(screen, (cue) => {
    if (isNaming && cue.kind === "peopleChanged") join(person);
    if (isNaming && cue.kind === "refused") setText(error, describeRefusal(cue.reason));
    isNaming = false;
  });
  return [
    field(t.links.ownName, input),
    error,
    button({ label: t.live.join, primary: true, press: submit }),
  ];
}
