// The ways to end a match off the board.

import "./endings.css";
import { button } from "../../components/button";
import { confirm } from "../../components/dialog";
import { onCue } from "../../cues";
import { set } from "../../dom";
import type { MatchView } from "../../protocol";
import { t } from "../../words";
import { nameOf, rivalOf } from "../../words/phrases";

export function resignButton(current: () => MatchView): HTMLButtonElement {
  const press = () => resign(current());
  return button({ label: t.match.resign, icon: "flag", shape: "tool", press });
}

function resign({ setup, board }: MatchView): void {
  const words = t.match;
  const ask = (question: string, warning: string) =>
    confirm(question, warning, words.resign, { kind: "resign" });
  if (setup.kind !== "twoPlayer") {
    ask(words.resignToCpuQuestion, words.resignToCpuWarning);
    return;
  }
  const [loser, winner] = [nameOf(setup, board.toMove), nameOf(setup, rivalOf(board.toMove))];
  const question = ask(words.resignQuestion(loser), words.resignWarning(winner));
  // A move that was on its way would make the other player the one to resign.
  onCue(question.root, ({ kind }) => {
    if (kind === "placed" || kind === "undone") question.close();
  });
}

export function agreeDrawButton(): HTMLButtonElement {
  const { drawQuestion, drawWarning, agreeDraw: label } = t.match;
  const press = () => confirm(drawQuestion, drawWarning, label, { kind: "agreeDraw" });
  return button({ label, icon: "handshake", shape: "tool", press });
}

/** Once no line is left, a draw is all that playing on could bring, so this asks nothing. */
export function drawOffer() {
  const press = { kind: "agreeDraw" } as const;
  const root = button({ label: t.match.callDraw, icon: "handshake", primary: true, press });
  root.classList.add("draw-offer");
  const update = ({ noLineLeft, status }: MatchView) => {
    set(root, { hidden: !noLineLeft || status.kind === "over" });
  };
  return { root, update };
}
