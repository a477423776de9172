import "./statistics.css";
import { button } from "../../components/button";
import { confirm } from "../../components/dialog";
import { face } from "../../components/face";
import { icon } from "../../components/icon";
import { medal } from "../../components/medal";
import { card, page, section } from "../../components/page";
import { firstMatchPoster } from "../../components/poster";
import { rankLine } from "../../components/rank";
import { sentence } from "../../components/sentence";
import { type Child, fill, h, onChange, styled } from "../../dom";
import type { PersonView, RecentResult, Rival, StatisticsView, Tally } from "../../protocol";
import type { Mount } from "../../screen";
import { currentPerson } from "../../views";
import { formatNumber, nameOfPerson, t } from "../../words";
import { entries } from "../../words/grammar";
import { nameOfRival } from "../../words/phrases";
import { faultRow } from "./fault";
import { peopleRow } from "./people-row";
import { ratingCard } from "./rating";
import { rivalScore } from "./rival-score";

export const statistics: Mount<"statistics"> = () => {
  const people = peopleRow();
  const results = h("div", "results");
  const draw = onChange((data: Parameters<typeof content>) => fill(results, ...content(...data)));
  const { root } = page(t.statistics.title, people.root, results);
  root.classList.add("wide-page");
  return {
    root,
    update(screen, view) {
      people.update(view);
      results.classList.toggle("columns", !isEmpty(screen));
      draw([screen, currentPerson(view), view.people.length === 1]);
    },
  };
};

const isEmpty = ({ empty, scores }: StatisticsView) => empty && scores.length === 0;

const hasResults = ({ wins, draws, losses }: Tally) => wins + draws + losses > 0;

function content(view: StatisticsView, person: PersonView, isAlone: boolean): Child[] {
  const { rank, overall, rivals, twoPlayer, recent } = view;
  const words = t.statistics;
  const rating = view.rating && ratingCard(view.rating, view);
  const level = h(
    "div",
    "card level-card",
    rankLine(rank),
    h("p", { class: "soft", "aria-hidden": "true" }, t.rank.toNext(rank.needed - rank.points)),
  );
  const scores = view.scores.map((score) => rivalScore(person, ...score));
  const history = button({
    label: t.history.title,
    icon: "history",
    press: { kind: "open", page: "history" },
  });
  if (isEmpty(view)) {
    const nothing = firstMatchPoster(words.empty);
    // A reset leaves the matches in History.
    return [rating, level, nothing, view.history > 0 && history];
  }
  const [question, warning] = isAlone
    ? [words.resetQuestion, words.resetWarning]
    : [t.people.resetQuestion(nameOfPerson(person)), t.people.resetWarning];
  const reset = () =>
    confirm(question, warning, words.reset, {
      kind: "people",
      action: { kind: "resetStatistics" },
    });
  const hasMedal = (who: Rival) => view.scale.some(({ level, medal }) => level === who && medal);
  const rows = rivals.map(([who, tally]) => rivalRow(who, tally, hasMedal(who)));
  return [
    rating,
    view.fault && faultRow(view.fault),
    level,
    hasResults(overall) &&
      section(
        words.againstCpu,
        figures(
          [words.wins, overall.wins],
          [words.draws, overall.draws],
          [words.losses, overall.losses],
          [words.streak, overall.winningStreak],
          [words.bestStreak, overall.bestStreak],
          [words.withHelp, overall.winsWithHelp],
        ),
      ),
    ...scores,
    section(
      t.menu.twoPlayer,
      figures(
        [words.winsOf("X"), twoPlayer.wins.x],
        [words.draws, twoPlayer.draws],
        [words.winsOf("O"), twoPlayer.wins.o],
      ),
    ),
    recent.length > 0 && section(words.recent, card(chart(recent))),
    section(words.byLevel, h("ul", "card level-rows", ...rows)),
    h(
      "div",
      "toolbar statistics-actions",
      history,
      button({ label: words.resetAll, icon: "restart", press: reset }),
    ),
  ];
}

function figures(...all: [label: string, value: number][]): HTMLElement {
  const items = all.map(([label, value]) =>
    h("div", "", h("dt", "", ...sentence(label)), h("dd", "", formatNumber(value))),
  );
  return h("dl", "figures", ...items);
}

/** Wins rise and losses fall: further for a win over a strong level, or a loss to a weak one. */
function chart(recent: RecentResult[]): HTMLElement {
  const order = Object.keys(t.levels);
  const bars = recent.map(({ who, result }) => {
    const strength = order.includes(who) ? order.indexOf(who) / (order.length - 1) : 0.5;
    const label = `${t.statistics.results[result]}, ${nameOfRival(who)}`;
    const bar = h("li", { "data-result": result, title: label }, h("span", "unseen", label));
    return styled(bar, { size: 0.5 + (result === "loss" ? 1 - strength : strength) / 2 });
  });
  const scale = entries(t.statistics.results).map(([, name]) => h("span", "", name));
  return h("div", "chart", h("div", { "aria-hidden": "true" }, ...scale), h("ol", "", ...bars));
}

function rivalRow(who: Rival, tally: Tally, hasMedal: boolean): HTMLElement {
  const { wins, draws, losses, bestStreak, winsWithHelp } = tally;
  const played = hasResults(tally);
  const share = (result: string, size: number) =>
    size > 0 && styled(h("i", { "data-result": result }), { size });
  const record = h(
    "div",
    "record",
    h("strong", "", nameOfRival(who), hasMedal && medal()),
    " ",
    h("span", "soft", played ? t.common.record(wins, draws, losses) : t.statistics.notPlayed),
    played && h("div", "shares", share("win", wins), share("draw", draws), share("loss", losses)),
    wins > 0 &&
      h(
        "p",
        "soft",
        t.statistics.levelDetail(formatNumber(bestStreak), formatNumber(winsWithHelp)),
      ),
  );
  // Echo's face is on Match me's row already.
  const portrait = who === "anyStrength" ? h("span", "no-face", icon("options")) : face(who);
  return h("li", "", portrait, record);
}
