// The line-up for the next two-player match, in Settings and before a match.

import "./two-player-fields.css";
import { h } from "../dom";
import type { FirstTo, Settings } from "../protocol";
import { t } from "../words";
import { clockFields } from "./clock-fields";
import { choices, type Option, optionsOf } from "./controls";
import { seatFields } from "./seat-fields";
import { change, quickField } from "./setting-fields";

export function twoPlayerFields(start: Settings) {
  const seats = seatFields(start.lineup, (seat) => change({ seat }), true);
  const clocks = clockFields(start.lineup);
  const seatings = optionsOf(t.settings.seatings);
  const seating = choices(t.settings.seating, seatings, start.seating, (seating) =>
    change({ seating }),
  );
  const quick = quickField(start.lineup.quick, (lineupQuick) => change({ lineupQuick }));
  const lengths: Option<FirstTo | null>[] = [
    { value: null, label: t.series.single },
    { value: "two", label: t.series.firstTo(2) },
    { value: "three", label: t.series.firstTo(3) },
  ];
  const series = choices(t.series.name, lengths, start.lineup.series?.firstTo ?? null, (series) =>
    change({ series }),
  );
  return {
    root: h("div", "two-player-fields", seats.root, series, quick, seating, clocks.root),
    ifAccepted: seats.ifAccepted,
    update({ lineup }: Settings): void {
      seats.update(lineup);
      clocks.update(lineup);
    },
  };
}
