// The frame and the building blocks of the screens that scroll.

import "./page.css";
import { type Child, h, idOf, styled } from "../dom";
import type { Page } from "../protocol";
import { t } from "../words";
import { button } from "./button";
import type { IconName } from "./icon";

export function pageLink(page: Page, label: string, icon: IconName, shape: "icon" | "tool") {
  return button({ label, icon, shape, press: { kind: "open", page } });
}

export function backButton(): HTMLButtonElement {
  return button({ label: t.common.back, icon: "back", shape: "icon", press: { kind: "back" } });
}

export function heading(text: string): HTMLHeadingElement {
  return h("h1", { tabindex: -1 }, text);
}

export function page(title: string, ...content: Child[]) {
  const body = h("div", "page-body", ...content);
  const head = h("div", "page-head", backButton(), heading(title));
  return { root: h("div", "page", head, body), head, body };
}

export function section(title: string, ...content: Child[]): HTMLElement {
  const label = h("h2", "", title);
  return h("section", { class: "section", "aria-labelledby": idOf(label) }, label, ...content);
}

export function card(...content: Child[]): HTMLElement {
  return h("div", "card", ...content);
}

/** Tiles that fall into as many columns as fit. */
export function tiles(...items: Child[]): HTMLElement {
  return h("ul", "tiles", ...items.map((item) => h("li", "", item)));
}

/** Decoration only: the same figure always stands beside it in words. */
export function meter(done: number, total: number): HTMLElement {
  return styled(h("span", "meter"), { done: total > 0 ? done / total : 0 });
}
