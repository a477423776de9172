// What a step of the story says: first what was at stake, and then one sentence.

import type { Damage, Gist, Outcome, Player, ReviewView, StoryCard } from "../../protocol";
import { LONE_MARK, t } from "../../words";
import { describeFault, describeReason, nameInSentence, nameOfOther } from "../../words/coaching";
import { say } from "../../words/grammar";
import { dotted, markOf, ownSideOf } from "../../words/phrases";
import { commentOnEnding } from "./messages";
import type { LineName } from "./picture";

interface Telling {
  heading: string;
  /** Whose move, or whose result, it is about, unless the heading calls them by their mark. */
  side: Outcome | null;
  tone?: "good" | "bad" | "hint";
  sentence: string;
}

/** Until there is a story, it tells how the match ended. */
export function tellingOf(view: ReviewView, line: LineName): Telling {
  const telling = view.story ? tell(view, view.story.card, line) : tellResult(view);
  const { side, heading } = telling;
  const isNamed = side && side !== "draw" && heading.match(LONE_MARK)?.[0] === markOf(side);
  return isNamed ? { ...telling, side: null } : telling;
}

function tellResult(view: ReviewView): Telling {
  const { title = t.story.unfinished, lines = [] } = commentOnEnding(view) ?? {};
  return { heading: title, side: view.ending?.outcome ?? null, sentence: lines.join(" ") };
}

function tell(view: ReviewView, card: StoryCard, line: LineName): Telling {
  const { players } = view;
  /** Where there is no "you", a heading says whose move it was. */
  const headed = (side: Player, text: string) =>
    dotted(ownSideOf(players) !== side && nameInSentence(players, side), text);
  switch (card.kind) {
    case "gist":
      return { ...tellResult(view), sentence: describeGist(card.gist, view) };
    case "praise": {
      const { player: side, reason } = card;
      const heading =
        ownSideOf(players) === side ? t.story.yourBest : headed(side, t.story.bestMove);
      const sentence = describeReason(reason, nameOfOther(players, side));
      return { heading, side, tone: "good", sentence };
    }
    case "mistake": {
      const { player: side, reason, fault } = card.review;
      const other = nameOfOther(players, side);
      if (line === "better" || !fault) {
        const heading = headed(side, t.story.betterMove);
        return { heading, side, tone: "hint", sentence: describeReason(reason, other) };
      }
      const heading = headed(side, describeDamage(card.damage, other));
      return { heading, side, tone: "bad", sentence: describeFault(fault, other) };
    }
  }
}

function describeDamage(damage: Damage, other: string): string {
  if (damage.kind !== "other") return t.story.damage[damage.kind];
  return damage.stakes ? say(t.stakes, damage.stakes, other) : t.story.damage.other;
}

function describeGist(gist: Gist, { players }: ReviewView): string {
  if (gist.kind === "close") return t.story.close;
  return gist.player === ownSideOf(players)
    ? say(t.story.yourGists, gist)
    : say(t.story.gists, gist, nameInSentence(players, gist.player));
}
