// Today's puzzle, beside a square for each day of the week. Those lead to the earlier days.

import "./week.css";
import { button, relabel, setDetail } from "../../components/button";
import { splitRow } from "../../components/split-row";
import { h, onChange } from "../../dom";
import type { Day } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";

export function weekRow() {
  let day = 0;
  const today = button({
    label: t.puzzles.daily,
    detail: " ",
    icon: "daily",
    shape: "row",
    press: () =>
      dispatch({ kind: "start", what: { kind: "puzzle", puzzle: { kind: "daily", day } } }),
  });
  const days = button({ label: "", shape: "icon", press: { kind: "open", page: "puzzles" } });
  const root = splitRow(today, days);
  root.classList.add("week-row");

  const update = onChange((week: Day[]) => {
    const last = week.at(-1);
    day = last?.day ?? day;
    const state = last && !last.solved ? t.puzzles.winIn(last.winIn) : t.puzzles.solved;
    const count = week.filter((day) => day.solved).length;
    const label = t.nextStep.week(t.puzzles.solvedCount(count, week.length));
    setDetail(today, state);
    relabel(days, label, ...week.map(({ solved }) => h("i", { "data-solved": solved })));
  });
  return { root, update };
}
