import "./player-card.css";
import { h, set, setText } from "../dom";
import type { Player } from "../protocol";
import { markOf } from "../words/phrases";
import { mark, setMark } from "./mark";

export interface PlayerFacts {
  side: Player;
  name: string;
  note: string;
  figure: string;
  /** What the figure counts. */
  unit: string;
  active: boolean;
}

export function playerCard() {
  const sign = mark();
  const [letter, name, note] = [h("span", "unseen"), h("bdi", "name"), h("span", "note")];
  const [figure, unit] = [h("span", "figure"), h("span", "unit")];
  const root = h(
    "div",
    "player-card",
    sign,
    letter,
    h("p", "who", name, " ", note),
    h("p", "score", figure, " ", unit),
  );

  function update(facts: PlayerFacts): void {
    set(root, { "data-side": facts.side, "data-active": facts.active });
    setMark(sign, facts.side);
    setText(letter, markOf(facts.side));
    setText(name, facts.name);
    setText(note, facts.note);
    setText(figure, facts.figure);
    setText(unit, facts.unit);
  }

  return { root, update };
}
