// The end of a match that one player here has played: a headline, one sentence and one reward.

import "./result.css";
import { playArrival } from "../../audio";
import { avatar } from "../../components/avatar";
import { countUp } from "../../components/count-up";
import { characterOf, face } from "../../components/face";
import { type Child, h, setText, styled } from "../../dom";
import type { MatchView, Reward } from "../../protocol";
import { shell } from "../../shell";
import { latest } from "../../views";
import { t } from "../../words";
import { formatChange, nameOfRating, opponentOf } from "../../words/phrases";
import { messageOf } from "./messages";
import { moodOf } from "./mood";
import { sentenceOf, soleRewardOf } from "./rewards";

const CONFETTI = 8;
/** The reward waits for the winning line. */
const ARRIVAL_MS = 900;
/** In letters. With a longer name, a narrow headline would take two lines. */
const LONGEST_NAME = 7;

/** Nothing, unless the match has ended, and is neither for two players nor plain practice. */
export function soloResult(view: MatchView) {
  const { players, status, score, journey } = view;
  const isSolo = players.mode === "cpu" || players.mode === "link" || journey;
  if (status.kind !== "over" || !isSolo) return null;
  const rival = players.seats[opponentOf(players.firstSide)];
  const hasWon = status.outcome === players.firstSide;
  // A match by link can be opened again, long after its reward.
  const reward = soleRewardOf(view);
  const prize = reward && prizeOf(reward);
  // Sound and touch follow the animation, so there is neither once the player has moved on.
  prize?.addEventListener("animationstart", ({ target }) => {
    if (!hasWon || target !== prize) return;
    playArrival();
    if (latest.capabilities.haptics && latest.settings.haptics) shell.vibrate("medium");
  });

  const sentence = h("p", "sentence");
  const card = h(
    "div",
    { class: "result-card", hidden: Boolean(reward?.medal) },
    rival.kind === "cpu" ? face(characterOf(rival), moodOf(view)) : avatar(rival.name, null),
    sentence,
    score?.wins.some(Boolean) ? figure(t.links.score, score.wins.join("–")) : prize,
  );

  /** `news` is said in place of the sentence. */
  const update = (next: MatchView, news: string | null = null) =>
    setText(sentence, news ?? sentenceOf(next) ?? "");
  return { headline: headline(view, hasWon), summary: h("div", "reward result", card), update };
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
