import "./medal.css";
import { h } from "../dom";
import { t } from "../words";
import { icon } from "./icon";

/** The sign that a level has been beaten without help. */
export function medal(): HTMLElement {
  const label = t.opponents.medal;
  return h(
    "span",
    { class: "medal", role: "img", "aria-label": label, title: label },
    icon("medal"),
  );
}
