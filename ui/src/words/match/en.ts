// The board, and a match from its start to its result.
// A `mark` is "X" or "O"; a `place` is one of `board.places`.

import type * as P from "../../protocol";
import { grammar, table } from "../grammar";

const { count, and } = grammar("en");

export const en = {
  board: {
    name: "Game board",
    instructions: "Arrow keys move and Enter plays. Question mark lists all keys.",
    places: [
      "top left",
      "top middle",
      "top right",
      "middle left",
      "centre",
      "middle right",
      "bottom left",
      "bottom middle",
      "bottom right",
    ],
    cell: (board: P.Slot, place: string, facts: string[]) =>
      [`Board ${board}`, place, ...facts].join(", "),
    empty: "empty",
    sends: (mark: string, board: P.Slot) => `sends ${mark} to board ${board}`,
    frees: (mark: string) => `gives ${mark} a free move`,
    ends: "ends the match",
    lastMove: "last move",
    suggested: "suggested move",
    open: (board: P.Slot) => `Board ${board} is open.`,
    won: (board: P.Slot, mark: string) => `Board ${board} is won by ${mark}.`,
    drawn: (board: P.Slot) => `Board ${board} is drawn.`,
    played: (mark: string, board: P.Slot, place: string) =>
      `${mark} played board ${board}, ${place}.`,
    noMoves: "No move has been played yet.",
    undone: "Move taken back.",
    suggestion: (board: P.Slot, place: string) => `Try board ${board}, ${place}.`,
  },

  match: {
    title: "Match",
    undo: "Undo",
    hint: "Hint",
    restart: "Restart",
    pause: "Pause",
    paused: "Paused",
    resume: "Resume",
    restartQuestion: "Restart this match?",
    restartWarning: "The moves so far are lost, and the match does not count.",
    boards: (n: number) => count(n, { one: "board", other: "boards" }),
    yourTurn: "Your turn",
    waiting: "Waiting",
    winner: "Winner",
    pairScore: (wins: number, losses: number) => `Score ${wins}–${losses}`,
    playIn: (board: P.Slot) => `Play in board ${board}`,
    playAnywhere: "Play in any board",
    playInLit: "Play in the lit board",
    notThere: "You cannot play there.",
    toPlayIn: (mark: string, board: P.Slot) => `${mark} to play in board ${board}.`,
    toPlayAnywhere: (mark: string) => `${mark} to play in any board.`,
    opening: "The cell you pick chooses your opponent’s board.",
    sentBy: (mark: string, place: string) => `${mark} picked the ${place} cell.`,
    sentToClosed: (board: P.Slot) => `Board ${board} is closed, so this is a free move.`,
    freeMove: "This is a free move.",
    sends: (mark: string, board: P.Slot) => `This sends ${mark} to board ${board}.`,
    sendsToDashed: (mark: string) => `This sends ${mark} to the dashed board.`,
    frees: (mark: string) => `This gives ${mark} a free move.`,
    ends: "This move ends the match.",
    tapAgain: "Tap again to play.",
    thinking: (name: string) => `${name} is thinking`,
    findingHint: "Looking for the best move",
    hintAgain: "Press Hint again to see the move.",
    players: "Players",
    resign: "Resign",
    resignQuestion: (name: string) => `Does ${name} resign?`,
    resignWarning: (winner: string) => `The match ends, and ${winner} wins.`,
    resignToCpuQuestion: "Resign this match?",
    drawQuestion: "Do you both want a draw?",
    drawWarning: "The match ends, and nobody wins.",
    noLineLeft: "Nobody can win now",
    callDraw: "Call it a draw",
    timeLeft: "Time left",
    lowOnTime: (mark: string) => `${mark} is low on time.`,
  },

  goal: {
    rule: "Win three boards in a row.",
    /** Each `boards` is one number, or a few joined by "or". */
    youNeed: (boards: string) => `You need only board ${boards} to win`,
    needs: (name: string, boards: string) => `${name} needs only board ${boards} to win`,
    /** When both sides are close, each has one short line. */
    youNeedBriefly: (boards: string) => `You need board ${boards}`,
    needsBriefly: (name: string, boards: string) => `${name} needs board ${boards}`,
    /** Face to face, where a board's number would be upside down for one player. */
    youNeedFlagged: "Take a board with your flag to win",
    needsFlagged: (name: string) => `${name} needs only one board`,
    bothNeedFlagged: "You each need only one board",
    wouldWin: (mark: string) => `It would win the match for ${mark}.`,
  },

  lookBack: {
    open: "Earlier moves",
    move: (number: number, total: number) => `Move ${number} of ${total}`,
    start: "The start",
    harmless: "Looking back changes nothing.",
    previous: "Previous",
    next: "Next",
    keys: "Look at earlier moves",
  },

  result: {
    youWin: "You win!",
    wins: (name: string) => `${name} wins!`,
    draw: "It’s a draw",
    line: (boards: P.Slot[]) => `Boards ${and(boards)} make a line.`,
    noLine: "Every board is closed, and nobody has a line.",
    onlyALineWins: "It takes a line to win, not more boards.",
    noLineLeft: "Neither side could make a line any more.",
    agreed: "Both players agreed.",
    resigned: (name: string) => `${name} resigned.`,
    youResigned: "You resigned.",
    outOfTime: (name: string) => `${name} ran out of time.`,
    outOfTimeDrawn: (name: string) => `${name} ran out of time, but the other side could not win.`,
    causes: table<P.Cause>({
      line: "Three boards in a row",
      allClosed: "Every board closed",
      noLineLeft: "Nobody could win",
      agreement: "Both players agreed",
      resignation: "A player resigned",
      time: "Time ran out",
    }),
    playAgain: "Play again",
    rematch: "Rematch",
    review: "Review",
    points: "points",
    tryLevel: (name: string) => `Try ${name}`,
    winningRun: (name: string) => `You keep winning. Ready for ${name}?`,
    losingRun: (name: string) => `A tough run. ${name} may be more fun.`,
  },
};

export type MatchCatalogue = typeof en;
