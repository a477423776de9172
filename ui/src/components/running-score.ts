import "./running-score.css";
import { fill, h, onChange } from "../dom";
import type { Score, SeriesView } from "../protocol";
import { t } from "../words";
import { describeDraws, hasScore, type Seats, seatName } from "../words/phrases";

type Shown = [Seats | null, Score | null, SeriesView | null];

/** "Ana 3–2 Ben · 1 draw", or nothing until they have finished a match. A series takes its place. */
export function runningScore() {
  const root = h("p", "running-score");
  const draw = onChange(([seats, running, series]: Shown) => {
    const score = series?.score ?? running;
    if (!seats || !score || !(series || hasScore(score))) return fill(root);
    const name = (place: 0 | 1) => h("bdi", "", seatName(seats, place));
    const wins = h("strong", "", score.wins.join("–"));
    const note = series ? t.series.firstTo(series.winsNeeded) : describeDraws(score);
    fill(root, name(0), " ", wins, " ", name(1), note && h("span", "", ` · ${note}`));
  });
  return { root, update: (...shown: Shown) => draw(shown) };
}
