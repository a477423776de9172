import "./history.css";
import { announce } from "../components/announcer";
import { button, setEnabled } from "../components/button";
import { characterOf, face } from "../components/face";
import { emptyState, page, tiles } from "../components/page";
import { picture, sketch } from "../components/picture";
import { showPaste } from "../dialogs/sharing";
import { type Child, fill, h, onChange, setText } from "../dom";
import type { Help, HistoryView, MatchId, PastMatch } from "../protocol";
import type { Mount } from "../screen";
import { dispatch } from "../shell";
import { locale, t } from "../words";
import { describeDate, describeOutcome, describeSetup, dotted } from "../words/phrases";

/** Where the list was left for a review, which leads back to it. */
let left: { id: MatchId; scrollTop: number } | null = null;

export const history: Mount<"history"> = () => {
  const [list, kept] = [h("div"), h("p", "soft")];
  const pages = pager();
  const paste = button({ label: t.sharing.pasteTitle, icon: "paste", press: showPaste });
  const { root } = page(t.history.title, paste, h("div", "history", list, kept, pages.root));
  root.classList.add("history-page");

  function open(id: MatchId): void {
    left = { id, scrollTop: root.scrollTop };
    dispatch({ kind: "reviewPast", id });
  }

  const update = onChange((view: HistoryView) => {
    const { matches, limit } = view;
    if (!matches) return;
    fill(list, content(matches, open));
    setText(kept, matches.length > 0 ? t.history.kept(limit) : "");
    pages.update(view);
    const opened = list.querySelectorAll("button")[matches.findIndex(({ id }) => id === left?.id)];
    root.scrollTo(0, (opened && left?.scrollTop) ?? 0);
    opened?.focus({ preventScroll: true });
    left = null;
  });
  return { root, update };
};

/** Its buttons last from page to page, and so keep the focus. */
function pager() {
  let shown: number | null = null;
  const turn = (label: string, by: number) =>
    button({ label, press: () => dispatch({ kind: "turnTo", page: (shown ?? 0) + by }) });
  const [newer, older] = [turn(t.history.newer, -1), turn(t.history.older, 1)];
  const place = h("span", "soft");
  const root = h("div", { class: "pager", hidden: true }, newer, place, older);

  function update({ page, pages }: HistoryView): void {
    const text = t.common.outOf(page + 1, pages);
    if (shown !== null && shown !== page) announce(text);
    shown = page;
    root.hidden = pages < 2;
    setText(place, text);
    setEnabled(newer, page > 0);
    setEnabled(older, page + 1 < pages);
  }
  return { root, update };
}

function content(matches: PastMatch[], open: (id: MatchId) => void): Child {
  if (matches.length === 0) return emptyState(picture(sketch("o.x.x.x.o")), t.history.empty);
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  return tiles(...matches.map((past) => entry(past, dates, () => open(past.id))));
}

function entry(past: PastMatch, dates: Intl.DateTimeFormat, press: () => void): HTMLElement {
  const { at, setup, outcome, cause, help, moves, grid } = past;
  const against = outcome === "draw" ? "draw" : outcome === setup.side ? "win" : "loss";
  const lines = [
    t.result.causes[cause],
    dotted(describeSetup(setup), t.common.moves(moves), describeHelp(help)),
    describeDate(at, dates),
  ].filter(Boolean);
  const element = button({
    label: setup.kind === "cpu" ? t.statistics.fates[against] : describeOutcome(setup, outcome),
    icon: picture(grid),
    shape: "row",
    press,
  });
  element.querySelector(".words")?.append(...lines.flatMap((line) => [" ", h("small", "", line)]));
  if (setup.kind === "cpu") element.append(face(characterOf(setup)));
  return element;
}

function describeHelp({ hint, undo }: Help): string | false {
  if (hint && undo) return t.history.withBoth;
  return (hint && t.history.withHint) || (undo && t.history.withUndo);
}
