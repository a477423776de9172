// The questions that a link can raise. Until one is answered, the link has changed nothing.

import "./arrival.css";
import { avatar } from "../../components/avatar";
import { button } from "../../components/button";
import { type Item, inventory } from "../../components/inventory";
import { page, section, tiles } from "../../components/page";
import { poster } from "../../components/poster";
import { pictureOfVersion } from "../../components/version";
import { toAppButton } from "../../dialogs/links/to-app";
import { type Child, fill, h, onChange } from "../../dom";
import type { ArrivalView, Outcome, PersonView, VersionView } from "../../protocol";
import type { Mount } from "../../screen";
import { on } from "../../shell";
import { isolated, nameOfPerson, t } from "../../words";
import { dotted, markOf, nameOfFriend, resultFor } from "../../words/phrases";
import { compareVersions } from "./versions";

type Halves = [question: Child[], answer: Child[]];

export const arrival: Mount<"arrival"> = () => {
  const { root, body } = page(t.links.title);
  root.classList.add("arrival", "roomy");
  const draw = onChange(([view, people]: [ArrivalView, PersonView[]]) => {
    const [question, answer] = view.kept
      ? whichVersion(view, view.kept, people)
      : whoPlays(view, people);
    fill(body, h("div", "half", ...question), h("div", "half", ...answer, toAppButton()));
  });
  return { root, update: (view, { people }) => draw([view, people]) };
};

function whoPlays({ friend, side, arrived }: ArrivalView, people: PersonView[]): Halves {
  const row = (person: PersonView) =>
    button({
      label: nameOfPerson(person),
      icon: avatar(person.name, person.colour),
      shape: "row",
      press: () => on("arrival", { kind: "joinAs", id: person.id }),
    });
  const invitation = t.links.invites(nameOfFriend(friend), markOf(side));
  return [
    [poster(pictureOfVersion(arrived), invitation)],
    [section(t.people.title, tiles(...people.map(row)))],
  ];
}

function whichVersion(view: ArrivalView, kept: VersionView, people: PersonView[]): Halves {
  const words = t.links;
  const isOver = kept.ending !== null;
  const [title, reason] = questionOf(view, isOver);
  const owner = people.length > 1 && people.find(({ id }) => id === view.owner);
  const sentences = [
    reason,
    view.sender ? words.signed(isolated(view.sender)) : words.unsigned,
    owner && words.whose(nameOfPerson(owner), nameOfFriend(view.friend)),
  ];

  const describe = (outcome: Outcome) => t.statistics.results[resultFor(view.side, outcome)];

  function choice(label: string, arrived: boolean): HTMLElement {
    // Of two versions that were both played, neither is the safer.
    const primary = !arrived || view.question === "forked";
    return button({ label, primary, press: () => on("arrival", { kind: "choose", arrived }) });
  }

  return [
    [
      section(title, h("p", "soft", sentences.filter(Boolean).join(" "))),
      !isOver && inventory(words.effects, ...effectsOf(view)),
    ],
    [
      compareVersions(describe, [words.kept, kept], [words.arrived, view.arrived]),
      h(
        "div",
        "version-choices",
        choice(words.keep, false),
        choice(isOver ? words.look : words.take, true),
      ),
    ],
  ];
}

function questionOf({ question, friend }: ArrivalView, isOver: boolean): [string, string] {
  const words = t.links;
  if (question === "actsForYou") return [words.actsTitle, words.acts];
  if (question === "stranger") return [words.strangerTitle, words.stranger(nameOfFriend(friend))];
  return [words.forkTitle, isOver ? words.forkOver : words.fork];
}

/** What going on with the link's version would do to the one that is kept. */
function effectsOf({ question, friend, side, arrived, kept }: ArrivalView): (Item | false)[] {
  const [words, name] = [t.links, nameOfFriend(friend)];
  const unshared = (it: VersionView | null) => (it?.differs ? it.moves + 1 - it.differs[0] : 0);
  const [added, dropped] = [unshared(arrived), unshared(kept)];
  // The sides take turns, so whoever made the last move has made the odd one.
  const own = (arrived.board.toMove === side ? Math.floor : Math.ceil)(added / 2);
  const { ending } = arrived;
  const result = ending && resultFor(side, ending.outcome);
  const resignation = result === "loss" ? words.resignsForYou : words.resignsFor(name);
  return [
    dropped > 0 && ["undo", words.dropsMoves(dropped)],
    own > 0 && ["warning", words.movesForYou(own)],
    added > own && ["play", words.movesFor(added - own, name)],
    ending?.cause === "resignation" && ["flag", resignation],
    ending !== null &&
      result !== null &&
      ending.cause !== "resignation" && [
        "flag",
        words.ends(dotted(t.statistics.results[result], t.result.causes[ending.cause])),
      ],
    question === "stranger" && ["person", words.trusts(name)],
  ];
}
