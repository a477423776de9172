// One side of a match: who they are, the boards that they have won, and their clock.

import "./player-card.css";
import { fill, h, onChange, set, setText } from "../dom";
import type { Colour, Grid, Player } from "../protocol";
import { t } from "../words";
import { boardsWonBy, markOf } from "../words/phrases";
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

export function playerCard() {
  const [portrait, name, note] = [h("span", "portrait"), h("bdi", "name"), h("span", "note")];
  const [sign, figure] = [mark(), h("span")];
  const [letter, unit] = [h("span", "unseen"), h("span", "unseen")];
  const [timer, map] = [clock(), boardsWon()];
  const tally = h("p", "tally", map.root, h("span", "count", letter, " ", figure, " ", unit));
  const net = h("span", { class: "net", role: "img", "aria-label": t.net.had }, icon("net"));
  const series = h("span", { class: "series", role: "img" });
  const root = h("div", "player-card", portrait, name, " ", net, note, " ", tally, series);

  const drawSeries = onChange((wins: PlayerFacts["series"]) => {
    set(series, { hidden: !wins, "aria-label": wins && t.series.won(wins.won, wins.needed) });
    const pip = (_: unknown, index: number) => h("i", { "data-won": index < (wins?.won ?? 0) });
    fill(series, ...Array.from({ length: wins?.needed ?? 0 }, pip));
  });

  const drawPortrait = onChange((seat: PlayerFacts["portrait"]) =>
    fill(
      portrait,
      "mood" in seat ? face(seat.character, seat.mood) : avatar(seat.name, seat.colour),
      sign,
    ),
  );

  function update(facts: PlayerFacts): void {
    const { side, active, over, time, grid } = facts;
    const boards = boardsWonBy(grid, side);
    set(root, {
      "data-side": side,
      "data-active": active,
      "data-over": over,
      "data-timed": !!time,
    });
    drawPortrait(facts.portrait);
    set(net, { hidden: !facts.hasNet });
    drawSeries(facts.series);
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
