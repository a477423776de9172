import "./rival-score.css";
import { card, section } from "../../components/page";
import { h, styled } from "../../dom";
import type { Colour, PairScore, PersonView, SeatView } from "../../protocol";
import { nameOfPerson, t } from "../../words";

/** A running score as one bar: the person's wins in their colour, the draws, and the rival's. */
export function rivalScore(person: PersonView, rival: SeatView, score: PairScore): HTMLElement {
  const words = t.people;
  const [wins, losses] = score.wins;
  const part = (size: number, say: (size: number) => string, colour: Colour | null) =>
    size > 0 && styled(h("li", { "data-colour": colour }, say(size)), { size });
  const bar = h(
    "ul",
    "rival-score",
    part(wins, words.wins, person.colour),
    part(score.draws, words.draws, null),
    part(losses, words.losses, rival.colour ?? "slate"),
  );
  const isUnnamedGuest = !rival.person && !rival.name;
  return section(
    isUnnamedGuest ? words.againstGuest : words.against(nameOfPerson(rival)),
    card(bar),
  );
}
