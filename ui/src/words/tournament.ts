// A tournament in words, for its own screen and for the menu.

import type { NextMatch, TournamentView } from "../protocol";
import { t } from ".";
import { dotted, nameOfSeat } from "./phrases";

export function nameOfEntrant({ entrants }: TournamentView, place: number): string {
  const seat = entrants[place]?.seat;
  return seat ? nameOfSeat(seat, place + 1) : "";
}

/** "Match 5 of 6", and "Zoe vs Leo". */
export function describeNextMatch(shown: TournamentView, next: NextMatch): [string, string] {
  const { x, o } = next.entrants;
  return [
    t.tournament.match(next.number, next.total),
    t.common.versus(nameOfEntrant(shown, x), nameOfEntrant(shown, o)),
  ];
}

export const describeProgress = (shown: TournamentView): string =>
  shown.next ? dotted(...describeNextMatch(shown, shown.next)) : t.tournament.finished;
