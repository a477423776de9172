import "./people.css";
import { announce } from "../../components/announcer";
import { button } from "../../components/button";
import { dialogActions, first, showDialog } from "../../components/dialog";
import { inventory } from "../../components/inventory";
import { h } from "../../dom";
import type { PersonView } from "../../protocol";
import { dispatch } from "../../shell";
import { onView } from "../../views";
import { nameOfPerson, t } from "../../words";

/** Says what goes with a person and what stays. `done` follows once they have gone. */
export function askToRemove(person: PersonView, done: () => void): void {
  const words = t.people;
  const { id, rank, matches, lessons, puzzles, unfinished } = person;
  const name = nameOfPerson(person);
  const dialog = showDialog(
    { title: words.removeQuestion(name) },
    inventory(
      words.goes,
      ["statistics", words.record(rank.level)],
      matches > 0 && ["history", words.matches(matches)],
      unfinished > 0 && ["play", words.unfinished(unfinished)],
      lessons > 0 && ["learn", words.lessons(lessons)],
      puzzles > 0 && ["puzzle", words.puzzles(puzzles)],
    ),
    h("p", "soft", words.stays),
    dialogActions(
      first(button({ label: t.common.cancel, press: () => dialog.close() })),
      button({
        label: words.remove,
        primary: true,
        press: () => dispatch({ kind: "removePerson", id }),
      }),
    ),
  );
  dialog.root.classList.add("person-step");
  onView(dialog.root, ({ people }) => {
    if (people.some((it) => it.id === id)) return;
    dialog.close();
    done();
    announce(words.removed(name));
  });
}
