// What a finished match brought each person.

import type { MatchView, Player, RatingChange, Reward } from "../../protocol";
import { t } from "../../words";
import { describeRating, formatChange, rivalOf } from "../../words/phrases";
import { netNewsOf } from "./net";

/** What a match between two players brought the person on this side. A guest earns nothing. */
function rewardOf({ players, status }: MatchView, side: Player): Reward | undefined {
  const seat = players.seats[side];
  if (status.kind !== "over" || players.mode !== "twoPlayer" || seat.kind !== "person") return;
  return status.rewards.find(({ person }) => person === seat.id);
}

/** The reward that no seat shows: against the CPU or a friend, or between two guests. */
export function soleRewardOf(view: MatchView): Reward | null {
  if (view.status.kind !== "over" || rewardOf(view, "x") || rewardOf(view, "o")) return null;
  return view.status.rewards[0] ?? null;
}

/** A match that was too short for points has nothing to tell. */
export function gainOf(view: MatchView, side: Player): string | undefined {
  const reward = rewardOf(view, side);
  return reward?.points ? describeGain(reward) : undefined;
}

export const describeGain = ({ points, rankedUp }: Reward): string =>
  rankedUp ? t.rank.levelUp : t.rank.earned(points);

export function describeRatingMove({ before, after, provisional }: RatingChange): string {
  const now = describeRating({ value: after, provisional });
  return before === null ? now : `${now} (${formatChange(after - before)})`;
}

/** What is worth adding to a result against the CPU, weightiest first. `moments` are its review's. */
export function remarksOf(view: MatchView, moments = 0): string[] {
  const { players, status } = view;
  const reward = soleRewardOf(view);
  if (players.mode !== "cpu" || status.kind !== "over" || !reward) return [];
  const { medal, rating, suggestion } = reward;
  const [words, side] = [t.result, players.firstSide];
  const [hasWon, hasLost] = [status.outcome === side, status.outcome === rivalOf(side)];
  const remarks = [
    medal && words.medal(t.levels[medal].name),
    netNewsOf(view),
    hasWon && rating && Object.values(status.help).includes(true) && t.rating.helped,
    suggestion && (hasWon ? words.winningRun : words.losingRun)(t.levels[suggestion].name),
    hasLost && (moments > 0 ? words.moments(moments) : words.goodTry),
  ];
  return remarks.filter((remark) => typeof remark === "string");
}
