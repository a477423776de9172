import "./avatar.css";
import { h } from "../dom";
import type { SeatView } from "../protocol";
import { icon } from "./icon";

/** A person's initial on their colour. A guest has no colour. The name always stands beside it. */
export function avatar(name: string, colour: string | null): HTMLElement {
  return h(
    "span",
    {
      class: "avatar",
      "data-colour": colour,
      "data-initial": name ? initialOf(name) : null,
      "aria-hidden": "true",
    },
    !name && icon("person"),
  );
}

export const avatarOf = (seat: SeatView): HTMLElement =>
  avatar("name" in seat ? seat.name : "", seat.kind === "person" ? seat.colour : null);

function initialOf(name: string): string | undefined {
  return new Intl.Segmenter().segment(name).containing(0)?.segment;
}
