import "./notices.css";
import { fill, h, onChange } from "../dom";
import type { Notice } from "../protocol";
import { language, t } from "../words";
import { describeNotice } from "../words/phrases";
import { type ButtonOptions, button } from "./button";
import { icon } from "./icon";

/** Trouble with saving, above the screen. It covers nothing and blocks nothing. */
export function notices() {
  const root = h("div", { class: "notices", role: "alert" });
  const draw = onChange(([all]: [Notice[], string]) => fill(root, ...all.map(bannerOf)));
  return { root, update: (all: Notice[]) => draw([all, language]) };
}

function bannerOf(notice: Notice): HTMLElement {
  return banner(describeNotice(notice), { kind: "dismiss", notice });
}

export function banner(text: string, press: ButtonOptions["press"]): HTMLElement {
  return h(
    "div",
    "notice",
    icon("warning"),
    h("p", "", text),
    button({ label: t.notices.dismiss, icon: "close", shape: "icon", press }),
  );
}
