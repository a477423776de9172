// What a restore cannot know. Each question has two answers, and one of them is chosen already.

import { choices, type Tile } from "../../components/controls";
import { picture } from "../../components/picture";
import { factsOfVersion, pictureOfVersion } from "../../components/version";
import { fill, h, onChange, set } from "../../dom";
import type { AboutView, AnalysisVersion, Name, QuestionView, VersionView } from "../../protocol";
import { nameOfPerson, t } from "../../words";
import { describeOutcome, describePlayers } from "../../words/phrases";

type Question = Omit<QuestionView, "yes">;

export function questionList(answer: (key: string, yes: boolean) => void) {
  const root = h("div", "restore-questions");
  const answers = new Map<string, boolean>();

  function fieldOf({ key, about }: Question): HTMLElement {
    const { legend, yes, no, isYesFirst } = wordsOf(about);
    const options = [
      { ...no, value: false },
      { ...yes, value: true },
    ];
    if (isYesFirst) options.reverse();
    const field = choices(legend, options, answers.get(key) ?? false, (value) => {
      answers.set(key, value);
      answer(key, value);
    });
    set(field, { "data-key": key });
    return field;
  }

  // One answer can raise or settle another question.
  const redraw = onChange((questions: Question[]) => {
    const focused = root.querySelector<HTMLElement>("fieldset:focus-within")?.dataset.key;
    fill(root, ...questions.map(fieldOf));
    root.querySelector<HTMLElement>(`[data-key="${focused}"] :checked`)?.focus();
  });

  return {
    root,
    update(questions: QuestionView[]): void {
      for (const { key, yes } of questions) if (!answers.has(key)) answers.set(key, yes);
      redraw(questions.map(({ key, about }) => ({ key, about })));
    },
    /** Whether the core has caught up with the player. */
    isAnsweredAs: (questions: QuestionView[]) =>
      questions.every(({ key, yes }) => answers.get(key) === yes),
  };
}

interface Words {
  legend: string;
  yes: Tile;
  no: Tile;
  isYesFirst?: boolean;
}

const called = (name: Name) => nameOfPerson({ name });

const either = (legend: string, yes: string, no: string): Words => ({
  legend,
  yes: { label: yes },
  no: { label: no },
  isYesFirst: true,
});

function wordsOf(about: AboutView): Words {
  const words = t.restore;
  switch (about.kind) {
    case "samePerson": {
      const { here, inBackup } = about;
      const legend =
        here && here === inBackup
          ? words.sameName(called(here))
          : words.samePerson(called(here), called(inBackup));
      return either(legend, words.onePerson, words.twoPeople);
    }
    case "removal": {
      const legend = words.wasRemoved(called(about.name), whereDone(about.doneHere));
      return about.doneHere
        ? either(legend, words.bringBack, words.leaveOut)
        : either(legend, words.keep, words.removeToo);
    }
    case "reset": {
      const [first = "", second] = about.names.map(called);
      const where = whereDone(about.doneHere);
      const legend = second
        ? words.scoreWasReset(first, second, where)
        : words.wasReset(first, where);
      return about.doneHere
        ? either(legend, words.bringBack, words.leaveOut)
        : either(legend, words.keep, words.resetToo);
    }
    case "match": {
      const { players, here, inBackup } = about;
      const tile = (label: string, version: VersionView): Tile => ({
        label,
        detail: factsOfVersion(version, (outcome) => describeOutcome(players, outcome)).join("\n"),
        picture: pictureOfVersion(version),
      });
      const legend = words.whichMatch(describePlayers(players));
      return { legend, no: tile(words.here, here), yes: tile(words.inBackup, inBackup) };
    }
    case "analysis": {
      const tile = (label: string, { grid, lines }: AnalysisVersion): Tile => ({
        label,
        detail: words.lines(lines),
        picture: picture(grid),
      });
      return {
        legend: words.whichAnalysis(called(about.name)),
        no: tile(words.here, about.here),
        yes: tile(words.inBackup, about.inBackup),
      };
    }
    case "settings":
      return {
        legend: words.whichSettings,
        no: { label: words.here },
        yes: { label: words.inBackup },
      };
  }
}

const whereDone = (isHere: boolean) => (isHere ? t.restore.doneHere : t.restore.doneThere);
