// What a finished match brought each person.

import type { MatchView, Player, Reward } from "../../protocol";
import { t } from "../../words";
import { describeRating, formatChange } from "../../words/phrases";
import { netNewsOf } from "./net";
import { lastWordOf } from "./rival";

/** What a match between two players brought the person on this side. A guest earns nothing. */
export function rewardOf({ players, status }: MatchView, side: Player): Reward | undefined {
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

/** The one thing that a result says: news if there is any, and otherwise the rival's line. */
export function sentenceOf(view: MatchView): string | undefined {
  const { players, status, journey } = view;
  if (status.kind !== "over") return;
  const hasWon = status.outcome === players.firstSide;
  const suggestion = soleRewardOf(view)?.suggestion;
  const { winningRun, losingRun } = t.result;
  const wasHelped = Object.values(status.help).includes(true);
  const medalWaits = wasHelped && journey?.step.round === 2 && journey.attempt === "passed";
  return (
    netNewsOf(view) ||
    (suggestion && (hasWon ? winningRun : losingRun)(t.characters[suggestion].name)) ||
    (medalWaits && t.journey.medalWaits) ||
    lastWordOf(view)
  );
}

/** What a screen reader is told of the reward. */
export function describeReward({ medal, rankedUp, rating, points }: Reward): string[] {
  const rated = rating && describeRating({ value: rating.after, provisional: rating.provisional });
  const gains = [
    medal && t.journey.medalOf(t.characters[medal].name),
    medal && t.looks.earned(t.rivals[medal].look),
    rated && rating.before !== null
      ? `${rated} (${formatChange(rating.after - rating.before)})`
      : rated,
    points > 0 && t.rank.earned(points),
    rankedUp && t.rank.levelUp,
  ];
  return gains.filter((gain) => typeof gain === "string");
}
