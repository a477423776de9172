// Choosing the board's look. Each medal brings one.

import "./looks.css";
import { button } from "../../components/button";
import { radioTile } from "../../components/controls";
import { dialogActions, showDialog } from "../../components/dialog";
import { change } from "../../components/setting-fields";
import { swatch } from "../../components/swatch";
import { h } from "../../dom";
import type { ChapterView, Level } from "../../protocol";
import { latest } from "../../views";
import { t } from "../../words";

function tile(look: Level | null, isEarned: boolean): HTMLElement {
  const label = look ? t.rivals[look].look : t.looks.first;
  const detail = look && !isEarned ? t.journey.medalOf(t.characters[look].name) : "";
  const { root, input } = radioTile("look", { label, detail, picture: swatch(look) }, () =>
    change({ look }),
  );
  input.checked = latest.settings.look === look;
  input.disabled = !isEarned;
  return root;
}

export function showLooks(chapters: ChapterView[]): void {
  const tiles = [tile(null, true), ...chapters.map(({ rival, medal }) => tile(rival, medal))];
  const { close } = showDialog(
    { title: t.looks.title, wide: true },
    h("div", { class: "looks", role: "radiogroup", "aria-label": t.looks.title }, ...tiles),
    dialogActions(button({ label: t.common.done, primary: true, press: () => close() })),
  );
}
