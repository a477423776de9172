import "./button.css";
import { type Child, fill, h, set } from "../dom";
import type { Action } from "../protocol";
import { dispatch } from "../shell";
import { type IconName, icon } from "./icon";

export interface ButtonOptions {
  label: string;
  /** A second, softer line. */
  detail?: string | Child[];
  icon?: IconName | Element;
  /**
   * `tool` stacks the icon over the label, `row` starts at the left, `bare` has no tile, and
   * `icon` shows the icon alone.
   */
  shape?: "tool" | "row" | "bare" | "icon";
  primary?: boolean;
  /** Stands out gently, as something that is worth coming back to. */
  gold?: boolean;
  disabled?: boolean;
  press: Action | (() => void);
}

export function button(options: ButtonOptions): HTMLButtonElement {
  const { label, detail, shape, primary, gold, disabled, press } = options;
  const element = h(
    "button",
    {
      type: "button",
      class: ["button", shape && `button-${shape}`, primary && "primary", gold && "gold"]
        .filter(Boolean)
        .join(" "),
      title: shape === "icon" && label,
      "aria-label": shape === "icon" && label,
    },
    typeof options.icon === "string" ? icon(options.icon) : options.icon,
    shape !== "icon" &&
      h(
        "span",
        "words",
        h("span", "label", label),
        detail && " ",
        detail && h("small", "", ...[detail].flat()),
      ),
  );
  if (disabled) setEnabled(element, false);
  element.addEventListener("click", () => {
    if (element.hasAttribute("aria-disabled")) return;
    if (typeof press === "function") press();
    else dispatch(press);
  });
  return element;
}

export function setEnabled(element: HTMLButtonElement, enabled: boolean): void {
  // Never the `disabled` attribute, which would drop the focus.
  set(element, { "aria-disabled": !enabled && "true" });
  // A rule that named the attribute would restyle the board's cells, which have it too.
  element.classList.toggle("disabled", !enabled);
}

/** Changes an icon button in place, so that it keeps the focus. */
export function relabel(element: Element, label: string, ...picture: Child[]): void {
  set(element, { title: label, "aria-label": label });
  fill(element, ...picture);
}

/** Changes the second line of a button that was made with one. */
export function setDetail(element: HTMLButtonElement, ...detail: Child[]): void {
  fill(element.querySelector("small") ?? element, ...detail);
}
