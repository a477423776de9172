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
    oneOfSeveral: "It is one of several moves that are about as good.",
    makesTwoThreats: ({ first, second }) =>
      `Gets two ways to win the match: board ${first} or board ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Leads to winning board ${board}; then only board ${target} is needed.`,
    leadsToBoard: ({ board }) => `Leads to winning board ${board} with the next move.`,
    earnsFreeMove: ({ board }) => `Leads to a free move, by being sent to closed board ${board}.`,
    traps: ({ board }, rival) =>
      `Sets a trap: every cell in board ${board} costs ${rival} a board or a free move.`,
    takesSafeCells: ({ board }, rival) =>
      `Threatens board ${board}, so cell ${board} of other boards is unsafe for ${rival}.`,
    sacrifices: ({ board, gain }) => `Gives up board ${board} to win board ${gain}.`,
    blocksLastLine: ({ board }, rival) =>
      `Stops ${rival}, in board ${board}, from ever getting three boards in a row.`,
    stopsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Keeps ${rival} from winning the match at once.`,
        other: `Leaves ${rival} no forced win within # moves.`,
      }),
    keepsBoard: ({ board }, rival) => `Keeps ${rival} from winning board ${board} for now.`,
    keepsLastLine: "Keeps a chance of three boards in a row.",
    avoidsTrap: ({ board }) => `Keeps out of the trap in board ${board}.`,
    deniesFreeMove: (_, rival) => `Gives ${rival} no free move for now.`,
    waits: ({ board }) => `Leaves board ${board} for later.`,
    keepsThreat: ({ board }) => `Keeps the threat to win board ${board}.`,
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
    allowsTwoThreats: ({ first, second }, rival) =>
      `Lets ${rival} get two ways to win the match: board ${first} or board ${second}.`,
    missedTwoThreats: ({ first, second }) =>
      `Missed getting two ways to win the match: board ${first} or board ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `Lets ${rival} win board ${board}, and then ${rival} needs only board ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `Missed a way to win board ${board}, and then need only board ${target}.`,
    winsIdleBoard: ({ board }) =>
      `Takes board ${board}, which cannot help to make three boards in a row.`,
    losesLastLine: ({ board }) =>
      `Loses the last chance of three boards in a row, in board ${board}.`,
    missedLastLine: ({ board }, rival) =>
      `Missed a way, in board ${board}, to stop ${rival} from ever getting three boards in a row.`,
    allowsTrap: ({ board }, rival) =>
      `Walks into a trap: every cell in board ${board} gives ${rival} a board or a free move.`,
    missedTrap: ({ board }, rival) =>
      `Missed a trap: every cell in board ${board} would cost ${rival} a board or a free move.`,
    spendsSafeCell: ({ board }) =>
      `Uses up a safe cell in board ${board}, and has none left when sent back there.`,
    missedThreat: ({ board }, rival) =>
      `Missed a threat in board ${board}, which makes cell ${board} of other boards unsafe for ${rival}.`,
    missedSacrifice: ({ board, gain }) =>
      `Missed a trade: give up board ${board} to win board ${gain}.`,
    takesTooSoon: ({ board }) =>
      `Takes board ${board} too soon: it could wait, and closed boards give free moves.`,
    givesBoardLater: ({ board }, rival) => `Lets ${rival} win board ${board} in two moves.`,
    missedBoardLater: ({ board }) => `Missed a way to win board ${board} in two moves.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Leads to a free move for ${rival}, because board ${board} is closed.`,
    missedFreeMove: ({ board }) =>
      `Missed a way to get a free move, by being sent to closed board ${board}.`,
    allowsBlock: ({ board }, rival) => `Lets ${rival} block the line in board ${board}.`,
  }),

  /** What to look for: the first step of a hint. */
  ideas: facts<P.Idea, [rival: string]>({
    win: ({ moves }) =>
      count(moves, {
        one: "You can win the match now.",
        other: "You can force a win within # moves.",
      }),
    onlyMove: "There is only one move to play.",
    defend: (_, rival) => `Careful: all moves but one let ${rival} force a win.`,
    winBoard: ({ board }) => `Look for a way to win board ${board}.`,
    block: ({ board }, rival) => `Look at ${rival}’s line in board ${board}.`,
    setUp: ({ board }) => `Set up a line in board ${board}.`,
    sendSafely: (_, rival) => `Send ${rival} where there is nothing to take.`,
    avoidFreeMove: (_, rival) => `Do not give ${rival} a free move.`,
    compare: (_, rival) => `Compare the two lit cells: where does each send ${rival}?`,
    twoThreats: "Look for two ways to win the match.",
    trap: (_, rival) => `Look for a way to send ${rival} where no cell is safe.`,
    sacrifice: "Look for a board that is worth giving up.",
    earnFreeMove: "Look for a way to get a free move.",
    lastLine: (_, rival) =>
      `Look for a way to stop ${rival} from ever getting three boards in a row.`,
  }),
};

export type CoachCatalogue = typeof en;
