import "./inventory.css";
import { h } from "../dom";
import { type IconName, icon } from "./icon";

export type Item = [icon: IconName, text: string];

/** The things that an action adds or takes away, under `title`. Nothing if there are none. */
export function inventory(title: string, ...items: (Item | false)[]): HTMLElement | false {
  const rows = items
    .filter((item) => item !== false)
    .map(([name, text]) => h("li", "", icon(name), h("span", "", text)));
  return rows.length > 0 && h("div", "inventory", h("h3", "", title), h("ul", "", ...rows));
}
