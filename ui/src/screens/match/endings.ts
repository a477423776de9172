// The ways to end a match off the board.

import "./endings.css";
import { button } from "../../components/button";
import { confirm } from "../../components/dialog";
import { set } from "../../dom";
import type { MatchView, Player } from "../../protocol";
import { actionOn } from "../../shell";
import { t } from "../../words";
import { nameOf, opponentOf } from "../../words/phrases";

/** `by` is the player whose button it is. Two who share one resign for the side to move. */
export function resignButton(current: () => MatchView, by: Player | null): HTMLButtonElement {
  const press = () => resign(current(), by);
  return button({ label: t.match.resign, icon: "flag", shape: "tool", press });
}

function resign({ players, board }: MatchView, by: Player | null): void {
  const words = t.match;
  const isPair = players.mode === "twoPlayer";
  const side = isPair ? (by ?? board.toMove) : players.firstSide;
  const [loser, winner] = [nameOf(players, side), nameOf(players, opponentOf(side))];
  const [question, warning] = isPair
    ? [words.resignQuestion(loser), words.resignWarning(winner)]
    : [words.resignToCpuQuestion, words.resignWarning(winner)];
  confirm(question, warning, words.resign, actionOn("match", { kind: "resign", side }));
}

const agreeDraw = () => actionOn("match", { kind: "agreeDraw" });

export function agreeDrawButton(): HTMLButtonElement {
  const { drawQuestion, drawWarning, callDraw: label } = t.match;
  const press = () => confirm(drawQuestion, drawWarning, label, agreeDraw());
  return button({ label, icon: "handshake", shape: "tool", press });
}

/** Once no line is left, a draw is all that playing on could bring, so this asks nothing. */
export function drawOffer() {
  const press = agreeDraw();
  const root = button({ label: t.match.callDraw, icon: "handshake", primary: true, press });
  root.classList.add("draw-offer");
  const update = ({ noLineLeft, looking }: MatchView) => {
    set(root, { hidden: !noLineLeft || looking !== null });
  };
  return { root, update };
}
