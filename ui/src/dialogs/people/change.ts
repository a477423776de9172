// The question before a change to the people that cannot be undone.

import "./people.css";
import { button } from "../../components/button";
import { dialogActions, first, showDialog } from "../../components/dialog";
import type { Item } from "../../components/inventory";
import { awaitSaving } from "../../components/saving";
import { onCue } from "../../cues";
import type { Child } from "../../dom";
import type { PeopleAction, PersonView } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";

export const changePeople = (action: PeopleAction) => dispatch({ kind: "people", action });

interface Change {
  title: string;
  content: Child[];
  /** Names the button that sends `action`. */
  verb: string;
  action(): PeopleAction;
  done?(): void;
}

/** It stays open until the change has been saved. */
export function askToChange({ title, content, verb, action, done }: Change): void {
  function goAhead(): void {
    changePeople(action());
    awaitSaving();
  }
  const { root, close } = showDialog(
    { title },
    ...content,
    dialogActions(
      first(button({ label: t.common.cancel, press: () => close() })),
      button({ label: verb, primary: true, press: goAhead }),
    ),
  );
  onCue(root, (cue) => {
    if (cue.kind !== "peopleChanged") return;
    close();
    done?.();
  });
}

export function belongingsOf(person: PersonView): (Item | false)[] {
  const { matches, unfinished, lessons, puzzles } = person;
  return [
    matches > 0 && ["history", t.people.matches(matches)],
    unfinished > 0 && ["play", t.people.unfinished(unfinished)],
    lessons > 0 && ["learn", t.people.lessons(lessons)],
    puzzles > 0 && ["puzzle", t.people.puzzles(puzzles)],
  ];
}
