// What a match by link says at each stage.

import type { PlayerFacts } from "../../components/player-card";
import type { Message } from "../../components/prompt";
import type { LinkView, PersonView, Player, Refusal } from "../../protocol";
import { nameOfPerson, t } from "../../words";
import { describeRefusal, markOf } from "../../words/phrases";
import { factsOf, messageOf } from "../match/messages";
import { livePrompt } from "./live";

/** After this many, a newcomer has seen the rule at work. */
const FIRST_MOVES = 4;

export const isNewcomer = ({ matches, lessons }: PersonView): boolean => matches + lessons === 0;

/** `report` tells how sending ended. */
export function promptOf(view: LinkView, person: PersonView, report: string | null): Message {
  const words = t.links;
  const toSend = { sign: "send", tone: "hint" } as const;
  const live = view.live && livePrompt(view, view.live, report);
  if (live) return live;
  switch (view.stage) {
    case "drafted":
      return { ...toSend, title: words.stages.drafted, detail: words.canUndo };
    case "unsent":
      return view.status.kind === "over"
        ? { ...toSend, title: t.result.youResigned, detail: words.tellResigned }
        : { ...toSend, title: words.stages.unsent, detail: words.theyStart };
    case "waiting":
      return report === words.copied
        ? { title: words.groups.theirs, detail: report, sign: "check", tone: "good" }
        : { title: words.groups.theirs, detail: report ?? words.awaitLink, sign: "clock" };
    default: {
      const isEarly = view.moves.length < view.dealt + FIRST_MOVES || view.news === "new";
      const needsRule = view.stage === "yourMove" && isEarly && isNewcomer(person);
      return { ...messageOf(view, false), ...(needsRule && { detail: words.rule }) };
    }
  }
}

/** What the link is, to the friend who gets it. */
export function kindOfLink({ status, moves, dealt, live }: LinkView): keyof typeof t.linkLines {
  if (live?.phase === "inviting") return "invitation";
  if (live?.phase === "watching") return "look";
  if (status.kind === "over") return "ended";
  return moves.length > dealt + 1 ? "move" : "invitation";
}

/** What the link was, and whether it has put `person` in the place of another. */
export function describeNews(view: LinkView, person: PersonView): string | null {
  const switched = view.switched && t.links.switched(nameOfPerson(person));
  return [switched, sentenceOfNews(view)].filter(Boolean).join(" ") || null;
}

function sentenceOfNews({ news, stage, players }: LinkView): string | null {
  if (news === "new") return t.links.joined(markOf(players.firstSide));
  // The result speaks for itself; and a move of one's own can come from another device.
  if (news === "newer" && stage !== "yourMove")
    return stage === "waiting" ? t.links.news.own : null;
  return news && t.links.news[news];
}

export function explainRefusal({ stage }: LinkView, reason: Refusal): string | null {
  // These are about another match, and have a notice of their own.
  if (reason.kind === "unreadable" || reason.kind === "tooManyLinks") return null;
  const isSecondMove = reason.kind === "notYourTurn" && stage === "drafted";
  return isSecondMove ? t.links.undoFirst : describeRefusal(reason);
}

/** A turn lasts until its move has been sent. */
export function cardOf(view: LinkView, side: Player): PlayerFacts {
  const facts = factsOf(view, side);
  if (facts.over) return facts;
  // An invitation is nobody's turn.
  const isIdle =
    view.stage === "waiting" && view.live && !["playing", "watching"].includes(view.live.phase);
  if (view.stage === "unsent" || isIdle) return { ...facts, active: false, note: "" };
  if (view.live?.phase === "watching") return { ...facts, note: "" };
  const isMine = side === view.players.firstSide;
  const active = isMine !== (view.stage === "waiting");
  const turn = isMine ? t.match.yourTurn : t.links.stages.waiting;
  return { ...facts, active, note: active ? turn : t.match.waiting };
}
