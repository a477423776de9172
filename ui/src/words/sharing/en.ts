// Copying, pasting and sharing a match.

import type * as P from "../../protocol";
import { facts, table } from "../grammar";

export const en = {
  sharing: {
    copy: "Copy",
    copyTitle: "Copy this match",
    formats: table<P.Format>({
      game: "Copy match",
      position: "Copy position",
      link: "Copy link",
      utttAi: "Copy uttt.ai link",
    }),
    copied: "Copied.",
    notCopied: "Copying did not work. Select the text and copy it yourself.",
    pasteTitle: "Paste a match",
    pasteLabel: "Moves, a position or a link",
    paste: "Paste",
    share: "Share",
    notPasted: "Pasting did not work. Paste the text into the box yourself.",
    nothingToPaste: "There is no text on the clipboard.",
    reading: ({ text, notation, line }: P.Reading) => `${text} (${notation}, line ${line})`,
    ambiguous: (first: string, second: string) =>
      `This could mean two different matches: ${first}, or ${second}.`,
    badMove: (number: number, move: P.Move, why: string) => `Move ${number}, ${move}: ${why}`,
    hadToPlay: (mark: string, board: P.Slot) => `${mark} had to play in board ${board}.`,
    outOfTurn: (mark: string) => `It was ${mark}’s turn.`,
    impossible: (why: string) => `That position is impossible. ${why}`,
    errors: facts<
      Extract<
        P.ReadError,
        {
          kind:
            | "tooLarge"
            | "nothingFound"
            | "missingMoves"
            | "cutShort"
            | "doubtful"
            | "illegalVariation"
            | "damagedLink"
            | "newerLink"
            | "otherNotation"
            | "unreadable"
            | "wrongResult";
        }
      >
    >({
      tooLarge: ({ limitKib }) => `That is too long: the limit is ${limitKib} KiB.`,
      cutShort: ({ line }) => `Line ${line}: the match may have been cut short here.`,
      doubtful: ({ line, text }) =>
        `Line ${line}: “${text}” could be a date, a score or a move that was taken back.`,
      illegalVariation: ({ line, played }) =>
        `Line ${line}: ${played} can’t be played in its variation.`,
      otherNotation: ({ line, text }) =>
        `Line ${line}: “${text}” looks like moves in a notation that can’t be read.`,
      missingMoves: ({ line, number }) =>
        `Line ${line}: some moves are missing before number ${number}.`,
      damagedLink: "That link has been cut short or altered. Copy all of it, or ask for it again.",
      newerLink: "That link is from a newer version. Update the app to open it.",
      nothingFound: "No match was found. Try moves like 5-5 5-1, a position or a link.",
      unreadable: ({ line, text }) =>
        `Line ${line}: “${text}” is not a move, tag, position or link.`,
      wrongResult: "The result given does not match the moves.",
    }),
    impossibilities: facts<P.ImpossiblePosition>({
      markCounts: ({ x, o }) =>
        `X has ${x} and O has ${o}, but X needs as many marks as O, or one more.`,
      wrongTurn: ({ expected }) => `By the marks, it is ${expected.toUpperCase()}’s turn.`,
      twoBoardWinners: ({ board }) => `Both players have a line in board ${board}.`,
      playAfterBoardWon: ({ board }) => `Board ${board} was played in after it was won.`,
      twoWinners: "Both players have a line of boards.",
      playAfterEnd: ({ winner }) => `Play went on after ${winner.toUpperCase()} had won.`,
      forcedBoardClosed: ({ board }) => `The board to play in, ${board}, is closed.`,
      noLastMove: ({ player }) => `No last move by ${player.toUpperCase()} could lead to it.`,
      wrongBoardState: ({ board }) =>
        `The state given for board ${board} does not match its cells.`,
      wrongResult: "The result given does not match the boards.",
    }),
  },

  postcard: {
    title: "Share this match",
    describe: (result: string) => `A picture of the final board. ${result}`,
    toLookAt: "To look at, not to play",
    shareLink: "Share link",
    save: "Save picture",
    copy: "Copy picture",
    ends: {
      saved: "The picture is saved.",
      downloading: "Look for the picture in your downloads.",
      copied: "Copied.",
      failed: "That did not work on this device. Try another way.",
    },
  },

  /** What a friend reads above a link. */
  linkLines: {
    invitation: "Play Super Tic-Tac-Toe with me:",
    move: "Your move in Super Tic-Tac-Toe:",
    ended: "How our match of Super Tic-Tac-Toe ended:",
    look: "A match of Super Tic-Tac-Toe, move by move:",
  },

  savedAs: (path: string) => `Saved as ${path}`,
};

export type SharingCatalogue = typeof en;
