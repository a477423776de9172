import "./puzzles.css";
import { button } from "../components/button";
import { icon } from "../components/icon";
import { meter, page, tiles } from "../components/page";
import { picture } from "../components/picture";
import { stepRow } from "../components/step-row";
import { fill, h, onChange } from "../dom";
import type { DailyPuzzle, PuzzleChoice, PuzzlesView, SetProgress } from "../protocol";
import type { Mount } from "../screen";
import { locale, t } from "../words";
import { dotted, markOf } from "../words/phrases";

const MS_PER_DAY = 86_400_000;

export const puzzles: Mount<"puzzles"> = () => {
  const { root, body } = page(t.puzzles.title);
  const update = onChange(({ daily, sets, mistakes }: PuzzlesView) => {
    const rows = sets.map(([winIn, progress], index) => {
      const last = index === sets.length - 1;
      const label = last ? t.puzzles.winInAtLeast(winIn) : t.puzzles.winIn(winIn);
      return setRow(last ? `${winIn}+` : String(winIn), label, progress, { kind: "set", winIn });
    });
    const own = setRow(icon("target"), t.puzzles.mistakes, mistakes, { kind: "mistakes" });
    fill(body, dailyCard(daily), tiles(...rows, mistakes.total > 0 ? own : noMistakes()));
  });
  return { root, update };
};

function dailyCard({ day, side, winIn, solved, grid }: DailyPuzzle): HTMLElement {
  const dates = new Intl.DateTimeFormat(locale, { month: "long", day: "numeric", timeZone: "UTC" });
  const state = solved ? t.puzzles.solved : t.puzzles.goal(markOf(side), winIn);
  const element = button({
    label: t.puzzles.daily,
    detail: dotted(dates.format(day * MS_PER_DAY), state),
    icon: picture(grid),
    shape: "row",
    press: { kind: "startPuzzle", puzzle: { kind: "daily" } },
  });
  element.classList.add("daily");
  element.append(icon(solved ? "check" : "forward"));
  return element;
}

function setRow(
  sign: string | Element,
  label: string,
  progress: SetProgress,
  puzzle: PuzzleChoice,
) {
  const { solved, total } = progress;
  const detail = t.puzzles.solvedCount(solved, total);
  const press = { kind: "startPuzzle", puzzle } as const;
  return stepRow(sign, solved === total, meter(solved, total), { label, detail, press });
}

function noMistakes(): HTMLElement {
  const words = h(
    "div",
    "",
    h("strong", "", t.puzzles.mistakes),
    h("p", "soft", t.puzzles.noMistakes),
  );
  return h("div", "no-mistakes", h("span", "step-sign", icon("target")), words);
}
