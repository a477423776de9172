import "./menu.css";
import { announceChanges } from "../../components/announcer";
import { avatar } from "../../components/avatar";
import { type ButtonOptions, button, setDetail } from "../../components/button";
import { type Character, characterOf, face, setFace } from "../../components/face";
import { fullscreenButton } from "../../components/fullscreen";
import { icon } from "../../components/icon";
import { pageLink } from "../../components/page";
import { logo } from "../../components/picture";
import { describeCpuSetup } from "../../components/setting-fields";
import { splitRow } from "../../components/split-row";
import { showPeople } from "../../dialogs/people";
import { showTwoPlayerOptions } from "../../dialogs/two-player-options";
import { resumeButton, startCpuMatch, unfinishedOf } from "../../dialogs/unfinished";
import { type Child, fill, h, onChange, set } from "../../dom";
import type {
  LineupView,
  LinkCount,
  PersonView,
  RatingView,
  UnfinishedMatch,
} from "../../protocol";
import type { Mount } from "../../screen";
import { dispatch } from "../../shell";
import { currentPerson } from "../../views";
import { nameOfPerson, t } from "../../words";
import {
  describeRating,
  describeSeries,
  dotted,
  hasScore,
  nameOfFriend,
  nameOfSeat,
} from "../../words/phrases";
import { nextCard } from "./card";
import { todayRow } from "./today";

export const menu: Mount<"menu"> = (screen) => {
  let shown = screen;

  const opponent = face("matchMe");
  const drawOpponent = onChange((character: Character) => setFace(opponent, character, "calm"));
  const cpu = modeRow(
    {
      label: t.menu.playCpu,
      icon: opponent,
      press: () => startCpuMatch(unfinishedOf(shown, "cpu")),
    },
    { label: t.menu.cpuOptions, press: { kind: "open", page: "opponents" } },
  );
  const showOptions = () => showTwoPlayerOptions(shown);
  const startTwoPlayer = () =>
    unfinishedOf(shown, "twoPlayer").length > 0
      ? showOptions()
      : dispatch({ kind: "start", what: { kind: "twoPlayer" } });
  const twoPlayer = modeRow(
    { label: t.menu.twoPlayer, icon: "people", press: startTwoPlayer },
    { label: t.menu.twoPlayerOptions, press: showOptions },
  );
  const who = whoIsPlaying();
  const [card, today, links] = [nextCard(), todayRow(), linkRow()];
  const older = h("div", "menu-older");
  const drawOlder = onChange((match: UnfinishedMatch | null) =>
    fill(older, match && resumeButton(match, { icon: "play", shape: "row", gold: true })),
  );
  const root = h(
    "div",
    "menu",
    h(
      "div",
      "menu-bar",
      who.root,
      pageLink("statistics", t.menu.pages.statistics, "statistics", "icon"),
      pageLink("settings", t.settings.title, "settings", "icon"),
      fullscreenButton(),
    ),
    h("div", "menu-title", logo(), h("h1", { tabindex: -1, lang: "en" }, "Super Tic-Tac-Toe")),
    h("div", "menu-next", card.root, today.root),
    h(
      "div",
      "menu-choices",
      older,
      cpu.root,
      twoPlayer.root,
      links.root,
      h(
        "div",
        "menu-tiles",
        pageLink("journey", t.journey.title, "map", "tool"),
        pageLink("puzzles", t.menu.pages.puzzles, "puzzle", "tool"),
        pageLink("analyse", t.menu.pages.analyse, "analyse", "tool"),
        pageLink("history", t.menu.pages.history, "history", "tool"),
      ),
    ),
  );

  return {
    root,
    update(next, view) {
      const { settings } = view;
      shown = next;
      drawOpponent(characterOf(settings.cpu));
      cpu.describe(settings.quick && quickSign(), ...describeCpuSetup(settings));
      twoPlayer.describe(settings.lineup.quick && quickSign(), ...describeLineup(settings.lineup));
      who.update(currentPerson(view));
      card.update(next.next);
      today.update(next.today);
      links.update(next.links);
      const offCard = next.next.kind === "resume" ? null : (next.unfinished[0] ?? null);
      drawOlder(offCard);
      set(root, { "data-older": offCard !== null });
    },
  };
};

/** A button that starts a match, with a smaller one for its options. */
function modeRow(main: ButtonOptions, options: ButtonOptions) {
  const start = button({ ...main, detail: " ", shape: "row" });
  const more = button({ ...options, icon: "options", shape: "icon" });
  const describe = (...text: Child[]) => setDetail(start, ...text);
  return { root: splitRow(start, more), describe };
}

/** The row has no room for the words. */
const quickSign = () =>
  h("span", "quick-sign", icon("quick"), h("span", "unseen", `${t.quick.name}, `));

function linkRow() {
  const root = button({
    label: t.menu.pages.links,
    detail: " ",
    icon: "send",
    shape: "row",
    press: { kind: "open", page: "links" },
  });
  const chip = h("span", "move-chip", t.menu.yourMove);
  root.append(" ", chip);
  const say = announceChanges();
  function update({ open, waiting, news }: LinkCount): void {
    const latest = news && t.menu.news[news[1]](nameOfFriend(news[0]));
    setDetail(root, latest ?? (open > 0 ? t.nextStep.links(open) : t.nextStep.linkDetail));
    say(latest ?? "");
    chip.hidden = waiting === 0;
  }
  return { root, update };
}

const briefRating = ({ value, provisional }: RatingView): string =>
  `${t.rating.name}\u00a0${provisional ? "≈" : ""}${value}`;

function whoIsPlaying() {
  const root = button({ label: "", shape: "bare", press: showPeople });
  root.classList.add("who");
  const update = onChange((person: PersonView) => {
    const { rank, rating } = person;
    const name = nameOfPerson(person);
    const level = dotted(t.rank.level(rank.number), rating && describeRating(rating));
    // Two lines would be needed to call it provisional.
    const brief = dotted(t.rank.level(rank.number), rating && briefRating(rating));
    set(root, { "aria-label": t.people.current(name, level), "aria-haspopup": "dialog" });
    fill(
      root,
      avatar(person.name, person.colour),
      h("span", "words", h("bdi", "label", name), icon("unfold"), " ", h("small", "", brief)),
    );
  });
  return { root, update };
}

/** "Ann vs Bo · 3–2". A screen reader gets the score in words, with the draws. */
function describeLineup({ seats, score, series }: LineupView): Child[] {
  const nameAt = (place: 0 | 1) => nameOfSeat(seats[place], place + 1);
  const isNamed = seats.some((seat) => "name" in seat && seat.name);
  const who = isNamed ? t.common.versus(nameAt(0), nameAt(1)) : t.menu.onThisDevice;
  if (series) return [dotted(who, describeSeries(series))];
  if (!hasScore(score)) return [who];
  const [wins, losses] = score.wins;
  return [
    `${who} · `,
    h("span", { class: "whole", "aria-hidden": "true" }, score.wins.join("–")),
    h("span", "unseen", t.common.record(wins, score.draws, losses)),
  ];
}
