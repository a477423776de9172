// Two players' seats and terms, in dialogs that start no match.

import { button } from "../components/button";
import { dialogActions, showDialog } from "../components/dialog";
import { type Seated, seatFields } from "../components/seat-fields";
import { twoPlayerFields } from "../components/two-player-fields";
import type { MatchView } from "../protocol";
import { on } from "../shell";
import { latest, onView } from "../views";
import { t } from "../words";
import { opponentOf, seatsInOrder } from "../words/phrases";

const doneButton = (press: () => void) =>
  dialogActions(button({ label: t.common.done, primary: true, press }));

const seatedAt = ({ players, hasHelp, net }: MatchView): Seated => ({
  seats: seatsInOrder(players),
  hasHelp: [hasHelp[players.firstSide], hasHelp[opponentOf(players.firstSide)]],
  hasNet: [!!net?.sides[players.firstSide], !!net?.sides[opponentOf(players.firstSide)]],
});

/** The seats of the match on the screen. It faces nobody, since the keyboard does not. */
export function showPlayers(): void {
  if (latest.screen.kind !== "match") return;
  // Each name that is sent makes a guest, so half of one is not.
  const seats = seatFields(
    seatedAt(latest.screen),
    (change) => on("match", { kind: "seat", change }),
    false,
  );
  function dismiss(): void {
    seats.commit();
    close();
  }
  const done = doneButton(() => seats.ifAccepted(close));
  const { root, close } = showDialog(
    { title: t.match.players, dismiss, wide: true },
    seats.root,
    done,
  );
  onView(root, ({ screen }) => screen.kind === "match" && seats.update(seatedAt(screen)));
}

export function showLineup(): void {
  const form = twoPlayerFields(latest.settings);
  const done = doneButton(() => form.ifAccepted(close));
  const { root, close } = showDialog({ title: t.menu.twoPlayer, wide: true }, form.root, done);
  onView(root, ({ settings }) => form.update(settings));
}
