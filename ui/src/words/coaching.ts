// Puts the coach's facts into the current language.

import type * as P from "../protocol";
import { isolated, t } from ".";
import { say } from "./grammar";
import { markOf, nameOfCharacter, ownSideOf, rivalOf } from "./phrases";

/** A side's name, or its mark if it has none. No sentence has a form for "you". */
export function nameInSentence(players: P.Players | null, side: P.Player): string {
  const seat = players && ownSideOf(players) !== side ? players.seats[side] : null;
  return seat?.kind === "cpu" ? nameOfCharacter(seat) : isolated(seat?.name ?? "") || markOf(side);
}

/** What the sentences about a move of `mover`'s call the other side. */
export const nameOfOther = (players: P.Players | null, mover: P.Player): string =>
  nameInSentence(players, rivalOf(mover));

export const describeReason = (reason: P.Reason, other: string) => say(t.reasons, reason, other);
export const describeIdea = (idea: P.Idea, other: string) => say(t.ideas, idea, other);
export const describeFault = (fault: P.Fault, other: string) => say(t.faults, fault, other);

/** `you` is the side that is spoken to, if there is one. */
export function describeWorth(
  worth: P.Worth,
  players: P.Players,
  you = ownSideOf(players),
): string {
  if (worth.kind === "centre") return t.worths.centre;
  return worth.player === you
    ? say(t.worths.yours, worth)
    : say(t.worths.theirs, worth, nameInSentence(players, worth.player));
}

/** A hint's reason, with its price or else the worth of its board. */
export function describeAdvice(
  { reason, price, worth }: Pick<P.Advice, "reason" | "price" | "worth">,
  players: P.Players,
  mover: P.Player,
): string {
  const other = nameOfOther(players, mover);
  const more = price ? say(t.prices, price, other) : worth && describeWorth(worth, players, mover);
  return [describeReason(reason, other), more].filter(Boolean).join(" ");
}

export const describeTrick = (trick: P.Trick, other: string) =>
  trick.kind === "point" ? describeReason(trick.reason, other) : say(t.tricks, trick, other);
