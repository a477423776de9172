import { button } from "../../components/button";
import { icon } from "../../components/icon";
import type { CommonestFault } from "../../protocol";
import { t } from "../../words";
import { dotted } from "../../words/phrases";

/** The commonest fault, which leads to its lesson, and after that to its puzzles. */
export function faultRow({ theme, count, of, taught }: CommonestFault): HTMLElement {
  const row = button({
    label: t.themes[theme].habit,
    detail: dotted(
      t.rounds.faults(count, of),
      taught ? t.nextStep.practise : t.nextStep.startLesson,
    ),
    icon: "target",
    shape: "row",
    gold: true,
    press: {
      kind: "start",
      what: { kind: "puzzle", puzzle: { kind: taught ? "theme" : "lesson", theme } },
    },
  });
  row.append(icon("forward"));
  return row;
}
