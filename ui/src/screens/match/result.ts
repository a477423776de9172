// The end of a match against the CPU or by link: a headline over the board, and what it brought.

import "./result.css";
import { playArrival } from "../../audio";
import { announce } from "../../components/announcer";
import { avatar } from "../../components/avatar";
import { countUp } from "../../components/count-up";
import { characterOf, face } from "../../components/face";
import { medal } from "../../components/medal";
import { rankLine } from "../../components/rank";
import { type Child, fill, h, onChange, setText, styled } from "../../dom";
import type { MatchView, RatingChange, Reward } from "../../protocol";
import { shell } from "../../shell";
import { latest } from "../../views";
import { formatPercent, t } from "../../words";
import { formatChange, hasScore, nameOfRating, rivalOf } from "../../words/phrases";
import { messageOf } from "./messages";
import { moodOf } from "./mood";
import { remarksOf, soleRewardOf } from "./rewards";

const CONFETTI = 8;
/** When each figure arrives, in milliseconds. The first waits for the winning line. */
const ARRIVALS = { rating: 900, accuracy: 1400, points: 1900 };
/** In letters. With a longer name, a narrow headline would take two lines. */
const LONGEST_NAME = 7;

/** Nothing, unless the match has ended, and counted for one player who is here alone. */
export function soloResult(view: MatchView) {
  const { players, status, score } = view;
  if (status.kind !== "over" || (players.mode !== "cpu" && players.mode !== "link")) return null;
  // A match by link can be opened again, long after its reward.
  const reward = soleRewardOf(view);
  const { points = 0, rating, medal: hasMedal } = reward ?? {};
  const rival = players.seats[rivalOf(players.firstSide)];
  const accuracy = h("span", "accuracy");
  const remark = h("p", { class: "remark", "data-medal": Boolean(hasMedal) });
  const hasWon = status.outcome === players.firstSide;

  function inTurn(name: keyof typeof ARRIVALS, element: HTMLElement): HTMLElement {
    if (!reward) return element;
    element.dataset.arrives = name;
    // Sound and touch follow the animation, so there is neither once the player has moved on.
    element.addEventListener("animationstart", ({ target }) => {
      if (!hasWon || target !== element) return;
      playArrival(name);
      if (latest.capabilities.haptics && latest.settings.haptics) {
        shell.vibrate(name === "points" ? "medium" : "light");
      }
    });
    return styled(element, { delay: ARRIVALS[name] });
  }

  const earned = countUp(0, points, formatChange, ARRIVALS.points);
  const summary = h(
    "div",
    "reward result",
    h(
      "div",
      "result-card",
      rival.kind === "cpu" ? face(characterOf(rival), moodOf(view)) : avatar(rival.name, null),
      score && hasScore(score) && figure(t.links.score, score.wins.join("–")),
      rating && inTurn("rating", figure(nameOfRating(rating), ...ratingMove(rating))),
      inTurn("accuracy", figure(t.result.accuracy, accuracy)),
      points > 0 && inTurn("points", figure(t.result.points, earned)),
    ),
    reward && levelAfter(reward),
    remark,
  );
  // The level and any medal follow the points.
  styled(summary, { delay: ARRIVALS.points });

  const drawRemark = onChange((text?: string) => fill(remark, hasMedal && medal(), text));
  const drawAccuracy = onChange((percent: number | null) => {
    const text = percent === null ? null : formatPercent(percent / 100);
    setText(accuracy, text ?? "–");
    accuracy.toggleAttribute("data-known", text !== null);
    if (text) announce(t.result.accuracyIs(text));
  });

  /** `news` is said in place of any remark. */
  function update(next: MatchView, news: string | null = null): void {
    const review = next.status.kind === "over" ? next.status.review : null;
    drawAccuracy(review?.accuracy[players.firstSide] ?? null);
    drawRemark(news ?? remarksOf(next, review?.moments)[0] ?? "");
  }
  return { headline: headline(view, hasWon), summary, update };
}

function headline(view: MatchView, hasWon: boolean): HTMLElement {
  const { status, players } = view;
  const message = messageOf(view, false);
  const winner =
    status.kind === "over" && status.outcome !== "draw" && players.seats[status.outcome];
  const isLong = !hasWon && winner && "name" in winner && winner.name.length > LONGEST_NAME;
  const { title, detail } = isLong ? { ...message, title: t.links.theyWin } : message;
  const confetti = hasWon ? Array.from({ length: CONFETTI }, () => h("i")) : [];
  return h(
    "div",
    { class: "headline", "data-side": hasWon && players.firstSide },
    h("p", "title", title, ...confetti),
    h("p", "detail", detail),
  );
}

function levelAfter({ points, rank, rankedUp }: Reward): HTMLElement {
  const level = rankLine(rank, rankedUp && h("span", "level-up", t.rank.levelUp));
  return styled(level, { before: Math.max(0, rank.points - points) / rank.needed });
}

function figure(label: string, ...value: Child[]): HTMLElement {
  return h("p", "", h("strong", "", ...value), " ", label);
}

function ratingMove({ before, after }: RatingChange): Child[] {
  if (before === null) return [String(after)];
  const change = h("small", { "data-rise": after > before }, formatChange(after - before));
  return [countUp(before, after, String, ARRIVALS.rating), " ", change];
}
