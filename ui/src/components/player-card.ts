// One side of a match: who they are, the boards that they have won, and their clock.

import "./player-card.css";
import { fill, h, onChange, set, setText } from "../dom";
import type { Colour, Grid, Player } from "../protocol";
import { t } from "../words";
import { markOf } from "../words/phrases";
import { avatar } from "./avatar";
import { boardsWon } from "./boards-won";
import { clock, type Time } from "./clock";
import { type Character, face, type Mood } from "./face";
import { icon } from "./icon";
import { mark, setMark } from "./mark";

export interface PlayerFacts {
  side: Player;
  portrait: { name: string; colour: Colour | null } | { character: Character; mood: Mood };
  name: string;
  note: string;
  grid: Grid;
  time: Time | null;
  hasNet: boolean;
  series: { won: number; needed: number } | null;
  active: boolean;
  over: boolean;
}

/** One for each win that a series needs, filled as it is won. */
function pips(won: number, needed: number): HTMLElement {
  const all = Array.from({ length: needed }, (_, index) => h("i", { "data-won": index < won }));
  return h("span", { role: "img", "aria-label": t.series.won(won, needed) }, ...all);
}

export function playerCard() {
  const [portrait, name, note] = [h("span", "portrait"), h("bdi", "name"), h("span", "note")];
  const [sign, figure] = [mark(), h("span")];
  const [letter, unit] = [h("span", "unseen"), h("span", "unseen")];
  const [timer, map] = [clock(), boardsWon()];
  const tally = h("p", "tally", map.root, h("span", "count", sign, letter, " ", figure, " ", unit));
  const badges = h("span", "badges");
  const root = h("div", "player-card", portrait, name, " ", note, " ", tally, badges);

  const drawBadges = onChange(({ hasNet, series }: Pick<PlayerFacts, "hasNet" | "series">) =>
    fill(
      badges,
      hasNet && h("span", { role: "img", "aria-label": t.net.had }, icon("net")),
      series && pips(series.won, series.needed),
    ),
  );

  const drawPortrait = onChange((seat: PlayerFacts["portrait"]) =>
    fill(
      portrait,
      "mood" in seat ? face(seat.character, seat.mood) : avatar(seat.name, seat.colour),
    ),
  );

  function update(facts: PlayerFacts): void {
    const { side, active, over, time, grid } = facts;
    const boards = grid.boards.filter((owner) => owner === side).length;
    set(root, {
      "data-side": side,
      "data-active": active,
      "data-over": over,
      "data-timed": !!time,
    });
    drawPortrait(facts.portrait);
    drawBadges({ hasNet: facts.hasNet, series: facts.series });
    setText(name, facts.name);
    setText(note, facts.note);
    setMark(sign, side);
    setText(letter, markOf(side));
    map.update(grid, side);
    setText(figure, String(boards));
    setText(unit, t.match.boards(boards));
    if (!time) timer.root.remove();
    else if (!timer.root.parentNode) root.append(timer.root);
    if (time) timer.update(time);
  }

  return { root, name, update };
}
