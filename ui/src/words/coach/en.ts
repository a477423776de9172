// The English words for the coach's facts, whose shape every other language must have.

import type * as P from "../../protocol";
import { facts, grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  /** Why a move is good. `rival` is the other side's mark. */
  reasons: facts<P.Reason, [rival: string]>({
    winsMatch: "Wins the match.",
    forcesWin: ({ moves }) => count(moves, { other: "Forces a win within # moves." }),
    onlyMove: "It is the only legal move.",
    onlyDefence: (_, rival) => `Every other move lets ${rival} force a win.`,
    fightsOn: (_, rival) => `${rival} can force a win whatever is played, but this fights on.`,
    holdsDraw: "Holds the draw.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Wins board ${board}; board ${target} would now win the match.`,
    winsBoardSafely: ({ board }, rival) =>
      `Wins board ${board} and sends ${rival} to a board with nothing to take.`,
    winsBoard: ({ board }) => `Wins board ${board}.`,
    blocksBoard: ({ board }, rival) => `Blocks ${rival}’s line in board ${board}.`,
    setsUpLine: ({ board }) => `Sets up a line in board ${board}.`,
    safeSend: ({ to }, rival) => `Sends ${rival} to board ${to}, with nothing to take.`,
    avoidsFreeMove: ({ to }, rival) => `Keeps ${rival} in board ${to}, with no free move.`,
    noCrispReason: "Looks strongest, though for no simple reason.",
  }),

  /** What was wrong with a move. */
  faults: facts<P.Fault, [rival: string]>({
    missedWin: ({ moves }) =>
      count(moves, {
        one: "Missed a move that wins the match.",
        other: "Missed a forced win within # moves.",
      }),
    allowsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Lets ${rival} win the match at once.`,
        other: `Lets ${rival} force a win within # moves.`,
      }),
    givesBoard: ({ board }, rival) => `Lets ${rival} win board ${board}.`,
    givesFreeMove: ({ board }, rival) => `Gives ${rival} a free move: board ${board} is closed.`,
    missedBoard: ({ board }) => `Missed the chance to win board ${board}.`,
    missedBlock: ({ board }, rival) => `Leaves ${rival}’s line in board ${board} unblocked.`,
    noCrispFault: "There was a stronger move, with no simple reason.",
  }),

  /** What to look for: the first step of a hint. */
  ideas: facts<P.Idea, [rival: string]>({
    win: ({ moves }) => count(moves, { one: "You can win the match now.", other: "You can force a win within # moves." }),
    onlyMove: "There is only one move to play.",
    defend: (_, rival) => `Careful: all moves but one let ${rival} force a win.`,
    winBoard: ({ board }) => `Look for a way to win board ${board}.`,
    block: ({ board }, rival) => `Look at ${rival}’s line in board ${board}.`,
    setUp: ({ board }) => `Set up a line in board ${board}.`,
    sendSafely: (_, rival) => `Send ${rival} where there is nothing to take.`,
    avoidFreeMove: (_, rival) => `Do not give ${rival} a free move.`,
    compare: (_, rival) => `Compare the two lit cells: where does each send ${rival}?`,
  }),
};

export type CoachCatalogue = typeof en;
