// What is said above and below a puzzle's board.

import { slotsOf } from "../../components/board/geometry";
import type { Message } from "../../components/prompt";
import type { Move, PuzzleView, Slot } from "../../protocol";
import { t } from "../../words";
import { describeFault, describeTrick, nameOfOther } from "../../words/coaching";
import { describeDaily, describeSuggestion, markOf, placeOf } from "../../words/phrases";

/** "4-7 (bottom left)", for a player who has not met the notation. */
const withPlace = (move: Move) => `${move} (${placeOf(slotsOf(move)[1])})`;

export function titleOf({ source, goal, theme }: PuzzleView): string {
  switch (source) {
    case "length":
      return goal.kind === "win" ? t.puzzles.winIn(goal.moves) : t.puzzles.title;
    case "theme":
    case "lesson":
      return theme ? t.themes[theme].name : t.puzzles.title;
    case "daily":
      return t.dailies.title;
    case "retry":
      return t.common.tryAgain;
    default:
      return t.rounds[source];
  }
}

export function describePlace({ round, daily }: PuzzleView): string {
  if (round) return round.total > 1 ? t.common.outOf(round.number, round.total) : "";
  return daily === null ? "" : describeDaily(daily);
}

function taskOf({ goal, side }: PuzzleView): string {
  const mark = markOf(side);
  if (goal.kind === "win") return t.puzzles.goal(mark, goal.left);
  return goal.kind === "improve" ? t.puzzles.improve(mark) : t.rounds[goal.kind](mark);
}

const sentences = (...all: (string | false | null)[]) => all.filter(Boolean).join(" ");

export function messageOf(view: PuzzleView): Message {
  const { goal, side, board, status, theme } = view;
  const words = t.puzzles;
  const task = { title: taskOf(view) };
  switch (status.kind) {
    case "example":
      return theme ? { detail: t.themes[theme].teaching } : task;
    case "trying": {
      const { forced } = board.target;
      const detail = sentences(
        goal.kind === "win" && goal.left < goal.moves && words.keepGoing,
        goal.kind === "improve" && words.youPlayed(withPlace(goal.on)),
        forced ? t.match.playIn(forced) : t.match.playAnywhere,
      );
      return { ...task, detail };
    }
    case "hinted": {
      const detail = board.suggestion ? describeSuggestion(board.suggestion) : undefined;
      return { ...task, detail, tone: "hint" };
    }
    case "judging":
      return { ...task, title: words.checking, busy: true };
    case "slower":
      return { title: words.slower, detail: words.quicker, tone: "hint" };
    case "better":
      return { title: words.better, detail: words.findTheBest, tone: "hint" };
    case "wrong": {
      const detail = describeFault(status.fault, nameOfOther(null, side));
      return { title: words.wrong, detail };
    }
    case "solved":
      return praiseOf(view);
  }
}

function praiseOf({ source, side, trick, round, hasNext }: PuzzleView): Message {
  const { puzzles, rounds } = t;
  const idea = trick ? describeTrick(trick, nameOfOther(null, side)) : puzzles.improved;
  if (source === "lesson" && round?.number === round?.total) {
    return { title: rounds.lessonDone, detail: idea };
  }
  if (hasNext || ["daily", "retry", "moment"].includes(source)) {
    return { title: puzzles.solved, detail: idea };
  }
  const known = round?.results.filter(Boolean).length ?? 0;
  const score = round && known > 0 && rounds.firstTries(known, round.number);
  return { title: puzzles.solved, detail: sentences(idea, puzzles.lastOne, score) };
}

/** The boards that the message or the line's legend names. */
export function boardsNamed({ goal, board, status, line }: PuzzleView): Slot[] {
  const boardsOf = (move: Move | null) => (move ? [slotsOf(move)[0]] : []);
  if (line)
    return line.plies.flatMap((ply) => boardsOf(ply.closes && !ply.outcome ? ply.move : null));
  if (status.kind === "hinted") return boardsOf(board.suggestion);
  if (status.kind !== "trying") return [];
  const { forced } = board.target;
  return forced ? [forced] : boardsOf(goal.kind === "improve" ? goal.on : null);
}
