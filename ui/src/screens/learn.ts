import { LESSON_DIAGRAMS, THEME_DIAGRAMS } from "../components/diagrams";
import { icon } from "../components/icon";
import { page, section, tiles } from "../components/page";
import { stepRow } from "../components/step-row";
import { h } from "../dom";
import type { Start } from "../protocol";
import type { Mount } from "../screen";
import { t } from "../words";

interface Step {
  label: string;
  done: boolean;
  picture: SVGElement;
  what: Start;
}

export const learn: Mount<"learn"> = ({ lessons, strategy }) => {
  const rules = lessons.map(
    ([lesson, done]): Step => ({
      label: t.learn.lessons[lesson],
      done,
      picture: LESSON_DIAGRAMS[lesson](),
      what: { kind: "lesson", lesson },
    }),
  );
  const ideas = strategy.map(
    ([theme, done]): Step => ({
      label: t.themes[theme].name,
      done,
      picture: THEME_DIAGRAMS[theme](),
      what: { kind: "puzzle", puzzle: { kind: "lesson", theme } },
    }),
  );
  const next = [...rules, ...ideas].find(({ done }) => !done);
  const row = (step: Step, index: number) =>
    stepRow(String(index + 1), step.done, step.picture, {
      label: step.label,
      detail: step.done ? t.learn.completed : undefined,
      primary: step === next,
      press: { kind: "start", what: step.what },
    });
  const guide = stepRow(icon("book"), false, icon("forward"), {
    label: t.guide.title,
    detail: t.guide.summary,
    press: { kind: "open", page: "guide" },
  });
  return page(
    t.learn.title,
    section(t.guide.rules, h("p", "soft", t.learn.intro), tiles(...rules.map(row), guide)),
    section(t.guide.tips, h("p", "soft", t.rounds.strategy), tiles(...ideas.map(row))),
  );
};
