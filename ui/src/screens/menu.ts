import "./menu.css";
import { button } from "../components/button";
import { fullscreenButton } from "../components/fullscreen";
import type { IconName } from "../components/icon";
import { pageLink } from "../components/page";
import { logo } from "../components/picture";
import { rankLine } from "../components/rank";
import {
  describeUnfinished,
  type NewMode,
  START,
  showNewMatch,
  unfinishedOf,
} from "../dialogs/new-match";
import { h, setText } from "../dom";
import type { MenuView, Settings } from "../protocol";
import type { Mount } from "../screen";
import { dispatch } from "../shell";
import { t } from "../words";
import { dotted, hasScore, markOf, seatName } from "../words/phrases";

export const menu: Mount<"menu"> = (screen, view) => {
  let whole = view;
  let latestView = screen;
  let dialog: ReturnType<typeof showNewMatch> | undefined;
  const [latest] = screen.unfinished;

  /** A button that starts a match, with a smaller one for its options. */
  function modeRow(mode: NewMode, label: string, icon: IconName, optionsLabel: string) {
    const options = () => {
      dialog = showNewMatch(mode, whole, latestView);
    };
    const press = unfinishedOf(screen, mode) ? options : () => dispatch(START[mode]);
    const start = button({ label, detail: " ", icon, shape: "row", press });
    const more = button({ label: optionsLabel, icon: "options", shape: "icon", press: options });
    const describe = (text: string) => setText(start.querySelector("small") ?? start, text);
    return { root: h("div", "mode-row", start, more), describe };
  }

  const cpu = modeRow("cpu", t.menu.playCpu, "cpu", t.menu.cpuOptions);
  const twoPlayer = modeRow("twoPlayer", t.menu.twoPlayer, "people", t.menu.twoPlayerOptions);
  const root = h(
    "div",
    "menu",
    h(
      "div",
      "menu-bar",
      rankLine(screen.rank),
      pageLink("guide", t.guide.title, "help", "icon"),
      pageLink("statistics", t.statistics.title, "statistics", "icon"),
      pageLink("settings", t.settings.title, "settings", "icon"),
      fullscreenButton(),
    ),
    h(
      "div",
      "menu-hero",
      logo(),
      h(
        "h1",
        { tabindex: -1, lang: "en" },
        h("span", "", "Super"),
        " ",
        h("span", "", "Tic-Tac-Toe"),
      ),
    ),
    h(
      "div",
      "menu-choices",
      latest &&
        button({
          label: t.menu.resume,
          detail: describeUnfinished(latest),
          icon: "play",
          shape: "row",
          primary: true,
          press: { kind: "continue", mode: latest.setup.kind },
        }),
      !latest && screen.newcomer && invitation(),
      cpu.root,
      twoPlayer.root,
      h(
        "div",
        "menu-links",
        pageLink("learn", t.learn.title, "learn", "tool"),
        pageLink("puzzles", t.puzzles.title, "puzzle", "tool"),
        pageLink("history", t.history.title, "history", "tool"),
      ),
    ),
  );

  return {
    root,
    update(next, view) {
      const { settings } = view;
      whole = view;
      latestView = next;
      dialog?.update(view, next);
      cpu.describe(t.menu.cpuSetup(t.levels[settings.level].name, markOf(settings.side)));
      twoPlayer.describe(describePair(settings, next));
    },
  };
};

function invitation(): HTMLElement {
  const press = { kind: "startLesson", lesson: "nineBoards" } as const;
  const element = button({ label: t.menu.invitation, icon: "sparkles", press });
  element.classList.add("invitation");
  return element;
}

function describePair({ names }: Settings, { pair }: MenuView): string {
  const named = names.some(Boolean) && t.common.versus(seatName(names, 0), seatName(names, 1));
  return dotted(named || t.menu.onThisDevice, hasScore(pair) && pair.wins.join("–"));
}
