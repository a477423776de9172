import "./puzzles.css";
import { button } from "../components/button";
import { icon } from "../components/icon";
import { meter, page, section, tiles } from "../components/page";
import { picture } from "../components/picture";
import { stepRow } from "../components/step-row";
import { type Child, fill, h, onChange, set } from "../dom";
import type {
  Action,
  DailyPuzzle,
  Day,
  PuzzleChoice,
  PuzzlesView,
  RatingView,
  SetProgress,
} from "../protocol";
import type { Mount } from "../screen";
import { t } from "../words";
import { describeDay, dotted, markOf } from "../words/phrases";

const start = (puzzle: PuzzleChoice): Action => ({
  kind: "start",
  what: { kind: "puzzle", puzzle },
});

export const puzzles: Mount<"puzzles"> = () => {
  const { root, body } = page(t.puzzles.title);
  const update = onChange((view: PuzzlesView) => {
    const { daily, week, rating, due, mistakes, sets } = view;
    const lengths = sets.map(([winIn, progress], index) => {
      const label =
        index === sets.length - 1 ? t.puzzles.winInAtLeast(winIn) : t.puzzles.winIn(winIn);
      return setTile(label, progress, { kind: "set", winIn });
    });
    const themes = view.themes.map(([theme, progress]) =>
      setTile(t.themes[theme].name, progress, { kind: "theme", theme }),
    );
    const days = week.slice(0, -1).map((day) => h("li", "", dayTile(day)));
    const earlier = h("ul", { class: "days", "aria-label": t.rounds.earlier }, ...days);
    fill(
      body,
      h(
        "div",
        "puzzles-today",
        h("div", "week", dailyCard(daily), earlier),
        tiles(ratedRow(rating), ...(due > 0 ? [dueRow(due)] : []), mistakesRow(mistakes)),
      ),
      section(t.rounds.sets, setTiles(lengths)),
      section(t.rounds.themes, setTiles(themes)),
    );
  });
  return { root, update };
};

function dailyCard({ day, side, winIn, solved, grid }: DailyPuzzle): HTMLElement {
  const state = solved ? t.puzzles.solved : t.puzzles.goal(markOf(side), winIn);
  const element = button({
    label: t.puzzles.daily,
    detail: dotted(describeDay(day), state),
    icon: picture(grid),
    shape: "row",
    press: start({ kind: "daily", day }),
  });
  element.classList.add("daily");
  element.append(icon(solved ? "check" : "forward"));
  return element;
}

function dayTile({ day, winIn, solved }: Day): HTMLElement {
  const name = describeDay(day, { weekday: "short" });
  const element = button({
    label: name,
    icon: solved ? "check" : "puzzle",
    shape: "tool",
    gold: solved,
    press: start({ kind: "daily", day }),
  });
  const state = solved ? t.puzzles.solved : t.puzzles.winIn(winIn);
  set(element, { "aria-label": dotted(name, describeDay(day), state) });
  return element;
}

function ratedRow(rating: RatingView | null): HTMLElement {
  const figure = rating && `${t.rounds.rating} ${rating.value}`;
  return stepRow(icon("sparkles"), false, icon("forward"), {
    label: t.rounds.rated,
    detail: figure
      ? dotted(figure, rating.provisional && t.rounds.provisional)
      : t.rounds.ratedDetail,
    primary: true,
    press: start({ kind: "rated" }),
  });
}

function dueRow(count: number): HTMLElement {
  return stepRow(icon("restart"), false, icon("forward"), {
    label: t.rounds.due,
    detail: t.rounds.dueDetail(count),
    gold: true,
    press: start({ kind: "due" }),
  });
}

function mistakesRow({ solved, total }: SetProgress): HTMLElement {
  if (total === 0) return noMistakes();
  return stepRow(icon("target"), solved === total, meter(solved, total), {
    label: t.puzzles.mistakes,
    detail: t.puzzles.solvedCount(solved, total),
    press: start({ kind: "mistakes" }),
  });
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

function setTile(label: string, { solved, total }: SetProgress, puzzle: PuzzleChoice): Child {
  if (total === 0) return null;
  const detail = t.puzzles.solvedCount(solved, total);
  const element = button({ label, detail, press: start(puzzle) });
  element.append(meter(solved, total));
  return element;
}

function setTiles(all: Child[]): HTMLElement {
  const element = tiles(...all.filter(Boolean));
  element.classList.add("sets");
  return element;
}
