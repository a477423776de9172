import "./running-score.css";
import { fill, h, onChange } from "../dom";
import type { Name, PairScore } from "../protocol";
import { describeDraws, hasScore, seatName } from "../words/phrases";

type Names = [Name, Name];

/** "Ana 3–2 Ben · 1 draw", or nothing until they have finished a match. */
export function runningScore() {
  const root = h("p", "running-score");
  const draw = onChange(([names, pair]: [Names | null, PairScore | null]) => {
    if (!names || !pair || !hasScore(pair)) return fill(root);
    const name = (seat: 0 | 1) => h("bdi", "", seatName(names, seat));
    const [wins, draws] = [h("strong", "", pair.wins.join("–")), describeDraws(pair)];
    fill(root, name(0), " ", wins, " ", name(1), draws && h("span", "", ` · ${draws}`));
  });
  return { root, update: (names: Names | null, pair: PairScore | null) => draw([names, pair]) };
}
