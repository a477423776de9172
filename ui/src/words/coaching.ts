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

export const describeTrick = (trick: P.Trick, other: string) =>
  trick.kind === "point" ? describeReason(trick.reason, other) : say(t.tricks, trick, other);
