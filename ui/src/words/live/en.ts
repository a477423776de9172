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
      "Moves travel through a relay, which sees your network address, and no names or moves.",
    length: "Match",
    full: "Full match",
    invite: "Invite",
    oneLink: "They open the link, and press Join.",
    leftOut: "This version of the app cannot play live.",

    invites: (name: string, mark: string) => `${name} invites you to play live. You are ${mark}.`,
    invitesQuick: (name: string, mark: string) =>
      `${name} invites you to a Quick match, live. You are ${mark}.`,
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
    restored: "Go on only if you have stopped playing it on the other device.",
    goOn: "Go on here",

    sending: "Not sent yet.",
    sent: "Your move has been sent.",
    resigned: "It counts once your friend’s app has heard.",
    troubles: table<P.Trouble>({
      unreachable: "No connection. Trying again.",
      busy: "The relay is busy. Trying again.",
    }),
    overdue: "Your friend may have missed this. Send them the link.",

    offerDraw: "Offer a draw",
    offerQuestion: "Offer a draw?",
    offerWarning: "Your friend can accept until they next move.",
    drawOffered: "You have offered a draw.",
    acceptDraw: "Accept the draw",
    acceptQuestion: "Accept the draw?",
    rematchAsked: "You have asked for a rematch.",

    forked: "Your moves differ from your friend’s.",
    compare: "Compare",
    fork: "One side has made two moves for one turn, perhaps on two devices. Play goes on when one of you takes the other’s version.",
    takeTheirs: "Use theirs",

    removeOpen: "You give up your seat for good, and your friend is not told.",
    removeWatched: "You stop watching it.",
  },
};

export type LiveCatalogue = typeof en;
