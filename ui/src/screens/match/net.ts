// The safety net on the page: its words, and telling a deliberate second tap from a hasty one.

import { slotsOf } from "../../components/board/geometry";
import { type Message, spoken } from "../../components/prompt";
import type { MatchView, Move, Pitfall } from "../../protocol";
import { on } from "../../shell";
import { t } from "../../words";
import { nameOfOther, shortNameOf } from "../../words/coaching";
import { ownSideOf, placeOf } from "../../words/phrases";

/** A tap that comes sooner after the last one, or after the warning, has not taken it in. */
const DELIBERATE_MS = 700;

export const warningOf = ({ net }: MatchView): Pitfall | null => net?.warning ?? null;

const opponentIn = ({ players, board }: MatchView) => nameOfOther(players, board.toMove);

export function describeWarning(view: MatchView, { cost }: Pitfall): Message {
  const title = t.net.careful[cost](opponentIn(view));
  return { title, detail: t.net.choose, sign: "net", tone: "hint" };
}

/** A listener is also told where the arrow points. */
export function speakWarning(view: MatchView, warning: Pitfall): string {
  const { title, detail } = describeWarning(view, warning);
  const [board, cell] = warning.reply ? slotsOf(warning.reply) : [];
  const answer = board && cell && t.net.answer(opponentIn(view), board, placeOf(cell));
  return [spoken({ title: title ?? "" }), answer, detail].filter(Boolean).join(" ");
}

/** What a result has to say of the net. */
export function netNewsOf({ players, status }: MatchView): string | undefined {
  if (status.kind !== "over" || !status.netNews) return;
  const { kind, side } = status.netNews;
  if (side === ownSideOf(players)) return t.net.youOutgrew;
  return (kind === "offered" ? t.net.offer : t.net.outgrown)(shortNameOf(players, side));
}

/** `warn` draws a warning ahead of the core's own frame, as a mark is drawn. */
export function netTaps(warn: (warning: Pitfall) => void) {
  let hastyUntil = Number.NEGATIVE_INFINITY;
  let shown: Move | undefined;
  return {
    /** Whether it has dealt with this tap, which otherwise goes to the core as a move. */
    takes({ net }: MatchView, move: Move, at: number): boolean {
      const [isDeliberate, isWarnedOf] = [at >= hastyUntil, move === net?.warning?.move];
      hastyUntil = at + DELIBERATE_MS;
      const pitfall = net?.pitfalls.find((it) => it.move === move);
      if (isWarnedOf && isDeliberate) on("match", { kind: "playAnyway", move });
      else if (pitfall) warn(pitfall);
      return isWarnedOf;
    },
    /** A warning comes late if its tap had to wait for the search. */
    follow(view: MatchView): void {
      const move = warningOf(view)?.move;
      if (move !== shown) hastyUntil = Math.max(hastyUntil, performance.now() + DELIBERATE_MS);
      shown = move;
    },
  };
}
