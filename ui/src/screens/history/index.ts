import "./history.css";
import { announce } from "../../components/announcer";
import { button, setEnabled } from "../../components/button";
import { characterOf, face } from "../../components/face";
import { page, tiles } from "../../components/page";
import { picture } from "../../components/picture";
import { firstMatchPoster } from "../../components/poster";
import { showPaste } from "../../dialogs/sharing";
import { type Child, fill, h, onChange, setText } from "../../dom";
import { completeAfterPaint } from "../../painting";
import type { FactId, Help, HistoryView, PastMatch } from "../../protocol";
import type { Mount } from "../../screen";
import { on } from "../../shell";
import { formatNumber, locale, t } from "../../words";
import {
  cpuOf,
  describeDate,
  describeOutcome,
  describePlayers,
  dotted,
  resultFor,
} from "../../words/phrases";
import { filterFields } from "./filter";

/** A phone's screenful, which is painted first. */
const ROWS_IN_SIGHT = 8;

/** Where the list was left for a review, which leads back to it. */
let left: { id: FactId; scrollTop: number } | null = null;

export const history: Mount<"history"> = () => {
  const [list, count] = [h("div"), h("p", { class: "soft", role: "status" })];
  const [filter, pages] = [filterFields(), pager()];
  const paste = button({
    label: t.sharing.pasteTitle,
    icon: "paste",
    shape: "icon",
    press: showPaste,
  });
  const { root, head } = page(
    t.history.title,
    h("div", "history", filter.root, count, list, pages.root),
  );
  head.append(paste);
  root.classList.add("history-page", "wide-page");

  function open(id: FactId): void {
    left = { id, scrollTop: root.scrollTop };
    on("history", { kind: "review", id });
  }

  const update = onChange((view: HistoryView) => {
    const { matches, found, total } = view;
    filter.update(view);
    setText(
      count,
      found < total ? t.historyFilter.found(formatNumber(found), formatNumber(total)) : "",
    );
    // A list that is returned to may be scrolled to any row.
    const inSight = left ? matches.length : ROWS_IN_SIGHT;
    fill(list, total > 0 ? matchTiles(matches, inSight, open) : firstMatchPoster(t.history.empty));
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
    button({ label, press: () => on("history", { kind: "turnTo", page: (shown ?? 0) + by }) });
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

function matchTiles(matches: PastMatch[], inSight: number, open: (id: FactId) => void): Child {
  if (matches.length === 0) return null;
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const tilesOf = (some: PastMatch[]) =>
    tiles(...some.map((past) => entry(past, dates, () => open(past.id))));
  const list = tilesOf(matches.slice(0, inSight));
  completeAfterPaint(list, () => list.append(...tilesOf(matches.slice(inSight)).children));
  return list;
}

function entry(past: PastMatch, dates: Intl.DateTimeFormat, press: () => void): HTMLElement {
  const { at, players, outcome, cause, help, hadNet, moves, grid } = past;
  const cpu = cpuOf(players);
  const lines = [
    t.result.causes[cause],
    dotted(
      describePlayers(players),
      t.common.moves(moves),
      describeHelp(help),
      hadNet && t.net.had,
    ),
    describeDate(at, dates),
  ].filter(Boolean);
  const element = button({
    label: cpu
      ? t.statistics.results[resultFor(players.firstSide, outcome)]
      : describeOutcome(players, outcome),
    icon: picture(grid),
    shape: "row",
    press,
  });
  element.querySelector(".words")?.append(...lines.flatMap((line) => [" ", h("small", "", line)]));
  if (cpu) element.append(face(characterOf(cpu)));
  return element;
}

function describeHelp({ hint, undo }: Help): string | false {
  if (hint && undo) return t.history.withBoth;
  return (hint && t.history.withHint) || (undo && t.history.withUndo);
}
