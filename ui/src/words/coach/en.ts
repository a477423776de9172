// The English words for the coach's facts, whose shape every other language must have.

import type * as P from "../../protocol";
import { facts, grammar } from "../grammar";

const { count, and } = grammar("en");

/** "within 3 moves, with boards 1, 5 and 9" */
function how(moves: number, finish: P.Finish | null): string {
  const soon = count(moves, { one: "within # move", other: "within # moves" });
  return finish?.kind === "line" ? `${soon}, with boards ${and(finish.boards)}` : soon;
}

export const en = {
  /** Why a move is good. `rival` names the other side, and never begins a sentence. */
  reasons: facts<P.Reason, [rival: string]>({
    winsMatch: "It wins the match.",
    forcesWin: ({ moves, finish }, rival) =>
      finish?.kind === "trap"
        ? `In board ${finish.board}, ${rival} must give a free move or send play to board ${finish.target}, and loses the match there.`
        : `It forces a win ${how(moves, finish)}.`,
    onlyMove: "It is the only legal move.",
    onlyDefence: (_, rival) => `Every other move lets ${rival} force a win.`,
    fightsOn: (_, rival) =>
      `No move stops ${rival} from forcing a win, but this one lasts longest.`,
    holdsDraw: "It holds the draw.",
    winsBoardAndThreatens: ({ board, target }) =>
      `It wins board ${board}, and now board ${target} would win the match.`,
    winsBoardSafely: ({ board }, rival) =>
      `It wins board ${board}, and sends ${rival} where there is nothing to take.`,
    winsBoard: ({ board }) => `It wins board ${board}.`,
    blocksBoard: ({ board }, rival) =>
      `It blocks the two in a row that ${rival} has in board ${board}.`,
    setsUpLine: ({ board }) => `It makes two in a row in board ${board}: one more wins that board.`,
    safeSend: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, where there is nothing to take.`,
    avoidsFreeMove: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, which is still open: no free move.`,
    noCrispReason: "It looks strongest, though for no simple reason.",
    oneOfSeveral: "No move stands out here.",
    makesTwoThreats: ({ first, second }) =>
      `It gets two ways to win the match: board ${first} or board ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `It leads to winning board ${board}, and then board ${target} would win the match.`,
    leadsToBoard: ({ board }) => `It leads to winning board ${board} with the next move.`,
    earnsFreeMove: ({ board }, rival) =>
      `It leads to a free move, once ${rival} picks the cell for closed board ${board}.`,
    traps: ({ board }, rival) =>
      `It sets a trap: in board ${board}, ${rival} must give away a board or a free move.`,
    takesSafeCells: ({ board }, rival) =>
      `It makes two in a row in board ${board}, so ${rival} dare not send play there.`,
    sacrifices: ({ board, gain }) => `It gives up board ${board} to win board ${gain}.`,
    blocksLastLine: ({ board }, rival) =>
      `It spoils the last line of boards that ${rival} had, in board ${board}.`,
    stopsWin: ({ moves }, rival) =>
      count(moves, {
        one: `It stops ${rival} from winning the match now.`,
        other: `It stops ${rival} from winning in # moves.`,
      }),
    keepsBoard: ({ board }, rival) => `It keeps ${rival} from winning board ${board} for now.`,
    keepsLastLine: "It keeps a chance of three boards in a row.",
    avoidsTrap: ({ board }) => `It keeps out of the trap in board ${board}.`,
    deniesFreeMove: (_, rival) => `It gives ${rival} no free move for now.`,
    waits: ({ board }) => `It leaves board ${board} for later.`,
    keepsThreat: ({ board }) => `It keeps the two in a row in board ${board} safe from a block.`,
    setsUpTwoLines: ({ board }, rival) =>
      `It makes two ways to win board ${board}, and ${rival} can block only one.`,
    keepsOut: ({ board }, rival) =>
      `It keeps ${rival} out of board ${board}, the one that would decide the match.`,
    avoidsThreat: ({ board }, rival) =>
      `It keeps ${rival} away from the two in a row in board ${board}.`,
    spoilsBoard: ({ board }, rival) => `It leaves ${rival} no way to win board ${board}.`,
    sendsToIdleBoard: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, which cannot help make three boards in a row.`,
    deniesLine: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, with no way to make two in a row there.`,
    keepsFromCentre: (_, rival) =>
      `It keeps ${rival} out of the centre board, which is in the most lines.`,
    takesCentre: ({ board }) =>
      `It takes the centre of board ${board}, the cell that is in the most lines.`,
    sendsToSide: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, a side board, which is in only two lines.`,
  }),

  /** What was wrong with a move. */
  faults: facts<P.Fault, [rival: string]>({
    missedWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board") return `Taking board ${finish.board} would have won the match.`;
      if (finish?.kind === "trap")
        return `Sending ${rival} to board ${finish.board} would have won: every cell there opens the way to board ${finish.target}.`;
      return `There was a way to force a win ${how(moves, finish)}.`;
    },
    allowsWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return finish.free
          ? `It gives ${rival} a free move, to win the match in board ${finish.board}.`
          : `It sends ${rival} to board ${finish.board}, to win the match there.`;
      if (finish?.kind === "trap")
        return `It lets ${rival} send play to board ${finish.board}, where every cell lets ${rival} win in board ${finish.target}.`;
      return `It lets ${rival} force a win ${how(moves, finish)}.`;
    },
    givesBoard: ({ board }, rival) =>
      `It lets ${rival} into board ${board}, to finish a row and win it.`,
    givesFreeMove: ({ board }, rival) =>
      `Board ${board} is closed, so this lets ${rival} play anywhere.`,
    missedBoard: ({ board }) => `One more mark in that row would have won board ${board}.`,
    missedBlock: ({ board }, rival) =>
      `It does not block the two in a row that ${rival} has in board ${board}.`,
    noCrispFault: "There was a stronger move, for a reason that lies far ahead.",
    allowsTwoThreats: ({ first, second }, rival) =>
      `It lets ${rival} get two ways to win the match: board ${first} or board ${second}.`,
    missedTwoThreats: ({ first, second }) =>
      `Another move gets two ways to win the match: board ${first} or board ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `It lets ${rival} win board ${board}, and then need only board ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `Another move wins board ${board}, and then board ${target} would win the match.`,
    winsIdleBoard: ({ board }) =>
      `It takes board ${board}, which cannot help make three boards in a row.`,
    losesLastLine: ({ board }) =>
      `It loses the last chance of three boards in a row, in board ${board}.`,
    missedLastLine: ({ board }, rival) =>
      `Another move spoils the last line of boards that ${rival} has, in board ${board}.`,
    allowsTrap: ({ board }, rival) =>
      `It walks into a trap: every cell in board ${board} gives ${rival} a board or a free move.`,
    missedTrap: ({ board }, rival) =>
      `Another move traps ${rival} in board ${board}, where every cell gives something away.`,
    spendsSafeCell: ({ board }) =>
      `It uses up a safe cell in board ${board}, and none is left on coming back.`,
    missedThreat: ({ board }) => `It misses the chance to make two in a row in board ${board}.`,
    missedSacrifice: ({ board, gain }) =>
      `Another move gives up board ${board} to win board ${gain}.`,
    takesTooSoon: ({ board }, rival) =>
      `It takes board ${board} too soon: a closed board gives ${rival} free moves.`,
    givesBoardLater: ({ board }, rival) => `It lets ${rival} win board ${board} in two moves.`,
    missedBoardLater: ({ board }) =>
      `Another move leads to winning board ${board} on the next turn.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `It leads to a free move for ${rival}, because board ${board} is closed.`,
    missedFreeMove: (_, rival) => `Another move leads to ${rival} giving away a free move.`,
    allowsBlock: ({ board }, rival) => `It lets ${rival} block the two in a row in board ${board}.`,
    opensNeededBoard: ({ board }, rival) =>
      `It sends ${rival} to board ${board}, the one that would decide the match.`,
    allowsThreat: ({ board }, rival) => `It lets ${rival} make two in a row in board ${board}.`,
    allowsEscape: ({ to }, rival) =>
      to
        ? `Then ${rival} sends you to board ${to}, and the sure win is gone.`
        : `It lets ${rival} escape: no sure win is left.`,
    opensKeyBoard: ({ board }, rival) =>
      `It sends ${rival} to board ${board}, which would make two won boards in a line.`,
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
    block: ({ board }, rival) =>
      `Careful: ${rival} has two in a row in board ${board}. Can you block it?`,
    setUp: ({ board }) => `Look for a way to make two in a row in board ${board}.`,
    avoidFreeMove: ({ board }, rival) =>
      `Board ${board} is closed: sending ${rival} there gives a free move.`,
    compare: (_, rival) => `Compare the two lit cells: where does each send ${rival}?`,
    twoThreats: "Look for two ways to win the match.",
    trap: (_, rival) => `Send ${rival} where every cell gives you something.`,
    sacrifice: "Look for a board that is worth giving up.",
    earnFreeMove: "Look for a way to get a free move.",
    lastLine: (_, rival) => `Look for a way to spoil the last line of boards that ${rival} has.`,
    avoidThreat: ({ board }, rival) =>
      `Do not send ${rival} to the two in a row in board ${board}.`,
    keepOut: ({ board }, rival) =>
      `Board ${board} would win ${rival} the match. Which cell sends there?`,
    spoil: ({ board }, rival) => `Take away the last way for ${rival} to win board ${board}.`,
    sendToIdleBoard: (_, rival) => `Send ${rival} to a board that cannot help make three in a row.`,
    denyLine: (_, rival) => `Send ${rival} to a board with no chance of two in a row.`,
    keepFromCentre: (_, rival) => `The centre board matters most. Keep ${rival} out of it.`,
    takeCentre: "Which cell is in the most lines?",
    sendToSide: (_, rival) => `Some boards are in only two lines. Send ${rival} to one.`,
    noDanger: (_, rival) => `No cell here gives ${rival} a board or a free move.`,
  }),

  /** What a move changed. */
  stakes: facts<P.Stakes, [rival: string]>({
    lostWin: "This let a sure win go",
    allowedLoss: (_, rival) => `This gave ${rival} a sure win`,
    lostLead: (_, rival) => `This let ${rival} back in`,
    fellBehind: (_, rival) => `This put ${rival} well ahead`,
  }),

  /** The idea of a win that has been solved. */
  tricks: facts<Exclude<P.Trick, { kind: "point" }>, [rival: string]>({
    line: ({ board }) => `Board ${board} made three boards in a row.`,
    twoThreats: ({ first, second }, rival) =>
      `You needed board ${first} or board ${second}, and ${rival} could not guard both.`,
    sacrifice: ({ board, target }, rival) =>
      `You let ${rival} have board ${board}, to get to board ${target}.`,
    trap: ({ board, target }) => `Every cell left in board ${board} let you into board ${target}.`,
    noDefence: ({ target }, rival) =>
      `Nothing that ${rival} could play kept you from winning board ${target}.`,
  }),

  /** As `rival`. */
  asGood: "The other lit cells are as good.",

  /** What a hint's move seems to cost. */
  prices: facts<P.Price>({
    waits: ({ board }) => `Winning board ${board} can wait.`,
    givesBoard: ({ board }) => `Board ${board} is worth giving up.`,
    givesFreeMove: "A free move is worth giving here.",
  }),
};

export type CoachCatalogue = typeof en;
