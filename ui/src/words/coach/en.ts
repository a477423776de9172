// The English words for the coach's facts, whose shape every other language must have.

import type * as P from "../../protocol";
import { facts, grammar, say } from "../grammar";

type SidesWorth = Exclude<P.Worth, { kind: "centre" }>;

const { count, and } = grammar("en");

/** "within 3 moves, with boards 1, 5 and 9" */
function how(moves: number, finish: P.Finish | null): string {
  const soon = count(moves, { one: "within # move", other: "within # moves" });
  return finish?.kind === "line" ? `${soon}, with boards ${and(finish.boards)}` : soon;
}

/** What each cell of a trap does. */
const way = ({ board, free, target }: Extract<P.Finish, { kind: "trap" }>) => {
  if (board === target) return "can block only one of the ways to win it";
  return free ? "gives a free move" : `gives a free move or leads to board ${target}`;
};

const DEEDS = facts<P.Deed>({
  wins: ({ board }) => `win board ${board}`,
  blocks: ({ board }) => `block two in a row in board ${board}`,
  setsUp: ({ board }) => `make two in a row in board ${board}`,
});

export const en = {
  /** Why a move is good. `rival` names the other side, and never begins a sentence. */
  reasons: facts<P.Reason, [rival: string]>({
    winsMatch: "It wins the match.",
    forcesWin: ({ moves, finish }, rival) =>
      finish?.kind === "trap"
        ? `It traps ${rival}: each cell in board ${finish.board} ${way(finish)}, so ${rival} loses in board ${finish.target}.`
        : `It leads to a sure win ${how(moves, finish)}.`,
    onlyMove: "It is the only cell left to play.",
    onlyDefence: (_, rival) => `Every other move gives ${rival} a sure win.`,
    fightsOn: (_, rival) =>
      `Nothing can stop ${rival} from winning now, but this move lasts longest.`,
    holdsDraw: "It makes sure of a draw.",
    winsBoardAndThreatens: ({ board, target }) =>
      `It wins board ${board}, and now board ${target} would win the match.`,
    winsBoardSafely: ({ board }, rival) =>
      `It wins board ${board}, and sends ${rival} to one that ${rival} cannot win yet.`,
    winsBoard: ({ board }) => `It wins board ${board}.`,
    blocksBoard: ({ board }, rival) =>
      `It blocks ${rival}, who could win board ${board} with this cell.`,
    setsUpLine: ({ board }) =>
      `It makes two in a row in board ${board}: one more mark there wins it.`,
    safeSend: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, which ${rival} cannot win yet. Other cells give a board away.`,
    avoidsFreeMove: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, while other cells give a free move.`,
    noCrispReason: "It looks strongest, though for no simple reason.",
    oneOfSeveral: "No move stands out here.",
    makesTwoThreats: ({ first, second }) =>
      `It opens two ways to win the match: board ${first} or board ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `It leads to winning board ${board}, and then board ${target} would win the match.`,
    leadsToBoard: ({ board }) => `It leads to winning board ${board} with the next move.`,
    earnsFreeMove: ({ board }, rival) =>
      `It leads to a free move, when ${rival} picks the cell that leads to closed board ${board}.`,
    traps: ({ board }, rival) =>
      `It traps ${rival} in board ${board}: each cell there gives away a board or a free move.`,
    takesSafeCells: ({ board }, rival) =>
      `It makes two in a row in board ${board}. Now any cell that leads there would cost ${rival} that board.`,
    sacrifices: ({ board, gain }) => `It gives up board ${board} to win board ${gain}.`,
    blocksLastLine: ({ board }, rival) =>
      `In board ${board}, it stops ${rival} from ever getting three boards in a row.`,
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
    keepsThreat: ({ board }, rival) =>
      `It keeps ${rival} from blocking the two in a row in board ${board}.`,
    setsUpTwoLines: ({ board }, rival) =>
      `It makes two ways to win board ${board}, and ${rival} can block only one.`,
    keepsOut: ({ board }, rival) =>
      `It keeps ${rival} out of board ${board}, which would win ${rival} the match.`,
    avoidsThreat: ({ board }, rival) =>
      `It keeps ${rival} out of board ${board}, where ${rival} has two in a row.`,
    spoilsBoard: ({ board }, rival) => `It leaves ${rival} no way to win board ${board}.`,
    sendsToIdleBoard: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, which cannot help ${rival} get three boards in a row.`,
    deniesLine: ({ to }, rival) =>
      `It sends ${rival} to board ${to}, where ${rival} cannot make two in a row.`,
    keepsFromCentre: (_, rival) =>
      `It keeps ${rival} out of the centre board, which is in the most lines.`,
    takesCentre: ({ board }) =>
      `It takes the best cell of board ${board}: four lines go through the centre.`,
    sendsToSide: ({ to }, rival) =>
      `It sends ${rival} to board ${to}. Side boards matter less: only two lines of three go through each.`,
    keepsFromKeyBoard: ({ board }, rival) => `It keeps ${rival} out of board ${board}.`,
    guardsThreat: ({ board }, rival) =>
      `It gives ${rival} no chance to block the two in a row in board ${board}.`,
    noLineLeft: "Each line needs a board that is taken, or too blocked to win. So any move draws.",
    trapped: (_, rival) =>
      `No cell is safe: each gives a free move, or leads to a board where ${rival} wins.`,
  }),

  /** What was wrong with a move. */
  faults: facts<Exclude<P.Fault, { kind: "missedPoint" }>, [rival: string]>({
    missedWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return `Winning board ${finish.board} would have won the match.`;
      if (finish?.kind === "trap")
        return `Sending ${rival} to board ${finish.board} would have won the match in board ${finish.target}: each cell there ${way(finish)}.`;
      return `Another move had a sure win ${how(moves, finish)}.`;
    },
    allowsWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return finish.free
          ? `It gives ${rival} a free move, to win the match in board ${finish.board}.`
          : `It sends ${rival} to board ${finish.board}, to win the match there.`;
      if (finish?.kind === "trap")
        return `Then ${rival} sends you to board ${finish.board}. Each cell there ${way(finish)}, and ${rival} wins in board ${finish.target}.`;
      return `It gives ${rival} a sure win ${how(moves, finish)}.`;
    },
    givesBoard: ({ board }, rival) =>
      `It lets ${rival} into board ${board}, to finish a row and win that board.`,
    givesFreeMove: ({ board, then }, rival) =>
      then
        ? `Board ${board} is closed, so ${rival} may play anywhere, and ${say(DEEDS, then)}.`
        : `Board ${board} is closed, so this lets ${rival} play anywhere.`,
    missedBoard: ({ board }) => `It misses a chance to finish the lit row and win board ${board}.`,
    missedBlock: ({ board }, rival) =>
      `It does not block the two in a row that ${rival} has in board ${board}.`,
    noCrispFault: "Another move was stronger, but it takes many moves to see why.",
    allowsTwoThreats: ({ board, first, second }, rival) =>
      `It lets ${rival} win board ${board}, and then need only board ${first} or board ${second}.`,
    missedTwoThreats: ({ board, first, second }) =>
      `There was a way to win board ${board}, and then need only board ${first} or board ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `It lets ${rival} win board ${board}, and then need only board ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `There was a way to win board ${board}, and then need only board ${target}.`,
    winsIdleBoard: ({ board }) =>
      `It wins board ${board}, but that one cannot help make three boards in a row.`,
    losesLastLine: ({ board }) =>
      `It loses the last chance of three boards in a row, in board ${board}.`,
    missedLastLine: ({ board }, rival) =>
      `A move in board ${board} could have stopped ${rival} from ever getting three boards in a row.`,
    allowsTrap: ({ board }, rival) =>
      `It lets ${rival} send you to board ${board}, where each cell gives ${rival} a board or a free move.`,
    missedTrap: ({ board }, rival) =>
      `It misses a trap: send ${rival} to board ${board}, and each cell there gives you a board or a free move.`,
    spendsSafeCell: ({ board }) =>
      `It uses up a safe cell in board ${board}. Next time, each cell there gives something away.`,
    missedThreat: ({ board }) => `It misses the chance to make two in a row in board ${board}.`,
    missedSacrifice: ({ board, gain }, rival) =>
      `A swap was better: let ${rival} win board ${board}, and win board ${gain} in return.`,
    takesTooSoon: ({ board }, rival) =>
      `It wins board ${board} too soon: now each cell that leads there gives ${rival} a free move.`,
    givesBoardLater: ({ board }, rival) => `It lets ${rival} win board ${board} in two moves.`,
    missedBoardLater: ({ board }) => `There was a way to win board ${board} on the next turn.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `It leads to a free move for ${rival}, because board ${board} is closed.`,
    missedFreeMove: (_, rival) => `Another move would have made ${rival} give away a free move.`,
    allowsBlock: ({ board }, rival) =>
      `It lets ${rival} into board ${board}, to block the two in a row there.`,
    opensNeededBoard: ({ board }, rival) =>
      `It sends ${rival} to board ${board}, the last one that ${rival} needs.`,
    allowsThreat: ({ board }, rival) =>
      `It lets ${rival} into board ${board}, to make two in a row there.`,
    allowsEscape: ({ to }, rival) =>
      to
        ? `Then ${rival} sends you to board ${to}, and the sure win is gone.`
        : `It lets ${rival} escape: no sure win is left.`,
    opensKeyBoard: ({ board }, rival) =>
      `It sends ${rival} to board ${board}, one that ${rival} needs.`,
    sendsToThreat: ({ board }, rival) =>
      `It sends ${rival} to board ${board}, where ${rival} already has two in a row.`,
    sendsToCentre: (_, rival) =>
      `It sends ${rival} to the centre board, which is in the most lines.`,
  }),

  /** What to look for: the first step of a hint. */
  ideas: facts<P.Idea, [rival: string]>({
    win: ({ moves }) =>
      count(moves, {
        one: "You can win the match now.",
        other: "Look for a way to win the match within # moves.",
      }),
    onlyMove: "There is only one move to play.",
    defend: (_, rival) => `Careful: all moves but one give ${rival} a sure win.`,
    winBoard: ({ board }) => `Look for a way to win board ${board}.`,
    block: ({ board }, rival) =>
      `Careful: ${rival} has two in a row in board ${board}. Can you block it?`,
    setUp: ({ board }) => `Look for a way to make two in a row in board ${board}.`,
    avoidFreeMove: ({ gift }, rival) =>
      gift
        ? `Do not send ${rival} to a closed board: the free move would win board ${gift}.`
        : `Do not send ${rival} to a closed board: that lets ${rival} play anywhere.`,
    compare: (_, rival) => `Compare the two lit cells: where does each send ${rival}?`,
    twoThreats: "Look for two ways to win the match.",
    trap: (_, rival) => `Send ${rival} where every cell gives you something.`,
    sacrifice: (_, rival) => `Look for a swap: let ${rival} win a board, and win one back.`,
    earnFreeMove: "Look for a way to get a free move.",
    lastLine: (_, rival) =>
      `Look for a way to stop ${rival} from ever getting three boards in a row.`,
    avoidThreat: ({ board }, rival) =>
      `Do not send ${rival} where one more mark wins a board, as in board ${board}.`,
    avoidLoss: ({ board }, rival) =>
      `Do not send ${rival} to board ${board}: one more mark there wins the match.`,
    keepOut: ({ board }, rival) =>
      `Do not send ${rival} to board ${board}, the last one that ${rival} needs.`,
    spoil: ({ board }, rival) => `Take away the last way for ${rival} to win board ${board}.`,
    sendToIdleBoard: (_, rival) => `Send ${rival} to a board that cannot help make three in a row.`,
    denyLine: ({ board }, rival) =>
      `Do not send ${rival} to board ${board}: ${rival} could make two in a row there.`,
    keepFromCentre: (_, rival) =>
      `Do not send ${rival} to the centre board: it is in the most lines of three.`,
    takeCentre: "Which cell is in the most lines?",
    sendToSide: (_, rival) =>
      `The side boards are in the fewest lines of three. Can you send ${rival} to one?`,
    noDanger: (_, rival) => `No cell here gives ${rival} a board or a free move.`,
    keepFromKeyBoard: ({ board, beside }, rival) =>
      `Do not send ${rival} to board ${board}: it is in line with ${rival}’s board ${beside}.`,
    guard: ({ board }, rival) =>
      `Do not send ${rival} to board ${board}: your two in a row could be blocked.`,
    countLines: "Can anyone still get three boards in a row?",
    findSafety: (_, rival) => `Careful: ${rival} is about to win. See where each cell leads.`,
  }),

  /** What a move changed. */
  stakes: facts<P.Stakes, [rival: string]>({
    lostWin: "This threw away a sure win",
    allowedLoss: (_, rival) => `This gave ${rival} a sure win`,
    lostLead: (_, rival) => `This let ${rival} catch up`,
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

  /** Where a hint's move sends the opponent. */
  landings: facts<P.Landing, [rival: string]>({
    unmarked: ({ to }, rival) =>
      `This move sends ${rival} to board ${to}, where ${rival} has no mark yet.`,
    blocked: ({ to }, rival) =>
      `This move sends ${rival} to board ${to}, where ${rival} cannot make two in a row.`,
    unready: ({ to }, rival) =>
      `This move sends ${rival} to board ${to}, which ${rival} cannot win in one move.`,
  }),

  /** Comes before the reason for a move that was missed. */
  missedPoint: "Another move does more.",

  /** The heading of a hint's move. */
  tryThis: "Try this move",

  asGood: "The other lit cells are as good.",

  /** The heading of a hint's idea in a position that is won. */
  sureWin: "A win is hidden here",

  /** Why a board matters. */
  worths: {
    yours: facts<SidesWorth>({
      decides: ({ board }) => `With board ${board}, you would win the match.`,
      pairs: ({ board }) => `With board ${board}, you would have two boards in a line.`,
      inReach: ({ board }) => `With a free move, you could win board ${board}.`,
    }),
    theirs: facts<SidesWorth, [name: string]>({
      decides: ({ board }, name) => `With board ${board}, ${name} would win the match.`,
      pairs: ({ board }, name) => `With board ${board}, ${name} would have two boards in a line.`,
      inReach: ({ board }, name) => `With a free move, ${name} could win board ${board}.`,
    }),
    centre: "The centre board is in the most lines.",
  },

  /** What a hint's move seems to cost, and why that is bearable. */
  prices: facts<P.Price, [rival: string]>({
    waits: ({ board, isSafe }, rival) =>
      isSafe
        ? `You could win board ${board} now, but there is no hurry: ${rival} has no two in a row there.`
        : `You could win board ${board} now, but this move matters more.`,
    evens: ({ board, isBetter }, rival) =>
      isBetter
        ? `This move also lets ${rival} win board ${board}, but yours is in more lines of three.`
        : `This move also lets ${rival} win board ${board}, but one board each is a good swap here.`,
    givesBoard: ({ board }, rival) =>
      `This move lets ${rival} win board ${board}, but it still looks best in the long run.`,
    givesFreeMove: (_, rival) =>
      `It gives ${rival} a free move, but it still looks best in the long run.`,
    winningFrees: ({ board }, rival) =>
      `You could win board ${board} now, but that cell gives ${rival} a free move.`,
    winningGives: ({ board, gift }, rival) =>
      `You could win board ${board} now, but that cell lets ${rival} win board ${gift}.`,
    winningOpens: ({ board, to, beside }, rival) =>
      beside
        ? `You could win board ${board} now, but that cell sends ${rival} to board ${to}, in line with ${rival}’s board ${beside}.`
        : `You could win board ${board} now, but that cell sends ${rival} to the centre board.`,
    idleBoard: ({ board }) =>
      `You could win board ${board} now, but it cannot help you get three boards in a row.`,
    givesIdleBoard: ({ board }, rival) =>
      `This move lets ${rival} win board ${board}, but it cannot help ${rival} get three boards in a row.`,
    trades: ({ board, gain }, rival) =>
      `This move lets ${rival} win board ${board}, but that sends you to board ${gain}, and you win it.`,
    tradesForFreeMove: ({ board, gain }, rival) =>
      gain
        ? `This move lets ${rival} win board ${board}, but that gives you a free move, to win board ${gain}.`
        : `This move lets ${rival} win board ${board}, but that gives you a free move.`,
    givesIdleMove: (_, rival) => `It gives a free move, but ${rival} cannot win a board with it.`,
    noSafeMove: (_, rival) => `No cell is safe here: each gives ${rival} a board or a free move.`,
  }),
};

export type CoachCatalogue = typeof en;
