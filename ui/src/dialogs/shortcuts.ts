import "./shortcuts.css";
import { showDialog } from "../components/dialog";
import { h } from "../dom";
import { t } from "../words";

export function showShortcuts(): void {
  const words = t.shortcuts;
  const { enter, space, shift, escape: esc } = words.keys;
  const rows: [keys: string[], does: string][] = [
    [["←", "↑", "↓", "→"], words.move],
    [[enter, space], words.play],
    [["1–9"], words.cell],
    [[`${shift} + 1–9`], words.board],
    [["L"], words.lastMove],
    [["B"], words.bigBoard],
    [["H"], words.hint],
    [["U"], words.undo],
    [[esc], words.back],
    [["F11"], t.match.fullscreen],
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
  showDialog({ title: words.title }, h("dl", { class: "shortcuts", tabindex: 0 }, ...items));
}
