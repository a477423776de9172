// What is read from across the table: who plays next, or who has won.

import "../../components/night.css";
import { avatarOf } from "../../components/avatar";
import { button } from "../../components/button";
import { champion } from "../../components/champion";
import { icon } from "../../components/icon";
import { mark } from "../../components/mark";
import { h, styled } from "../../dom";
import type { NextMatch, Player, TournamentView } from "../../protocol";
import { actionOn } from "../../shell";
import { formatList, t } from "../../words";
import { markOf } from "../../words/phrases";
import { nameOfEntrant } from "../../words/tournament";

export function nextCard(shown: TournamentView, next: NextMatch): HTMLElement {
  function player(side: Player) {
    const entrant = shown.entrants[next.entrants[side]];
    const name = nameOfEntrant(shown, next.entrants[side]);
    return h(
      "div",
      "entrant",
      entrant && avatarOf(entrant.seat),
      styled(h("bdi", "", name), { letters: Math.max(...name.split(" ").map((it) => it.length)) }),
      h(
        "p",
        "",
        mark(side),
        h("span", "unseen", markOf(side)),
        entrant?.hasNet && h("span", "has-net", icon("net"), h("span", "unseen", t.net.had)),
      ),
    );
  }
  return h(
    "div",
    "night up-next",
    h("h2", "", t.tournament.match(next.number, next.total)),
    h("div", "pairing", player("x"), h("span", "against", t.tournament.against), player("o")),
    button({
      label: next.isUnderWay ? t.menu.resume : t.tournament.play,
      press: actionOn("tournament", { kind: "playNext" }),
    }),
  );
}

const winnersOf = ({ standings }: TournamentView): number[] =>
  standings.filter(({ rank }) => rank === 1).map(({ entrant }) => entrant);

export function describeWinners(shown: TournamentView): string {
  const names = winnersOf(shown).map((place) => nameOfEntrant(shown, place));
  return (names.length > 1 ? t.tournament.winners : t.tournament.winner)(formatList(names));
}

export function endCard(shown: TournamentView): HTMLElement {
  const seats = winnersOf(shown).flatMap((place) => shown.entrants[place]?.seat ?? []);
  const press = actionOn("tournament", { kind: "close" });
  return h(
    "div",
    "night up-next",
    champion(seats, describeWinners(shown)),
    button({ label: t.tournament.another, press }),
  );
}
