// The end of a match: a headline, and a card with the score or one sentence and one reward.

import "./result.css";
import { playArrival } from "../../audio";
import { countUp } from "../../components/count-up";
import { characterOf, face } from "../../components/face";
import { setSentence } from "../../components/sentence";
import { type Child, h, styled } from "../../dom";
import type { Cpu, MatchView, Reward } from "../../protocol";
import { shell } from "../../shell";
import { latest } from "../../views";
import { t } from "../../words";
import { cpuOf, explainEnding, formatChange, nameOfRating } from "../../words/phrases";
import { headline } from "./headline";
import { moodOf } from "./mood";
import { sentenceOf, soleRewardOf } from "./rewards";
import { scoreboard } from "./scoreboard";

/** The reward waits for the winning line. */
const ARRIVAL_MS = 900;

/** Nothing, until the match has ended. */
export function resultOf(view: MatchView) {
  const { players, status } = view;
  if (status.kind !== "over") return null;
  const sentence = h("p", "sentence");
  const cpu = cpuOf(players);
  const card = cpu ? rivalCard(view, cpu, sentence) : scoreboard(view, sentence);
  /** `news` is said in place of the sentence. */
  const update = (next: MatchView, news: string | null = null) =>
    setSentence(sentence, news ?? sentenceOf(next) ?? "");
  return {
    headline: headline(players, status.outcome, explainEnding(status, view.board, players)),
    summary: h("div", "result", card),
    update,
  };
}

function rivalCard(view: MatchView, cpu: Cpu, sentence: HTMLElement): HTMLElement {
  const { players, status } = view;
  const hasWon = status.kind === "over" && status.outcome === players.firstSide;
  const reward = soleRewardOf(view);
  const prize = reward && prizeOf(reward);
  // Sound and touch follow the animation, so there is neither once the player has moved on.
  prize?.addEventListener("animationstart", ({ target }) => {
    if (!hasWon || target !== prize) return;
    playArrival();
    if (latest.capabilities.haptics && latest.settings.haptics) shell.vibrate("medium");
  });

  return h(
    "div",
    { class: "result-card", hidden: Boolean(reward?.medal) },
    face(characterOf(cpu), moodOf(view)),
    sentence,
    prize,
  );
}

const figure = (label: string, ...value: Child[]) =>
  h("p", "figure", h("strong", "", ...value), " ", label);

/** The best of what it brought. A medal has a ceremony instead. */
function prizeOf({ medal, rankedUp, rank, rating, points }: Reward): HTMLElement | null {
  const arriving = (element: HTMLElement) => {
    element.dataset.arrives = "";
    return styled(element, { delay: ARRIVAL_MS });
  };
  if (medal) return null;
  if (rankedUp) return arriving(figure(t.rank.levelUp, String(rank.number)));
  if (rating && rating.before !== null && rating.after > rating.before) {
    const { before, after } = rating;
    const rise = h("small", "", formatChange(after - before));
    return arriving(
      figure(nameOfRating(rating), countUp(before, after, String, ARRIVAL_MS), " ", rise),
    );
  }
  return points > 0
    ? arriving(figure(t.result.points, countUp(0, points, formatChange, ARRIVAL_MS)))
    : null;
}
