// The first minute. It needs no reading: one cell pulses, and each step goes on by itself.

import "../coaching.css";
import "./first-minute.css";
import { announce, announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { columnOf, rowOf, SLOTS, slotsOf } from "../../components/board/geometry";
import { face, setFace } from "../../components/face";
import { backButton, heading, meter } from "../../components/page";
import { prompt } from "../../components/prompt";
import { stage, toolbar } from "../../components/stage";
import { onCue } from "../../cues";
import { fill, h, onChange, styled } from "../../dom";
import type { FirstMinuteView, Move } from "../../protocol";
import type { Mount } from "../../screen";
import { on } from "../../shell";
import { t } from "../../words";
import { describeSuggestion } from "../../words/phrases";
import { boardActions } from "../board-actions";

/** How long a move is shown before the next thing happens. */
const PAUSE_MS = 1700;

/** The move's small grid, which grows into the big one: its cell lands on the board that it names. */
function growingGrid(move: Move): HTMLElement {
  const [from, cell] = slotsOf(move);
  const squares = SLOTS.map((slot) => h("i", { "data-named": slot === cell }));
  return styled(h("div", "growing-grid", ...squares), { column: columnOf(from), row: rowOf(from) });
}

export const firstMinute: Mount<"firstMinute"> = (start) => {
  let view: FirstMinuteView = start;
  let timer: number | undefined;
  const grid = board({ ...boardActions, onIdleTap() {} });
  // A wrong tap needs no words: the right cell goes on pulsing.
  const rule = prompt(() => null);
  const [progress, overlay] = [h("div"), h("div", "overlay")];
  const pip = face("beginner");
  const say = announceChanges();
  const root = stage({
    name: "coaching first-minute",
    header: [backButton(), heading(t.guide.title)],
    top: progress,
    board: grid.root,
    panel: h("div", "pip-says", pip, rule.root),
    tools: toolbar(),
  });
  grid.root.append(overlay);

  const pointTo = (move: Move | null) => (move ? describeSuggestion(move) : "");
  onCue(root, (cue) => {
    if (cue.kind === "refused") announce(pointTo(view.board.suggestion));
    const showsSending =
      cue.kind === "placed" && !view.board.outcome && view.taps[0] < view.taps[1];
    if (showsSending) fill(overlay, growingGrid(cue.move));
  });

  const goOnAfter = onChange((_: number) => {
    clearTimeout(timer);
    const goOn = () => root.isConnected && on("firstMinute", { kind: "goOn" });
    if (!view.board.suggestion) timer = setTimeout(goOn, PAUSE_MS);
  });

  return {
    root,
    focus: grid.focus,
    update(next) {
      view = next;
      const { suggestion, fingerprint } = view.board;
      fill(progress, meter(...view.taps));
      grid.update(view.board);
      setFace(pip, "beginner", suggestion ? "calm" : "delighted");
      rule.show({ title: t.firstMinute[view.rule] });
      if (suggestion) say(`${t.firstMinute[view.rule]} ${pointTo(suggestion)}`);
      goOnAfter(fingerprint);
    },
  };
};
