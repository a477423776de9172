import "./coaching.css";
import { announceChanges } from "../components/announcer";
import { board } from "../components/board";
import { slotsOf } from "../components/board/geometry";
import { button } from "../components/button";
import { backButton, heading } from "../components/page";
import { type Message, prompt, spoken } from "../components/prompt";
import { stage, toolbar } from "../components/stage";
import { type Child, fill, h, onChange, setText } from "../dom";
import type { Move, PuzzleView, Slot } from "../protocol";
import type { Mount } from "../screen";
import { dispatch } from "../shell";
import { latest } from "../views";
import { t } from "../words";
import { describeSuggestion, describeTurn, markOf, rivalOf } from "../words/phrases";
import { openAnalysis } from "./analyse/open";
import { boardActions, tapAgain } from "./board-actions";

export const puzzle: Mount<"puzzle"> = (start) => {
  let view: PuzzleView = start;
  const grid = board({
    ...boardActions,
    onIdleTap() {
      if (PHASES[view.status.kind] === "missed") dispatch({ kind: "undo" });
    },
    onPreview: (preview) => status.preview(tapAgain(preview)),
  });
  const title = heading("");
  const place = h("span", "soft");
  const status = prompt();
  const tools = toolbar();
  const say = announceChanges();
  const root = stage({
    name: "coaching",
    header: [backButton(), title, place],
    board: grid.root,
    panel: status.root,
    tools,
  });

  const drawTools = onChange(([phase]: [Phase, hasNext: boolean]) => {
    const analyse =
      phase === "solved" &&
      button({ label: t.analyse.title, icon: "analyse", press: () => openAnalysis(latest) });
    fill(tools, analyse, ...buttonsFor(phase, view, grid.focus));
    if (phase !== "open")
      tools.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  });

  return {
    root,
    focus: grid.focus,
    update(next, { settings }) {
      view = next;
      const message = messageOf(view);
      setText(title, titleOf(view));
      setText(place, view.number ? t.common.outOf(view.number, view.set.total) : "");
      grid.showNumbers(boardsNamed(view));
      grid.update(view.board, settings.confirmMoves);
      status.show(message);
      drawTools([PHASES[view.status.kind], view.hasNext]);
      say(message.busy ? "" : spoken(message));
    },
  };
};

const PHASES = {
  trying: "open",
  hinted: "open",
  judging: "open",
  slower: "missed",
  better: "missed",
  wrong: "missed",
  solved: "solved",
} as const;

type Phase = (typeof PHASES)[keyof typeof PHASES];

function titleOf({ source, goal }: PuzzleView): string {
  if (source === "daily") return t.puzzles.daily;
  if (goal.kind === "win") return t.puzzles.winIn(goal.moves);
  return source === "retry" ? t.common.tryAgain : t.puzzles.mistakes;
}

function messageOf({ source, goal, side, board, status, hasNext }: PuzzleView): Message {
  const words = t.puzzles;
  const mark = markOf(side);
  const title = goal.kind === "win" ? words.goal(mark, goal.left) : words.improve(mark);
  const task = { title, sign: { mark: side } };
  switch (status.kind) {
    case "trying": {
      const before =
        goal.kind === "win" ? goal.left < goal.moves && words.keepGoing : words.youPlayed(goal.on);
      return { ...task, detail: [before, describeTurn(board)].filter(Boolean).join(" ") };
    }
    case "hinted": {
      const detail = board.suggestion ? describeSuggestion(board.suggestion) : undefined;
      return { title, detail, sign: "hint", tone: "hint" };
    }
    case "judging":
      return { ...task, title: words.checking, busy: true };
    case "slower":
      return { title: words.slower, detail: words.quicker, sign: "hint", tone: "hint" };
    case "better":
      return { title: words.better, detail: words.findTheBest, sign: "up", tone: "hint" };
    case "wrong": {
      const { refutation } = status;
      const answer = board.outcome === rivalOf(side) ? words.answeredAndWins : words.answered;
      const detail = refutation ? answer(markOf(rivalOf(side)), refutation) : undefined;
      return { title: words.wrong, detail, sign: "warning", tone: "bad" };
    }
    case "solved": {
      const praise = goal.kind === "win" ? words.won : words.improved;
      const isLast = !hasNext && (source === "mistake" || source === "shipped");
      const detail = isLast ? `${praise} ${words.lastOne}` : praise;
      return { title: words.solved, detail, sign: "check", tone: "good" };
    }
  }
}

/** The boards that the message names, alone or in a move. */
function boardsNamed({ goal, board, status }: PuzzleView): Slot[] {
  const boardsOf = (move: Move | null) => (move ? [slotsOf(move)[0]] : []);
  if (status.kind === "hinted") return boardsOf(board.suggestion);
  if (status.kind === "wrong") return boardsOf(status.refutation);
  if (status.kind !== "trying") return [];
  const { forced } = board.target;
  return forced ? [forced] : boardsOf(goal.kind === "improve" ? goal.on : null);
}

function buttonsFor(phase: Phase, { source, hasNext }: PuzzleView, toBoard: () => void): Child[] {
  const skip = hasNext && button({ label: t.puzzles.skip, icon: "skip", press: { kind: "next" } });
  if (phase === "open") {
    const press = () => {
      dispatch({ kind: "hint" });
      toBoard();
    };
    return [button({ label: t.match.hint, icon: "hint", press }), skip];
  }
  const primary = true;
  if (phase === "missed") {
    return [
      button({ label: t.common.tryAgain, icon: "undo", primary, press: { kind: "undo" } }),
      skip,
    ];
  }
  if (hasNext)
    return [button({ label: t.common.next, icon: "forward", primary, press: { kind: "next" } })];
  const label = source === "retry" ? t.puzzles.backToReview : t.common.done;
  return [button({ label, icon: "check", primary, press: { kind: "back" } })];
}
