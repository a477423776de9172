// Says who needs only one more board, and which.

import { playFlag } from "../../audio";
import { announce } from "../../components/announcer";
import { type Flag, spoken } from "../../components/prompt";
import type { MatchView, Player } from "../../protocol";
import { locale, t } from "../../words";
import { nameOf, opponentOf, ownSideOf } from "../../words/phrases";

/** The danger to the side to move comes first. */
function sidesClose({ board: { toMove, grid } }: MatchView): Player[] {
  return [opponentOf(toMove), toMove].filter((side) => grid.needed[side].length > 0);
}

export function flagsOf(view: MatchView, facing: boolean): Flag[] {
  const sides = sidesClose(view);
  const areBoth = sides.length > 1;
  if (facing && areBoth) return [{ text: t.goal.bothNeedFlagged }];
  return sides.map((side) => ({
    side,
    name: nameOf(view.players, side),
    text: facing ? describeFacing(view, side) : describeNeed(view, side, areBoth),
  }));
}

function describeNeed({ board, players }: MatchView, side: Player, briefly = false): string {
  const words = t.goal;
  const numbers = board.grid.needed[side].map(String);
  const boards = new Intl.ListFormat(locale, { type: "disjunction" }).format(numbers);
  if (side === ownSideOf(players)) return (briefly ? words.youNeedBriefly : words.youNeed)(boards);
  return (briefly ? words.needsBriefly : words.needs)(nameOf(players, side), boards);
}

function describeFacing({ board, players }: MatchView, side: Player): string {
  return side === board.toMove ? t.goal.youNeedFlagged : t.goal.needsFlagged(nameOf(players, side));
}

/** Gives a function that announces each flag as it goes up, with a sound if it is new to the match. */
export function flagAlerts(): (view: MatchView) => void {
  let known: MatchView["board"]["grid"]["needed"] | null = null;
  return (view) => {
    if (view.looking !== null) return;
    const { needed } = view.board.grid;
    const isNew = (side: Player) => needed[side].some((board) => !known?.[side].includes(board));
    const sides = sidesClose(view).filter(isNew);
    announce(...sides.map((side) => spoken({ title: describeNeed(view, side) })));
    // After the sounds of the move itself.
    if (known && sides.length > 0) queueMicrotask(playFlag);
    known = needed;
  };
}
