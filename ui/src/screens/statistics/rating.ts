// The rating, and how it has moved among the named levels.

import "./rating.css";
import { face } from "../../components/face";
import { drawing, h, set, styled, svg } from "../../dom";
import type { LevelView, PastRating, RatingView, StatisticsView } from "../../protocol";
import { locale, t } from "../../words";
import { describeDate, formatChange, nameOfRating } from "../../words/phrases";

export function ratingCard(rating: RatingView, view: StatisticsView): HTMLElement {
  const { ratings, monthChange, scale } = view;
  const words = t.rating;
  return h(
    "section",
    { class: "card rating-card", "aria-label": words.title },
    h(
      "div",
      "rating-now",
      h("p", "soft", h("strong", "", String(rating.value)), " ", nameOfRating(rating)),
      monthChange !== null &&
        h("p", { "data-rise": monthChange > 0 }, words.inMonth(formatChange(monthChange))),
    ),
    ratings.length > 0 && graph(ratings, scale),
    h("p", "soft", rating.provisional ? words.settling : words.meaning),
  );
}

/** Matches are evenly spaced, so that an evening's play is as clear as a year's. */
function graph(points: PastRating[], scale: LevelView[]): HTMLElement {
  const values = points.map(({ value }) => value);
  const levels = levelsAround(values, scale);
  const all = [...values, ...levels.map(({ strength }) => strength)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const depthOf = (value: number) => (100 * (high - value)) / (high - low || 1);
  // A single match is drawn as a level line.
  const drawn = values.length > 1 ? values : [...values, ...values];
  const line = drawn.map((value, at) => `${(100 * at) / (drawn.length - 1)} ${depthOf(value)}`);

  const plot = drawing(
    "",
    "0 0 100 100",
    svg("path", { class: "area", d: `M0 106 ${line.join(" ")}V106` }),
    svg("path", {
      class: "levels",
      d: levels.map((it) => `M0 ${depthOf(it.strength)}H100`).join(""),
    }),
    svg("path", { class: "course", d: `M${line.join(" ")}` }),
    svg("path", { class: "latest", d: `M${line.at(-1)}h.01` }),
  );
  set(plot, { preserveAspectRatio: "none" });
  const names = levels.map(({ level, strength }) =>
    styled(h("span", "", face(level), t.levels[level].name), { depth: depthOf(strength) }),
  );
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  const days = points.map(({ at }) => describeDate(at, dates));
  const ends = [...new Set([days[0], days.at(-1)])].map((day) => h("span", "", day));
  const inWords = values.map((value, at) =>
    h("li", "", `${days[at]}: ${describeAmongLevels(value, scale)}`),
  );
  return h(
    "div",
    "",
    h(
      "div",
      { class: "rating-graph", "aria-hidden": "true" },
      h("div", "rating-plot", plot),
      h("div", "names", ...names),
      h("div", "ends", ...ends),
    ),
    h("ol", { class: "unseen", "aria-label": t.rating.overTime }, ...inWords),
  );
}

/** The levels that the values pass, with the one beneath them and the one to aim for. */
function levelsAround(values: number[], scale: LevelView[]): LevelView[] {
  const reached = (value: number) => scale.filter(({ strength }) => strength <= value).length;
  const from = Math.max(0, reached(Math.min(...values)) - 1);
  return scale.slice(from, reached(Math.max(...values)) + 1);
}

/** "640, between Easy and Medium" */
function describeAmongLevels(value: number, scale: LevelView[]): string {
  const [first, second] = levelsAround([value], scale);
  if (!first) return String(value);
  const name = t.levels[first.level].name;
  if (value < first.strength) return t.rating.below(value, name);
  if (value === first.strength) return `${value}, ${name}`;
  return second
    ? t.rating.between(value, name, t.levels[second.level].name)
    : t.rating.above(value, name);
}
