// A series: its score during a match, and the cup at its end.

import "./series.css";
import { champion } from "../../components/champion";
import { h, onChange } from "../../dom";
import type { MatchView, Player } from "../../protocol";
import { t } from "../../words";
import { nameOf, opponentOf } from "../../words/phrases";

export function seriesWinsOf({ players, series }: MatchView, side: Player) {
  const place = side === players.firstSide ? 0 : 1;
  return series && { won: series.score.wins[place], needed: series.winsNeeded };
}

/** The side that has won the series with this match. */
function winnerOf({ players: { firstSide }, series }: MatchView): Player | null {
  if (!series || series.winner === null) return null;
  return series.winner === 0 ? firstSide : opponentOf(firstSide);
}

/** "Ann wins the series!" and "2–1", once it is so. */
export function describeSeriesEnd(view: MatchView) {
  const winner = winnerOf(view);
  if (!winner) return null;
  const wins = [winner, opponentOf(winner)].map((side) => seriesWinsOf(view, side)?.won);
  return { winner, title: t.series.winner(nameOf(view.players, winner)), score: wins.join("–") };
}

/** Gives a function that puts the cup over `board`. Face to face, it is turned to the winner. */
export function cupOn(board: HTMLElement, facing: boolean): (view: MatchView) => void {
  const root = h("div", { class: "series-cup night", "aria-hidden": "true" });
  let players: MatchView["players"];
  const draw = onChange((end: ReturnType<typeof describeSeriesEnd>) => {
    if (!end) return root.remove();
    root.replaceChildren(champion([players.seats[end.winner]], end.title, end.score));
    root.toggleAttribute("data-far", facing && end.winner !== players.firstSide);
    board.append(root);
  });
  return (view) => {
    players = view.players;
    draw(view.looking === null ? describeSeriesEnd(view) : null);
  };
}
