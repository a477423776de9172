// The end of a match against the CPU: a headline over the board, and what it brought beneath.

import "./result.css";
import { announce } from "../../components/announcer";
import { countUp } from "../../components/count-up";
import { characterOf, face } from "../../components/face";
import { medal } from "../../components/medal";
import { rankLine } from "../../components/rank";
import { type Child, fill, h, onChange, setText, styled } from "../../dom";
import type { MatchView, Reward } from "../../protocol";
import { formatPercent, t } from "../../words";
import { formatChange, nameOfRating } from "../../words/phrases";
import { messageOf, remarksOf } from "./messages";
import { moodOf } from "./mood";

const CONFETTI = 8;

/** Nothing, unless the match is one against the CPU and has ended. */
export function cpuResult(view: MatchView) {
  const { setup, status } = view;
  if (setup.kind !== "cpu" || status.kind !== "over" || !status.reward) return null;
  const { points, rating, rank, levelledUp, medals } = status.reward;
  const accuracy = h("span", "accuracy");
  const remark = h("p", { class: "remark", "data-medal": medals.length > 0 });
  const level = rankLine(rank, levelledUp && h("span", "level-up", t.rank.levelUp));
  const summary = h(
    "div",
    "reward result",
    h(
      "div",
      "result-card",
      face(characterOf(setup), moodOf(view)),
      rating && figure(nameOfRating(rating), ...ratingMove(rating)),
      figure(t.result.accuracy, accuracy),
      points > 0 && figure(t.result.points, countUp(0, points, formatChange)),
    ),
    styled(level, { before: Math.max(0, rank.points - points) / rank.needed }),
    remark,
  );

  const drawRemark = onChange((text?: string) => fill(remark, medals.length > 0 && medal(), text));
  const drawAccuracy = onChange((percent: number | null) => {
    const text = percent === null ? null : formatPercent(percent / 100);
    setText(accuracy, text ?? "–");
    accuracy.toggleAttribute("data-known", text !== null);
    if (text) announce(t.result.accuracyIs(text));
  });

  function update(next: MatchView): void {
    const review = next.status.kind === "over" ? next.status.review : null;
    drawAccuracy(review?.accuracy[setup.side] ?? null);
    drawRemark(remarksOf(next, review?.moments)[0] ?? "");
  }
  return { headline: headline(view, status.outcome === setup.side), summary, update };
}

function headline(view: MatchView, hasWon: boolean): HTMLElement {
  const { title, detail } = messageOf(view, false);
  const confetti = hasWon ? Array.from({ length: CONFETTI }, () => h("i")) : [];
  return h(
    "div",
    { class: "headline", "data-side": hasWon && view.setup.side },
    h("p", "title", title, ...confetti),
    h("p", "detail", detail),
  );
}

function figure(label: string, ...value: Child[]): HTMLElement {
  return h("p", "", h("strong", "", ...value), " ", label);
}

function ratingMove({ before, after }: NonNullable<Reward["rating"]>): Child[] {
  if (before === null) return [String(after)];
  const change = h("small", { "data-rise": after > before }, formatChange(after - before));
  return [countUp(before, after, String), " ", change];
}
