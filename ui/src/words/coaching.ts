// Puts the coach's facts into the current language.

import type * as P from "../protocol";
import { isolated, t } from ".";
import { facts, say } from "./grammar";
import { hasLongName, markOf, nameOfCharacter, opponentOf, ownSideOf } from "./phrases";

/** A side's name, or its mark if it has none. No sentence has a form for "you". */
export function nameInSentence(players: P.Players | null, side: P.Player): string {
  const seat = players && ownSideOf(players) !== side ? players.seats[side] : null;
  return seat?.kind === "cpu" ? nameOfCharacter(seat) : isolated(seat?.name ?? "") || markOf(side);
}

export function shortNameOf(players: P.Players | null, side: P.Player): string {
  return players && hasLongName(players, side) ? markOf(side) : nameInSentence(players, side);
}

/** What the sentences about a move of `mover`'s call the other side. */
export const nameOfOther = (players: P.Players | null, mover: P.Player): string =>
  shortNameOf(players, opponentOf(mover));

export const describeReason = (reason: P.Reason, other: string) => say(t.reasons, reason, other);
export const describeIdea = (idea: P.Idea, other: string) => say(t.ideas, idea, other);
export const describeFault = (fault: P.Fault, other: string) =>
  fault.kind === "missedPoint"
    ? `${t.missedPoint} ${describeReason(fault.reason, other)}`
    : say(t.faults, fault, other);

/** `you` is the side that is spoken to, if there is one. */
export function describeWorth(
  worth: P.Worth,
  players: P.Players,
  you = ownSideOf(players),
): string {
  if (worth.kind === "centre") return t.worths.centre;
  return worth.player === you
    ? say(t.worths.yours, worth)
    : say(t.worths.theirs, worth, shortNameOf(players, worth.player));
}

/** The sentences of a hint for `mover`. */
export function describeAdvice(remarks: P.Remark[], players: P.Players, mover: P.Player): string {
  const other = nameOfOther(players, mover);
  const sentences = facts<P.Remark>({
    reason: ({ fact }) => describeReason(fact, other),
    warning: ({ fact }) => describeIdea(fact, other),
    price: ({ fact }) => say(t.prices, fact, other),
    worth: ({ fact }) => describeWorth(fact, players, mover),
    landing: ({ fact }) => say(t.landings, fact, other),
  });
  return remarks.map((remark) => say(sentences, remark)).join(" ");
}

export const describeTrick = (trick: P.Trick, other: string) =>
  trick.kind === "point" ? describeReason(trick.reason, other) : say(t.tricks, trick, other);
