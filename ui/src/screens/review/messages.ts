// What a review says of a move or a position.

import type { MoveReview, Outlook, ReviewView } from "../../protocol";
import { formatPercent, t } from "../../words";
import {
  describeFault,
  describeOutcome,
  describeReason,
  explainEnd,
  markOf,
  type Players,
} from "../../words/phrases";

export const isError = ({ grade }: MoveReview): boolean =>
  grade === "mistake" || grade === "blunder";

/** The game's move that is on the board, once it has been looked at. */
export function subjectOf({ moves, at, tried }: ReviewView): MoveReview | null {
  return (tried === 0 && moves[at - 1]) || null;
}

export const playersOf = ({ setup, names }: ReviewView): Players =>
  setup ?? { kind: "pasted", names };

export function titleOf({ index, player, played }: MoveReview, { setup }: ReviewView): string {
  const byCpu = setup && setup.kind !== "twoPlayer" && player !== setup.side;
  return t.review.played(index + 1, byCpu ? t.common.cpu : markOf(player), played);
}

/** What went wrong and what was better, or why the move was right. */
export function explain(move: MoveReview, blame: boolean): string[] {
  const { player, played, best, reason, fault, before, after } = move;
  const why = describeReason(reason, player);
  if (!fault) return [best === played ? why : describeOutlook(after)];
  if (!blame) return [describeOutlook(after), t.review.better(best, why)];
  const chances = ({ xChances }: Outlook) =>
    formatPercent(player === "x" ? xChances : 1 - xChances);
  const cost = t.review.fell(markOf(player), chances(before), chances(after));
  // With no simple fault to name, the figures at least say how much it mattered.
  const vague = fault.kind === "noCrispFault" && chances(before) !== chances(after);
  return [vague ? cost : describeFault(fault, player), t.review.better(best, why)];
}

function describeOutlook({ proven, xChances }: Outlook): string {
  if (proven) return proven === "draw" ? t.review.provenDraw : t.review.provenWin(markOf(proven));
  const ahead = xChances >= 0.5 ? "x" : "o";
  return t.review.chances(markOf(ahead), formatPercent(Math.max(xChances, 1 - xChances)));
}

/** The comment on a position that no move of the game is the subject of. */
export function commentOnPosition({ board, tried, advice }: ReviewView) {
  if (board.outcome) {
    const title = describeOutcome(null, board.outcome);
    return { title, lines: [explainEnd(board.grid)] };
  }
  const title = tried > 0 ? t.review.exploring : t.review.start;
  if (!advice) return { title, lines: [t.match.findingHint] };
  const reason = describeReason(advice.reason, board.toMove);
  const best = t.review.best(markOf(board.toMove), advice.best, reason);
  return { title, lines: [describeOutlook(advice.outlook), best] };
}

/** Where the graph's slider stands, in words. */
export function describeStep({ moves, at }: ReviewView): string {
  const move = moves[at - 1];
  if (!move) return at === 0 ? t.review.start : t.common.moveNumber(at);
  return `${t.common.moveNumber(at)}. ${describeOutlook(move.after)}`;
}
