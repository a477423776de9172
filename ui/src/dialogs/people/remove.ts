import { announce } from "../../components/announcer";
import { inventory } from "../../components/inventory";
import { h } from "../../dom";
import type { PersonView } from "../../protocol";
import { nameOfPerson, t } from "../../words";
import { askToChange, belongingsOf } from "./change";

/** Says what goes with a person and what stays. `done` follows once they have gone. */
export function askToRemove(person: PersonView, done: () => void): void {
  const words = t.people;
  const name = nameOfPerson(person);
  askToChange({
    title: words.removeQuestion(name),
    content: [
      inventory(
        words.goes,
        ["statistics", words.record(person.rank.number)],
        ...belongingsOf(person),
        person.hasAnalysis && ["analyse", words.analysisOf(name)],
      ),
      h("p", "soft", words.stays),
    ],
    verb: words.remove,
    action: () => ({ kind: "remove", id: person.id }),
    done() {
      done();
      announce(words.removed(name));
    },
  });
}
