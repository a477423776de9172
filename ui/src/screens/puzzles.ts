// Puzzles: today's three, a round at one's strength, the queue to try again, and the themes.

import "./puzzles.css";
import { button } from "../components/button";
import { showDialog } from "../components/dialog";
import { type IconName, icon } from "../components/icon";
import { card, meter, page, section, tiles } from "../components/page";
import { picture } from "../components/picture";
import { stepRow } from "../components/step-row";
import { type Child, fill, h, onChange, setText } from "../dom";
import type { Action, PuzzleChoice, PuzzlesView, SetProgress, Theme, Today } from "../protocol";
import type { Mount } from "../screen";
import { friendNeedsApp, share, shell } from "../shell";
import { t } from "../words";
import { describeDaily, describeDay, dotted } from "../words/phrases";

const SIGNS: Record<Theme, IconName> = {
  opening: "play",
  finishing: "trophy",
  defence: "net",
  winningBoards: "grid",
  blocking: "close",
  badSend: "send",
  freeMove: "expand",
  safeCells: "check",
  noSafeMove: "warning",
  boardsThatMatter: "flag",
  sacrifice: "swap",
  twoThreats: "swords",
  waiting: "clock",
  savingDraw: "handshake",
};

const start = (puzzle: PuzzleChoice): Action => ({
  kind: "start",
  what: { kind: "puzzle", puzzle },
});

export const puzzles: Mount<"puzzles"> = () => {
  const { root, body } = page(t.puzzles.title);
  root.classList.add("puzzles", "wide-page");
  const update = onChange((view: PuzzlesView) => {
    const { today, rating, again } = view;
    const figure = rating && `${t.rounds.rating} ${rating.value}`;
    const rated = stepRow(icon("sparkles"), {
      label: t.rounds.rated,
      detail: figure
        ? dotted(figure, rating.provisional && t.rounds.provisional)
        : t.rounds.ratedDetail,
      primary: today.solved.includes(true),
      press: start({ kind: "rated" }),
    });
    const queue = stepRow(icon("restart"), {
      label: t.rounds.again,
      detail: t.rounds.waiting(again),
      gold: true,
      press: start({ kind: "again" }),
    });
    const themes = stepRow(icon("grid"), { label: t.rounds.themes, press: () => showThemes(view) });
    const three = h("div", "dailies", ...view.grids.map((_, place) => dailyTile(view, place)));
    const next = three.children[Math.max(today.solved.indexOf(false), 0)];
    next?.classList.add("next-daily");
    if (today.solved.includes(false)) next?.querySelector(".words")?.prepend(icon("play"));
    const rounds = h("div", "rounds", week(view), rated, again > 0 && queue, themes);
    fill(body, section(dotted(t.dailies.title, describeDay(today.day)), three), rounds);
  });
  return { root, update };
};

function dailyTile({ today, grids }: PuzzlesView, place: number): HTMLElement {
  const [grid, solved] = [grids[place], today.solved[place] ?? false];
  return button({
    label: describeDaily(place),
    detail: solved ? t.puzzles.solved : "",
    ...(grid && { icon: picture(grid) }),
    gold: solved,
    press: start({ kind: "daily", place }),
  });
}

function week({ today, week, weekday, stamps }: PuzzlesView): HTMLElement {
  const day = (isFilled: boolean, at: number) =>
    h(
      "span",
      { "data-filled": isFilled, "data-today": at === weekday },
      h("i", "", isFilled && icon("check")),
      describeDay(today.day + at - weekday, { weekday: "narrow" }),
    );
  const label = t.dailies.week(week.filter(Boolean).length);
  const status = h("p", { class: "soft", role: "status" }, t.dailies.rule);
  async function press(): Promise<void> {
    const end = await share(lineToShare(today));
    if (end === "copied") setText(status, t.sharing.copied);
    else if (end === "failed") setText(status, t.postcard.ends.failed);
  }
  return card(
    h("div", { class: "week", role: "img", "aria-label": label }, ...week.map(day)),
    h(
      "div",
      "week-notes",
      h("div", "", stamps > 0 && h("p", "stamps", icon("stamp"), t.dailies.stamps(stamps)), status),
      today.solved.includes(true) && button({ label: t.sharing.share, icon: "share", press }),
    ),
  );
}

/** It gives no move away. */
function lineToShare({ day, solved }: Today): string {
  const signs = solved.map((is) => (is ? "✅" : "⬜")).join("");
  const line = `${dotted("Super Tic-Tac-Toe", describeDay(day))} ${signs}`;
  return friendNeedsApp ? line : `${line}\n${shell.linkBase}`;
}

function showThemes({ themes, lengths }: PuzzlesView): void {
  const tile = (
    sign: Child,
    label: string,
    { solved, total }: SetProgress,
    puzzle: PuzzleChoice,
  ) => {
    const detail = t.puzzles.solvedCount(solved, total);
    const disc = h("span", { class: "step-sign", "aria-hidden": "true" }, sign);
    const element = button({ label, detail, icon: disc, press: start(puzzle) });
    element.append(meter(solved, total));
    return element;
  };
  const { winIn, winInAtLeast } = t.puzzles;
  const ideas = tiles(
    ...themes.map(([theme, set]) =>
      tile(icon(SIGNS[theme]), t.themes[theme].name, set, { kind: "theme", theme }),
    ),
  );
  const wins = tiles(
    ...lengths.map(([moves, set], index) => {
      const label = (index === lengths.length - 1 ? winInAtLeast : winIn)(moves);
      return tile(h("b", { "data-moves": moves }), label, set, { kind: "length", winIn: moves });
    }),
  );
  showDialog({ title: t.rounds.themes, wide: true }, h("div", "sets", ideas, wins));
}
