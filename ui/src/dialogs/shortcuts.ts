import "./shortcuts.css";
import { first, showDialog } from "../components/dialog";
import { h } from "../dom";
import { latest } from "../views";
import { t } from "../words";

type Row = [keys: string[], does: string];

/** The keys that only the screen that is showing has. */
function ownRows(): Row[] {
  const names = t.shortcuts.keys;
  switch (latest.screen.kind) {
    case "analyse": {
      const { step, ends, variations, values } = t.analyse.keys;
      return [
        [["←", "→", names.pageUp, names.pageDown], step],
        [[names.home, names.end], ends],
        [["↑", "↓"], variations],
        [["V"], values],
      ];
    }
    case "match":
      return [[[names.pageUp, names.pageDown, names.home, names.end], t.lookBack.keys]];
    case "editor":
      return [
        [["X", "O"], t.editor.keys.place],
        [[names.delete], t.editor.keys.remove],
      ];
    default:
      return [];
  }
}

export function showShortcuts(): void {
  const words = t.shortcuts;
  const { enter, space, shift, escape: esc } = words.keys;
  const rows: Row[] = [
    ...ownRows(),
    [["←", "↑", "↓", "→"], words.move],
    [[enter, space], words.play],
    [["1–9"], words.cell],
    [[`${shift} + 1–9`], words.board],
    [["L"], words.lastMove],
    [["B"], words.bigBoard],
    [["H"], words.hint],
    [["U"], words.undo],
    [[esc], words.back],
    [["F11"], t.common.fullscreen],
    [["?"], words.list],
  ];
  const items = rows.map(([keys, does]) =>
    h(
      "div",
      "",
      h("dt", "", does),
      h("dd", "", ...keys.flatMap((key) => [h("kbd", "", key), " "])),
    ),
  );
  // Focusable, so that a keyboard can scroll it.
  showDialog(
    { title: words.title, wide: true },
    first(h("dl", { class: "shortcuts", tabindex: 0 }, ...items)),
  );
}
