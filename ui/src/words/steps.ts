// The journey's steps in words, for its path, the menu's card and a result.

import type { Level, NextView, StepView } from "../protocol";
import { t } from ".";

/** What a step is, and then what it is about. */
export function describeStep({ step, round, task }: StepView, rival: Level): [string, string] {
  const words = t.journey;
  const { name } = t.characters[rival];
  switch (step.kind) {
    case "firstMinute":
      return [words.firstMinute, words.rules];
    case "lesson":
      return [words.lesson, t.themes[step.of].name];
    case "puzzles":
      return [t.menu.pages.puzzles, t.themes[step.of].name];
    case "challenge":
      return [words.challenge, task ? t.challenges[task] : ""];
    case "match":
      if (round === 2) return [words.atBest(name), words.forMedal];
      return [(round === 0 ? words.warmingUp : words.inEarnest)(name), words.match];
  }
}

/** Where Continue leads, in a few words. */
export function describeNext({ step, rival, why }: NextView): string {
  if (why) return t.detours[why];
  const [what, about] = describeStep(step, rival);
  return step.step.kind === "lesson" || step.step.kind === "puzzles" ? `${what} · ${about}` : what;
}
