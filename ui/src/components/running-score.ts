import "./running-score.css";
import { fill, h, onChange } from "../dom";
import type { Score } from "../protocol";
import { describeDraws, hasScore, type Seats, seatName } from "../words/phrases";

/** "Ana 3–2 Ben · 1 draw", or nothing until they have finished a match. */
export function runningScore() {
  const root = h("p", "running-score");
  const draw = onChange(([seats, score]: [Seats | null, Score | null]) => {
    if (!seats || !score || !hasScore(score)) return fill(root);
    const name = (place: 0 | 1) => h("bdi", "", seatName(seats, place));
    const [wins, draws] = [h("strong", "", score.wins.join("–")), describeDraws(score)];
    fill(root, name(0), " ", wins, " ", name(1), draws && h("span", "", ` · ${draws}`));
  });
  return { root, update: (seats: Seats | null, score: Score | null) => draw([seats, score]) };
}
