// Making one person of two, such as the same child set up on two devices.

import { announce } from "../../components/announcer";
import { list } from "../../components/controls";
import { inventory } from "../../components/inventory";
import { fill, h } from "../../dom";
import type { PersonView } from "../../protocol";
import { latest } from "../../views";
import { nameOfPerson, t } from "../../words";
import { askToChange, belongingsOf } from "./change";

/** `done` follows once `from` has become part of another. */
export function askToJoin(from: PersonView, done: () => void): void {
  const words = t.people;
  const others = latest.people.filter(({ id }) => id !== from.id);
  const outcome = h("div", { class: "join-outcome", "aria-live": "polite" });
  const fromName = nameOfPerson(from);
  let [into] = others as [PersonView];

  function choose(person: PersonView): void {
    into = person;
    const intoName = nameOfPerson(into);
    const losesAnalysis = from.hasAnalysis && into.hasAnalysis;
    fill(
      outcome,
      h("p", "", words.joinOutcome(into.name || !from.name ? intoName : fromName)),
      inventory(words.joinBrings(fromName), ...belongingsOf(from)),
      inventory(words.goes, losesAnalysis && ["analyse", words.analysisOf(fromName)]),
    );
  }

  const who = list(words.joinWho(fromName), choose);
  who.show(
    others.map((value) => ({ value, label: nameOfPerson(value) })),
    into,
  );
  choose(into);
  askToChange({
    title: words.joinTitle,
    content: [who.root, outcome],
    verb: words.joinVerb,
    action: () => ({ kind: "join", from: from.id, into: into.id }),
    done() {
      done();
      announce(words.joined);
    },
  });
}
