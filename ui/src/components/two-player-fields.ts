// All that is chosen for two players, in Settings and before a match.

import type { View } from "../protocol";
import { t } from "../words";
import { entries } from "../words/grammar";
import { clockFields } from "./clock-fields";
import { choices } from "./controls";
import { seatFields } from "./seat-fields";
import { change } from "./setting-fields";

export function twoPlayerFields(start: View) {
  const [seats, clocks] = [seatFields(start), clockFields(start.settings)];
  const seatings = entries(t.settings.seatings).map(([value, label]) => ({ value, label }));
  const seating = choices(t.settings.seating, seatings, start.settings.seating, (seating) =>
    change({ seating }),
  );
  return {
    fields: [seats.root, seating, clocks.root],
    ifAccepted: seats.ifAccepted,
    update(view: View): void {
      seats.update(view);
      clocks.update(view.settings);
    },
  };
}
