// Live matches. A `mark` is "X" or "O".

import type * as P from "../../protocol";
import { table } from "../grammar";

export const en = {
  live: {
    live: "Live",
    way: "How you play",
    byLinks: "A link for each move",
    aboutLinks: "You send each move yourself, in your own chat.",
    consent:
      "Moves go through a server. It sees your internet address, but cannot read names or moves.",
    length: "Length",
    full: "Full match",
    invite: "Invite",
    oneLink: "Your friend opens the link and presses Join.",
    leftOut: "This version of the app cannot play live.",

    invites: (name: string, mark: string) =>
      `${name} invites you to play live. Your mark is ${mark}.`,
    invitesQuick: (name: string, mark: string) =>
      `${name} invites you to a live Quick match. Your mark is ${mark}.`,
    taken: (name: string) => `${name} has an opponent already. You can watch.`,
    join: "Join",
    watch: "Watch",

    phases: table<P.LivePhase>({
      restored: "Restored from a backup",
      watching: "Watching",
      inviting: "Nobody has joined yet",
      joining: "Joining",
      forked: "Two versions",
      playing: "Their turn",
    }),
    joining: "It begins once your friend’s app is open.",
    restored: "Continue only if you have stopped playing it on the other device.",
    goOn: "Continue here",

    sending: "Not sent yet.",
    sent: "Your move has been sent.",
    resigned: "It counts once it reaches your friend.",
    troubles: table<P.Trouble>({
      unreachable: "No connection. Trying again.",
      busy: "The server is busy. Trying again.",
    }),
    overdue: "Your friend may have missed this. Send them the link.",

    offerDraw: "Offer a draw",
    offerQuestion: "Offer a draw?",
    offerWarning: "Your friend can accept until their next move.",
    drawOffered: "You have offered a draw.",
    acceptDraw: "Accept the draw",
    acceptQuestion: "Accept the draw?",
    rematchAsked: "You have asked for a rematch.",

    forked: "Your moves differ from your friend’s.",
    compare: "Compare",
    fork: "Someone made two moves on one turn, perhaps on two devices. To go on, one of you must use the other’s version.",
    takeTheirs: "Use theirs",

    removeOpen: "You can never come back to it, and your friend is not told.",
    removeWatched: "You stop watching it.",
  },
};

export type LiveCatalogue = typeof en;
