// The English words for review, lessons and puzzles, whose shape every other language must have.

import type * as P from "../../protocol";
import { grammar, table } from "../grammar";

const { count } = grammar("en");

export const en = {
  review: {
    title: "Review",
    previous: "Previous move",
    next: "Next move",
    playOn: "Play from here",
    backToGame: "Back to match",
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
    tapGold: "Play the gold cell to try these moves.",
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
    provenWin: (mark: string) => `${mark} has a sure win.`,
    provenDraw: "If nobody makes a mistake, it is a draw.",
    invitation: "Play on the board to try other moves.",
    grades: table<P.Grade>({
      best: "Best",
      good: "Good",
      inaccuracy: "Small slip",
      mistake: "Mistake",
      blunder: "Big mistake",
    }),
    story: "Summary",
    dealt: "This move was played for you",
    ready: "The review is ready.",
  },

  puzzles: {
    title: "Puzzles",
    winIn: (moves: number) => `Win in ${moves}`,
    winInAtLeast: (moves: number) => `Win in ${moves} or more`,
    solvedCount: (solved: number, total: number) => `${solved} of ${total} solved`,
    goal: (mark: string, moves: number) =>
      count(moves, { one: `Help ${mark} win in # move`, other: `Help ${mark} win in # moves` }),
    improve: (mark: string) => `Find a better move for ${mark}`,
    youPlayed: (move: string) => `The move played was ${move}.`,
    keepGoing: "Right. Keep going.",
    checking: "Checking your move",
    slower: "That wins too",
    quicker: "There is a quicker way. Can you find it?",
    better: "Better, but not the best",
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
