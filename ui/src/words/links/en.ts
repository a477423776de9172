// Matches with a friend elsewhere. A `mark` is "X" or "O".

import type * as P from "../../protocol";
import { grammar, table } from "../grammar";

const { count } = grammar("en");

export const en = {
  links: {
    title: "Play a friend",
    intro: "Play a friend who is far away. One link invites them, in the chat you already use.",
    groups: { mine: "Your move", theirs: "Waiting for a reply", over: "Finished" },
    stages: table<Exclude<P.LinkStage, "over">>({
      drafted: "Send your move",
      unsent: "Send the invitation",
      yourMove: "Your turn",
      waiting: "Their turn",
    }),
    paste: "Paste a link",
    pasteLabel: "The link, or the whole message",
    open: "Open",
    ownName: "Your name, for your friend to see",
    friendName: "Your friend’s name (optional)",
    start: "Start",
    needsApp: "Your friend needs this app too, to open the link.",
    removeMatch: (name: string) => `Remove the match with ${name}`,
    removeQuestion: "Remove this match?",
    removeOpen: "It is deleted from this device, and your friend is not told.",
    removeOver: "It stays in History, but its link can no longer be sent again.",

    rule: "Your cell picks their next board. Three boards in a row win.",
    send: "Send",
    sendAgain: "Send again",
    canUndo: "You can undo it until it is sent.",
    undoFirst: "Undo first, to choose another move.",
    theyStart: "Your friend makes the first move.",
    tellResigned: "Send the link, so that your friend knows.",
    sendResignation: "Tell them you resigned",
    theyWin: "Your friend wins",
    theyResigned: "Your friend resigned.",
    awaitLink: "When their link comes, open it or paste it.",
    copied: "Link copied. Paste it into your chat.",
    cancelled: "Sharing was cancelled. You can send it again.",
    nameless: "Your link doesn’t say who you are.",
    resignWarning: "The match ends, and your friend wins.",
    score: "score",
    more: "More",
    qr: "QR code",
    showLink: "Show the link",
    linkTitle: "The link for your friend",
    scan: "They can scan it with a phone’s camera.",

    joined: (mark: string) => `A new match. Your mark is ${mark}.`,
    claim: "Swap sides",
    claimQuestion: "Did you send this link?",
    claimWarning:
      "Swap only if you sent it yourself, from another device or browser. Your friend plays the side that you have now.",
    switched: (name: string) => `Switched to ${name}.`,
    news: table<Exclude<P.LinkNews, "new">>({
      rematch: "A rematch, with the sides swapped.",
      newer: "Your friend has replied.",
      same: "You have opened that link before.",
      older: "That link is old. Here is the latest position.",
      own: "That is your own link, meant for your friend.",
    }),
    isOver: "That match is over, so you can only look at it.",

    toApp: "Open in the app",
    toAppShort: "Open app",
    toAppDetail: "If you have the app on this device, you can play there. If not, just play here.",

    invites: (name: string, mark: string) => `A match with ${name}. Your mark is ${mark}.`,
    forkTitle: "Two versions",
    fork: "This link and this device have different moves. Agree with your friend which version to keep.",
    forkOver: "This link differs from the finished match. Its result stands.",
    kept: "On this device",
    arrived: "In the link",
    differs: (number: number, move: P.Move) => `Move ${number} is ${move}`,
    keep: "Keep mine",
    take: "Use the link",
    look: "Look at it",

    actsTitle: "This link plays for you",
    acts: "Use it only if you did this yourself, on another device.",
    strangerTitle: "A link from someone else",
    stranger: (name: string) =>
      `It is not from the device that ${name} has been playing on. Ask them before you use it.`,
    signed: (name: string) => `The name on the link is ${name}.`,
    unsigned: "The link has no name on it.",
    whose: (owner: string, friend: string) => `This is ${owner}’s match against ${friend}.`,
    effects: "If you use the link",
    dropsMoves: (n: number) =>
      count(n, {
        one: "# move on this device is deleted",
        other: "# moves on this device are deleted",
      }),
    movesForYou: (n: number) =>
      count(n, { one: "# move is played for you", other: "# moves are played for you" }),
    movesFor: (n: number, name: string) =>
      count(n, { one: `# move is played for ${name}`, other: `# moves are played for ${name}` }),
    resignsForYou: "You resign, and lose the match",
    resignsFor: (name: string) => `${name} resigns, and you win`,
    ends: (how: string) => `The match ends: ${how}`,
    trusts: (name: string) => `Whoever sent it plays for ${name} in this match from now on`,
  },
};

export type LinksCatalogue = typeof en;
