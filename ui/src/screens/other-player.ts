import type { SeatView } from "../protocol";
import { t } from "../words";
import { nameOfSeat } from "../words/phrases";

/** An opponent in a list, where a friend elsewhere may have the name of somebody here. */
export function nameOfOther(seat: SeatView): string {
  if (seat.kind === "guest" && !seat.name) return t.settings.guest;
  const name = nameOfSeat(seat, "");
  return seat.kind === "friend" ? `${name} (${t.common.online})` : name;
}
