// The questions that a link can raise: who is playing, and which of two versions stands.

import "./arrival.css";
import { avatar } from "../../components/avatar";
import { type ButtonOptions, button } from "../../components/button";
import { page, section, tiles } from "../../components/page";
import { picture } from "../../components/picture";
import { toAppButton } from "../../dialogs/links/to-app";
import { fill, h, onChange, unbroken } from "../../dom";
import type { ArrivalView, PersonView, VersionView } from "../../protocol";
import type { Mount } from "../../screen";
import { nameOfPerson, t } from "../../words";
import { markOf, nameOfFriend } from "../../words/phrases";

export const arrival: Mount<"arrival"> = () => {
  const { root, body } = page(t.links.title);
  root.classList.add("arrival");
  const draw = onChange(([view, people]: [ArrivalView, PersonView[]]) => {
    const question = view.kept ? whichVersion(view.kept, view.arrived) : whoPlays(view, people);
    fill(body, ...question, toAppButton());
  });
  return { root, update: (view, { people }) => draw([view, people]) };
};

function pictureOf({ board, differs }: VersionView): SVGSVGElement {
  const { grid, lastMove, target } = board;
  if (differs) return picture(grid, { lit: [differs[1]] });
  return picture(grid, { lastMove: lastMove ?? undefined, playable: target.boards });
}

function whoPlays({ friend, side, arrived }: ArrivalView, people: PersonView[]): HTMLElement[] {
  const row = (person: PersonView) =>
    button({
      label: nameOfPerson(person),
      icon: avatar(person.name, person.colour),
      shape: "row",
      press: { kind: "joinAs", id: person.id },
    });
  const invitation = h("p", "", t.links.invites(nameOfFriend(friend), markOf(side)));
  return [
    h("div", "invitation-card", pictureOf(arrived), invitation),
    section(t.people.title, tiles(...people.map(row))),
  ];
}

function whichVersion(kept: VersionView, arrived: VersionView): HTMLElement[] {
  const words = t.links;
  const isOver = kept.ending !== null;
  const choice = (label: string, arrived: boolean): ButtonOptions => ({
    label,
    press: { kind: "chooseVersion", arrived },
  });
  return [
    section(words.forkTitle, h("p", "soft", isOver ? words.forkOver : words.fork)),
    h(
      "div",
      "versions",
      version(words.kept, kept, choice(words.keep, false)),
      version(words.arrived, arrived, choice(isOver ? words.look : words.take, true)),
    ),
  ];
}

function version(title: string, shown: VersionView, choice: ButtonOptions): HTMLElement {
  const { moves, differs, ending } = shown;
  const facts = [
    differs && t.links.differs(...differs),
    t.common.moves(moves),
    ending && t.result.causes[ending.cause],
  ].map((fact) => fact && h("p", "soft", ...unbroken(fact)));
  const choose = button({ ...choice, primary: true });
  return section(title, pictureOf(shown), h("div", "", ...facts), choose);
}
