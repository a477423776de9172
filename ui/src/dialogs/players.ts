// What is chosen for two players, in a dialog that starts no match.

import { button } from "../components/button";
import { dialogActions, showDialog } from "../components/dialog";
import { seatFields } from "../components/seat-fields";
import { twoPlayerFields } from "../components/two-player-fields";
import { latest, onView } from "../views";
import { t } from "../words";

function show(title: string, form: ReturnType<typeof twoPlayerFields>): void {
  const press = () => form.ifAccepted(dialog.close);
  const done = button({ label: t.common.done, primary: true, press });
  const dialog = showDialog({ title }, ...form.fields, dialogActions(done));
  onView(dialog.root, form.update);
}

/** The seats alone. It is not turned to face anyone, since the keyboard is not. */
export function showPlayers(): void {
  const seats = seatFields(latest);
  show(t.match.players, { ...seats, fields: [seats.root] });
}

export function showTwoPlayerSettings(): void {
  show(t.statistics.twoPlayer, twoPlayerFields(latest));
}
