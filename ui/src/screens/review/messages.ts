// What a review says of a move, a line or a position.

import { spoken } from "../../components/prompt";
import type { MoveView, Outlook, Player, ReviewView } from "../../protocol";
import { formatPercent, t } from "../../words";
import { describeAdvice, describeFault, describeReason, nameOfOther } from "../../words/coaching";
import { say } from "../../words/grammar";
import { cpuOf, describeOutcome, explainEnd, explainEnding, markOf } from "../../words/phrases";

export interface Comment {
  title: string;
  lines: string[];
}

function moverOf(player: Player, { players }: ReviewView): string {
  return players.seats[player].kind === "cpu" ? t.common.cpu : markOf(player);
}

export function describePlayed({ player, played }: MoveView, view: ReviewView): string {
  const isOwn = cpuOf(view.players) && player === view.players.firstSide;
  return isOwn ? t.review.youPlayed(played) : t.review.theyPlayed(moverOf(player, view), played);
}

export function describePlace({ at, tried }: ReviewView): string {
  if (tried > 0) return t.analyse.variation;
  return at > 0 ? t.common.moveNumber(at) : t.analyse.start;
}

/** What a move changed, what was wrong with it, and what it cost. */
export function commentOnShortfall(move: MoveView, { players }: ReviewView): Comment {
  const { player, stakes, fault, before, after } = move;
  const other = nameOfOther(players, player);
  const chances = ({ xChances }: Outlook) =>
    formatPercent(player === "x" ? xChances : 1 - xChances);
  const cost = t.review.fell(markOf(player), chances(before), chances(after));
  const title = spoken({
    title: stakes ? say(t.stakes, stakes, other) : undefined,
    detail: fault ? describeFault(fault, other) : undefined,
  });
  return { title, lines: chances(before) === chances(after) ? [] : [cost] };
}

function describeOutlook({ proven, xChances }: Outlook): string {
  if (proven) return proven === "draw" ? t.review.provenDraw : t.review.provenWin(markOf(proven));
  const ahead = xChances >= 0.5 ? "x" : "o";
  return t.review.chances(markOf(ahead), formatPercent(Math.max(xChances, 1 - xChances)));
}

/** The comment on a move that lost little or nothing. */
export function commentOnMove(move: MoveView, view: ReviewView): Comment {
  const { index, player, played, best, reason, fault, after } = move;
  const title = t.review.played(index + 1, moverOf(player, view), played);
  if (best === played)
    return { title, lines: [describeReason(reason, nameOfOther(view.players, player))] };
  return { title, lines: [describeOutlook(after), ...(fault ? [t.review.stronger(best)] : [])] };
}

/** How the match ended, if the board shows its end. */
export function commentOnEnding(view: ReviewView): Comment | null {
  const { ending, board, players } = view;
  if (!ending) return null;
  const title = describeOutcome(players, ending.outcome);
  return { title, lines: [explainEnding(ending, board, players)] };
}

/** The comment on a position that no move of the game is the subject of. */
export function commentOnPosition({ board, tried, at, advice, players }: ReviewView): Comment {
  if (board.outcome) {
    const title = describeOutcome(null, board.outcome);
    return { title, lines: [explainEnd(board.grid)] };
  }
  const title = tried > 0 ? t.review.exploring : at > 0 ? t.review.dealt : t.review.start;
  if (!advice) return { title, lines: [t.match.findingHint] };
  const reason = describeAdvice(advice.remarks, players, board.toMove);
  const best = t.review.best(markOf(board.toMove), advice.best, reason);
  return { title, lines: [best, describeOutlook(advice.outlook)] };
}

/** Where the graph's slider stands, in words. */
export function describeStep({ moves, at }: ReviewView): string {
  const move = moves.find(({ index }) => index === at - 1);
  if (!move) return at === 0 ? t.review.start : t.common.moveNumber(at);
  return `${t.common.moveNumber(at)}. ${describeOutlook(move.after)}`;
}
