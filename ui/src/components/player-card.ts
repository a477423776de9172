// One side of a match: who they are, the boards that they have won, and their clock.

import "./player-card.css";
import { fill, h, onChange, set, setText } from "../dom";
import type { Player, SeatView } from "../protocol";
import { t } from "../words";
import { markOf } from "../words/phrases";
import { avatar } from "./avatar";
import { clock, type Time } from "./clock";
import { type Character, face, type Mood } from "./face";
import { mark, setMark } from "./mark";

export interface PlayerFacts {
  side: Player;
  seat: SeatView | { character: Character; mood: Mood };
  name: string;
  note: string;
  boards: number;
  time: Time | null;
  active: boolean;
  over: boolean;
}

export function playerCard() {
  const [portrait, name, note] = [h("span", "portrait"), h("bdi", "name"), h("span", "note")];
  const [sign, figure] = [mark(), h("span")];
  const [letter, unit] = [h("span", "unseen"), h("span", "unseen")];
  const timer = clock();
  const tally = h("p", "tally", sign, letter, " ", figure, " ", unit);
  const root = h("div", "player-card", portrait, name, " ", note, " ", tally);

  const drawPortrait = onChange((seat: PlayerFacts["seat"]) =>
    fill(
      portrait,
      "mood" in seat ? face(seat.character, seat.mood) : avatar(seat.name, seat.colour),
    ),
  );

  function update(facts: PlayerFacts): void {
    const { side, active, over, time, boards } = facts;
    set(root, {
      "data-side": side,
      "data-active": active,
      "data-over": over,
      "data-timed": !!time,
    });
    drawPortrait(facts.seat);
    setText(name, facts.name);
    setText(note, facts.note);
    setMark(sign, side);
    setText(letter, markOf(side));
    setText(figure, String(boards));
    setText(unit, t.match.boards(boards));
    if (!time) timer.root.remove();
    else if (!timer.root.parentNode) root.append(timer.root);
    if (time) timer.update(time);
  }

  return { root, name, update };
}
