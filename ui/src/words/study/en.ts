// The English words for review, lessons and puzzles, whose shape every other language must have.

import type * as P from "../../protocol";
import { facts, grammar, table } from "../grammar";

const { count } = grammar("en");

export const en = {
  review: {
    title: "Review",
    previous: "Previous move",
    next: "Next move",
    playOn: "Play on",
    backToGame: "The game",
    graph: "Winning chances, move by move",
    progress: (done: number, total: number) => `Reviewing move ${done} of ${total}`,
    accuracy: "accuracy",
    allMoves: "All moves",
    columns: { move: "Move", grade: "Grade", chances: "X’s chances" },
    start: "Starting position",
    played: (number: number, mark: string, move: P.Move) =>
      `Move ${number}: ${mark} played ${move}`,
    youPlayed: (move: P.Move) => `You played ${move}`,
    theyPlayed: (mark: string, move: P.Move) => `${mark} played ${move}`,
    better: (move: P.Move) => `Better: ${move}`,
    stronger: (move: P.Move) => `${move} was a little stronger.`,
    watch: "Watch",
    rewind: "Rewind",
    tapGold: "Play the gold cell to try this line.",
    step: (number: number, mark: string, cell: string) => `Step ${number}, ${mark}: ${cell}.`,
    events: {
      wins: (board: P.Slot) => `wins board ${board}`,
      draws: (board: P.Slot) => `draws board ${board}`,
      winsMatch: "wins the match",
      drawsMatch: "draws the match",
    },
    exploring: "Trying other moves",
    best: (mark: string, move: P.Move, reason: string) => `Best for ${mark}: ${move}. ${reason}`,
    chances: (mark: string, percent: string) => `${mark}’s chances are ${percent}.`,
    fell: (mark: string, before: string, after: string) =>
      `${mark}’s chances fell from ${before} to ${after}.`,
    provenWin: (mark: string) => `${mark} can force a win.`,
    provenDraw: "Best play ends in a draw.",
    invitation: "Play on the board to try other moves.",
    grades: table<P.Grade>({
      best: "Best",
      good: "Good",
      inaccuracy: "Inaccuracy",
      mistake: "Mistake",
      blunder: "Blunder",
    }),
    story: "Story",
    dealt: "This move was dealt",
    ready: "The review is ready.",
  },

  learn: {
    title: "Learn",
    intro: "Seven short lessons that you play, about three minutes in all.",
    completed: "Completed",
    nextLesson: "Next lesson",
    courseDone: "You know all the rules now.",
    lessons: table<P.Lesson>({
      nineBoards: "The nine boards",
      sending: "Sending",
      winningBoard: "Winning a board",
      freeMove: "The free move",
      badSend: "Avoiding a bad send",
      draws: "Draws",
      winningMatch: "Winning the match",
    }),
    steps: table<P.StepId, { task: string; praise: string }>({
      firstMark: {
        task: "Nine small boards make one big one. Put your X anywhere in board 5, the centre.",
        praise: "Good. Boards are numbered 1 to 9, and the first move may go in any of them.",
      },
      sendOpponent: {
        task: "The cell you pick sends O to the matching board. Send O to board 3, at the top right.",
        praise: "Top right cell, top right board: O had to play there.",
      },
      followSend: {
        task: "O picked a bottom left cell. Play in the board that it sends you to.",
        praise: "Yes. Every move chooses the other player’s board.",
      },
      takeBoard: {
        task: "Three in a row wins a small board. Win board 5.",
        praise: "Board 5 is yours. It is closed now: nobody plays there again.",
      },
      blockBoard: {
        task: "O has two in a row in board 5. Block the line.",
        praise: "Blocked. O cannot finish that line.",
      },
      useFreeMove: {
        task: "O sent you to board 5, which is closed, so you may play anywhere. Find a board to win.",
        praise: "That is a free move: being sent to a closed board lets you choose.",
      },
      keepBoardSafe: {
        task: "Two cells win board 5. Pick the one that does not let O win a board too.",
        praise: "Well seen. Always look at the board you are sending O to.",
      },
      denyFreeMove: {
        task: "Two cells win board 8. Pick the one that does not give O a free move.",
        praise: "Right. O has to play in board 6, and cannot choose.",
      },
      drawBoard: {
        task: "You cannot win board 5 now, but O can. Stop O.",
        praise: "A full board with no line is drawn. It counts for nobody.",
      },
      drawMatch: {
        task: "Board 9 is the last one open, and it would win O the match. Stop O.",
        praise: "Every board is closed and nobody has three in a row, so the match is a draw.",
      },
      winMatch: {
        task: "Three boards in a row win the match. You have a free move: win it.",
        praise: "You won the match!",
      },
    }),
    slips: facts<Exclude<P.Slip, { kind: "illegal" }>>({
      otherBoard: ({ board, wanted }) => `That is board ${board}. Look for board ${wanted}.`,
      sendsElsewhere: ({ to, wanted }) => `That cell sends O to board ${to}, not board ${wanted}.`,
      noLine: "That does not make three in a row.",
      noBlock: ({ board }) => `O could still make three in a row in board ${board}.`,
      givesBoard: ({ board }) => `That sends O to board ${board}, and O wins it.`,
      givesFreeMove: ({ board }) => `Board ${board} is closed, so O could play anywhere.`,
      noMatchLine: ({ board }) => `That wins board ${board}, but not three boards in a row.`,
    }),
  },

  puzzles: {
    title: "Puzzles",
    daily: "Daily puzzle",
    winIn: (moves: number) => `Win in ${moves}`,
    winInAtLeast: (moves: number) => `Win in ${moves} or more`,
    solvedCount: (solved: number, total: number) => `${solved} of ${total} solved`,
    mistakes: "My mistakes",
    noMistakes: "Play a match, and your mistakes become puzzles here.",
    goal: (mark: string, moves: number) =>
      count(moves, { one: `Win in # move as ${mark}`, other: `Win in # moves as ${mark}` }),
    improve: (mark: string) => `Find a better move for ${mark}`,
    youPlayed: (move: string) => `The move played was ${move}.`,
    keepGoing: "Right. Keep going.",
    checking: "Checking your move",
    slower: "That wins too",
    quicker: "There is a quicker way. Can you find it?",
    better: "Better, and there is more",
    findTheBest: "Can you find the best move?",
    wrong: "Not that one",
    solved: "Solved!",
    improved: "That is a better move.",
    lastOne: "That was the last one.",
    skip: "Skip",
    backToReview: "Back to review",
  },
};

export type StudyCatalogue = typeof en;
