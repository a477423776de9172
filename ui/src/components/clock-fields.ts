// The clocks of a two-player match: off, one of a few paces, or a time for each seat.

import "./clock-fields.css";
import { h, onChange } from "../dom";
import type { LineupView, TimeControl } from "../protocol";
import { locale, t } from "../words";
import { entries } from "../words/grammar";
import { dotted, type Seats, seatName } from "../words/phrases";
import { list } from "./controls";
import { change } from "./setting-fields";

const PACES: Record<"quick" | "steady" | "relaxed", TimeControl> = {
  quick: { seconds: [120, 120], increment: 2 },
  steady: { seconds: [300, 300], increment: 3 },
  relaxed: { seconds: [600, 600], increment: 5 },
};
type Pace = "off" | keyof typeof PACES | "custom";

const TIMES = [0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60].map((minutes) => minutes * 60);
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];

export function clockFields(start: LineupView) {
  const words = t.settings;
  let lineup = start;
  let control = start.clocks ?? PACES.steady;
  const adjust = (part: Partial<TimeControl>) => {
    control = { ...control, ...part };
    change({ clocks: control });
  };
  const first = list("", (time: number) => adjust({ seconds: [time, control.seconds[1]] }));
  const second = list("", (time: number) => adjust({ seconds: [control.seconds[0], time] }));
  const increment = list(words.increment, (increment: number) => adjust({ increment }));
  const custom = h("div", "custom-clocks", first.root, second.root, increment.root);
  const note = h("p", "soft", words.clocksDetail);
  const paces = list(words.clocks, (pace: Pace) => {
    if (pace === "off") change({ clocks: null });
    else adjust(pace === "custom" ? {} : PACES[pace]);
    show(pace);
    showTimes();
    root.scrollIntoView({ block: "nearest" });
  });
  const root = h("div", "clock-fields", paces.root, custom, note);

  function show(pace: Pace): void {
    note.hidden = pace === "off";
    custom.hidden = pace !== "custom";
  }

  function showTimes(): void {
    first.show(...durations(TIMES, control.seconds[0]));
    second.show(...durations(TIMES, control.seconds[1]));
    increment.show(...durations(INCREMENTS, control.increment));
  }

  /** Two who change places keep their times. */
  const reseat = onChange((seats: Seats) => {
    first.rename(words.timeOf(seatName(seats, 0)));
    second.rename(words.timeOf(seatName(seats, 1)));
    control = lineup.clocks ?? control;
    showTimes();
  });

  function update(next: LineupView): void {
    lineup = next;
    reseat(lineup.seats);
  }

  paces.show(paceOptions(), paceOf(start.clocks));
  show(paceOf(start.clocks));
  update(start);
  return { root, update };
}

/** The paces alone, which give both sides the same time. */
export function paceField(start: TimeControl | null, choose: (to: TimeControl | null) => void) {
  const paces = list(t.settings.clocks, (pace: Pace) =>
    choose(pace === "off" || pace === "custom" ? null : PACES[pace]),
  );
  paces.show(
    paceOptions().filter(({ value }) => value !== "custom"),
    paceOf(start),
  );
  return paces.root;
}

const paceOptions = () =>
  entries(t.settings.paces).map(([value, name]) => ({
    value,
    label: value === "off" || value === "custom" ? name : dotted(name, describe(PACES[value])),
  }));

function paceOf(control: TimeControl | null): Pace {
  if (!control) return "off";
  const isSame = ({ seconds: [each], increment }: TimeControl) =>
    increment === control.increment && control.seconds.every((time) => time === each);
  return entries(PACES).find(([, pace]) => isSame(pace))?.[0] ?? "custom";
}

const describe = ({ seconds, increment }: TimeControl): string =>
  `${formatDuration(seconds[0])} + ${formatDuration(increment)}`;

function formatDuration(seconds: number): string {
  const inMinutes = seconds > 0 && seconds % 60 === 0;
  const unit = inMinutes ? "minute" : "second";
  return (inMinutes ? seconds / 60 : seconds).toLocaleString(locale, { style: "unit", unit });
}

/** The usual lengths of time, with the chosen one even if it is not among them. */
function durations(usual: number[], chosen: number) {
  const all = [...new Set([...usual, chosen])].sort((a, b) => a - b);
  return [all.map((value) => ({ value, label: formatDuration(value) })), chosen] as const;
}
