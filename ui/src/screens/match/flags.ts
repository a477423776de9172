// Says who needs only one more board, and which.

import type { Message } from "../../components/prompt";
import type { MatchView, Player } from "../../protocol";
import { locale, t } from "../../words";
import { nameOf, rivalOf } from "../../words/phrases";

type Flags = NonNullable<Message["flags"]>;

/** The danger to the side to move comes first. */
export function flagsOf(view: MatchView, facing: boolean): Flags {
  const { toMove, grid } = view.board;
  const sides = [rivalOf(toMove), toMove].filter((side) => grid.needed[side].length > 0);
  if (facing && sides.length > 1) return [{ text: t.goal.bothNeedFlagged }];
  const describe = facing ? describeFacing : sides.length > 1 ? describeBriefly : describeNeed;
  return sides.map((side) => ({ side, text: describe(view, side) }));
}

const isYou = ({ setup }: MatchView, side: Player) => nameOf(setup, side) === t.common.you;

const boardsOf = ({ board }: MatchView, side: Player) =>
  new Intl.ListFormat(locale, { type: "disjunction" }).format(board.grid.needed[side].map(String));

export function describeNeed(view: MatchView, side: Player): string {
  const boards = boardsOf(view, side);
  return isYou(view, side)
    ? t.goal.youNeed(boards)
    : t.goal.needs(nameOf(view.setup, side), boards);
}

function describeBriefly(view: MatchView, side: Player): string {
  const boards = boardsOf(view, side);
  if (isYou(view, side)) return t.goal.youNeedBriefly(boards);
  return t.goal.needsBriefly(nameOf(view.setup, side), boards);
}

function describeFacing({ board, setup }: MatchView, side: Player): string {
  return side === board.toMove ? t.goal.youNeedFlagged : t.goal.needsFlagged(nameOf(setup, side));
}
