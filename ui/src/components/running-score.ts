import "./running-score.css";
import { fill, h, onChange } from "../dom";
import type { Score, SeriesView } from "../protocol";
import { type Seats, seatName, standingOf } from "../words/phrases";

type Shown = [Seats | null, Score | null, SeriesView | null];

/** "Ana 3–2 Ben · 1 draw", or nothing until they have finished a match. A series takes its place. */
export function runningScore() {
  const root = h("p", "running-score");
  const draw = onChange(([seats, running, series]: Shown) => {
    const standing = standingOf(running, series);
    if (!seats || !standing) return fill(root);
    const name = (place: 0 | 1) => h("bdi", "", seatName(seats, place));
    const wins = h("strong", "", standing.wins.join("–"));
    const { note } = standing;
    fill(root, name(0), " ", wins, " ", name(1), note && h("span", "", ` · ${note}`));
  });
  return { root, update: (...shown: Shown) => draw(shown) };
}
