// The card that ends a match between two people: who they are, and how they stand.

import "./scoreboard.css";
import { avatarOf } from "../../components/avatar";
import { icon } from "../../components/icon";
import { mark } from "../../components/mark";
import { rankLine } from "../../components/rank";
import { h } from "../../dom";
import type { MatchView, Player, Reward } from "../../protocol";
import { t } from "../../words";
import { boardsWonBy, nameOf, opponentOf, ownSideOf, standingOf } from "../../words/phrases";
import { describeGain, rewardOf, soleRewardOf } from "./rewards";

export function scoreboard(view: MatchView, sentence: HTMLElement): HTMLElement {
  const sides = [view.players.firstSide, opponentOf(view.players.firstSide)] as const;
  const [figures, note] = figuresOf(view, sides);
  // Between two guests, the points go to whoever lent the device.
  const reward = view.players.mode === "twoPlayer" ? soleRewardOf(view) : null;
  return h(
    "div",
    "result-card scoreboard",
    contestant(view, sides[0]),
    h("p", "figure", h("strong", "", figures.join("–")), " ", note),
    contestant(view, sides[1]),
    sentence,
    reward !== null && reward.points > 0 && rankLine(reward.rank, gain(reward)),
  );
}

/** Their series or their running score. A tournament keeps neither, and counts boards. */
function figuresOf(view: MatchView, sides: readonly Player[]): [number[], string] {
  const { series, score, inTournament, board } = view;
  const standing = standingOf(inTournament ? null : score, series);
  if (standing) return [standing.wins, standing.note || t.links.score];
  return [sides.map((side) => boardsWonBy(board.grid, side)), t.match.boards(2)];
}

function contestant(view: MatchView, side: Player): HTMLElement {
  const { players, status } = view;
  const hasWon = status.kind === "over" && status.outcome === side;
  const crown = h(
    "span",
    { class: "crown", role: "img", "aria-label": t.match.winner },
    icon("crown"),
  );
  const reward = side === ownSideOf(players) ? soleRewardOf(view) : rewardOf(view, side);
  return h(
    "div",
    { class: "contestant", "data-side": side },
    h("span", "portrait", avatarOf(players.seats[side]), mark(side), hasWon && crown),
    h("div", "", h("bdi", "name", nameOf(players, side)), " ", !!reward?.points && gain(reward)),
  );
}

const gain = (reward: Reward) =>
  h("span", { class: "gain", "data-level-up": reward.rankedUp }, describeGain(reward));
