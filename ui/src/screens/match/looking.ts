// Looking at a match's earlier positions, which changes nothing and is not help.

import { button, setEnabled } from "../../components/button";
import { topDialog } from "../../components/dialog";
import type { Message } from "../../components/prompt";
import { hasModifier } from "../../keyboard";
import type { MatchView } from "../../protocol";
import { on } from "../../shell";
import { repeating } from "../../tap-guard";
import { t } from "../../words";

/** After so many moves; or with `null`, as the board stands. */
export const lookAt = (moves: number | null) => on("match", { kind: "lookAt", moves });

export function step({ looking, moves }: MatchView, by: number): void {
  lookAt(Math.min(moves.length, Math.max(0, (looking ?? moves.length) + by)));
}

const STEPS: Record<string, number> = {
  PageUp: -1,
  PageDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

export function lookByKey(event: KeyboardEvent, view: MatchView): void {
  const by = STEPS[event.key];
  // A result against the CPU takes the prompt's place, and leads on to the review.
  const hasResult = view.status.kind === "over" && view.players.mode === "cpu";
  if (!by || hasResult || topDialog() || hasModifier(event)) return;
  event.preventDefault();
  step(view, by);
}

export function describeLooking(looking: number, total: number): Message {
  const words = t.lookBack;
  return { title: looking > 0 ? words.move(looking, total) : words.start, detail: words.harmless };
}

/** These stand in for the match's own tools. */
export function lookingTools(current: () => MatchView) {
  const words = t.lookBack;
  const stepper = (label: string, icon: "back" | "forward", by: number) =>
    repeating(button({ label, icon, shape: "tool", press: () => step(current(), by) }));
  const [previous, next] = [stepper(words.previous, "back", -1), stepper(words.next, "forward", 1)];
  const press = () => lookAt(null);
  const close = button({
    label: t.common.done,
    icon: "check",
    shape: "tool",
    primary: true,
    press,
  });
  return {
    buttons: [previous, next, close],
    update: ({ looking }: MatchView) => setEnabled(previous, looking !== 0),
  };
}
