import "./history.css";
import { button } from "../components/button";
import { emptyState, page, tiles } from "../components/page";
import { picture, sketch } from "../components/picture";
import { showPaste } from "../dialogs/sharing";
import { type Child, fill, h, onChange } from "../dom";
import type { Help, HistoryView, PastMatch } from "../protocol";
import type { Mount } from "../screen";
import { locale, t } from "../words";
import { describeOutcome, describeSetup, dotted } from "../words/phrases";

export const history: Mount<"history"> = () => {
  const list = h("div", "history");
  const paste = button({ label: t.sharing.pasteTitle, icon: "paste", press: showPaste });
  const { root } = page(t.history.title, paste, list);
  const update = onChange((view: HistoryView) => {
    fill(list, ...content(view));
    root.scrollTo(0, 0);
  });
  return { root, update };
};

function content({ matches, page, pages, limit }: HistoryView): Child[] {
  if (!matches) return [];
  if (matches.length === 0) return [emptyState(picture(sketch("o.x.x.x.o")), t.history.empty)];
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const turn = (label: string, to: number) =>
    button({ label, disabled: to < 0 || to >= pages, press: { kind: "turnTo", page: to } });
  return [
    tiles(...matches.map((past) => entry(past, dates))),
    pages > 1 &&
      h(
        "div",
        "pager",
        turn(t.history.newer, page - 1),
        h("span", "soft", t.common.outOf(page + 1, pages)),
        turn(t.history.older, page + 1),
      ),
    h("p", "soft", t.history.kept(limit)),
  ];
}

function entry(past: PastMatch, dates: Intl.DateTimeFormat): HTMLElement {
  const { id, at, setup, outcome, help, moves, grid } = past;
  const against = outcome === "draw" ? "draw" : outcome === setup.side ? "win" : "loss";
  const date = new Date(at * 1000);
  const element = button({
    label: setup.kind === "cpu" ? t.statistics.fates[against] : describeOutcome(setup, outcome),
    detail: dotted(describeSetup(setup), t.common.moves(moves), describeHelp(help)),
    icon: picture(grid),
    shape: "row",
    press: { kind: "reviewPast", id },
  });
  // A clock that was far wrong can leave a date that cannot be shown.
  if (!Number.isNaN(date.getTime())) {
    element.querySelector(".words")?.append(" ", h("small", "", dates.format(date)));
  }
  return element;
}

function describeHelp({ hint, undo }: Help): string | false {
  if (hint && undo) return t.history.withBoth;
  return (hint && t.history.withHint) || (undo && t.history.withUndo);
}
