// What a match says at each moment.

import type { Preview } from "../../components/board";
import { slotsOf } from "../../components/board/geometry";
import { readLastMove } from "../../components/board/labels";
import { characterOf } from "../../components/face";
import type { PlayerFacts } from "../../components/player-card";
import { type Message, spoken } from "../../components/prompt";
import type { MatchStatus, MatchView, Player } from "../../protocol";
import { t } from "../../words";
import { describeAdvice, describeIdea, nameOfOther } from "../../words/coaching";
import {
  describeOutcome,
  describeSuggestion,
  describeTurn,
  dotted,
  explainEnding,
  markOf,
  nameOf,
  opponentOf,
  placeOf,
  shortNameOfOpponent,
  standingOf,
} from "../../words/phrases";
import { flagsOf } from "./flags";
import { describeLooking } from "./looking";
import { moodOf } from "./mood";
import { describeWarning, netNewsOf, speakWarning, warningOf } from "./net";
import { describeReward, gainOf, sentenceOf, soleRewardOf } from "./rewards";
import { greetingOf } from "./rival";
import { describeSeriesEnd, seriesWinsOf } from "./series";

const isHinted = ({ kind }: MatchStatus) => kind === "idea" || kind === "hint";

/** `facing` avoids numbers and words like "top left", which are wrong for the far player. */
export function messageOf(view: MatchView, facing: boolean): Message {
  const { players, board, status, noLineLeft, looking, moves } = view;
  if (looking !== null) return describeLooking(looking, moves.length);
  if (status.kind === "over") {
    const { outcome, cause } = status;
    const namesBoards = facing && cause === "line";
    const why = namesBoards ? t.result.causes.line : explainEnding(status, board, players);
    const detail = (players.mode === "twoPlayer" && netNewsOf(view)) || why;
    return { title: describeOutcome(players, outcome), detail };
  }
  const warning = warningOf(view);
  if (warning) return describeWarning(view, warning);
  const { forced } = board.target;
  const where = forced && (facing ? t.match.playInLit : t.match.playIn(forced));
  const turn = { title: where || t.match.playAnywhere };
  if (noLineLeft && !isHinted(status))
    return { title: t.match.noLineLeft, detail: facing ? turn.title : describeTurn(board) };
  switch (status.kind) {
    case "cpuThinking":
      return {
        ...turn,
        title: t.match.thinking(nameOf(players, board.toMove)),
        detail: describeTurn(board),
        flags: flagsOf(view, facing),
        busy: true,
      };
    case "findingHint":
      return { ...turn, detail: t.match.findingHint, busy: true };
    case "idea":
    case "hint": {
      const title = status.kind === "hint" ? t.tryThis : status.isWon ? t.sureWin : turn.title;
      return { title, detail: describeHint(view), sign: "hint", tone: "hint", isAdvice: true };
    }
    default:
      // Flags would take the place of a challenge's task.
      if (view.journey?.step.task && !view.started)
        return { ...turn, detail: guidanceOf(view, facing) };
      return { ...turn, detail: guidanceOf(view, facing), flags: flagsOf(view, facing) };
  }
}

function describeHint({ status, players, board }: MatchView): string {
  if (status.kind === "idea") return describeIdea(status.idea, nameOfOther(players, board.toMove));
  if (status.kind !== "hint") return "";
  const advice = describeAdvice(status.remarks, players, board.toMove);
  return status.several ? `${advice} ${t.asGood}` : advice;
}

/**
 * What is said before a player's own first move: a challenge's task; to a newcomer, the goal and the
 * sending rule; or else the rival's greeting.
 */
function introductionOf(view: MatchView): string | undefined {
  const { isNewcomer, moves, dealt, started, journey } = view;
  if (journey?.step.task) return started ? undefined : t.challenges[journey.step.task];
  // The first minute has just shown a newcomer on the journey both.
  const needsRules = isNewcomer && !journey && moves.length < dealt + 2;
  return needsRules ? `${t.goal.rule} ${t.match.opening}` : greetingOf(view);
}

function guidanceOf(view: MatchView, facing: boolean): string {
  const reminders = [whyHere(view, facing), view.isNewcomer && t.goal.rule];
  return introductionOf(view) || reminders.filter(Boolean).join(" ");
}

/** Spells out the sending rule on every turn, for a player who has taken no lesson. */
function whyHere({ board, moves, dealt }: MatchView, facing: boolean): string | undefined {
  const { lastMove, toMove, target } = board;
  if (!lastMove) return t.match.opening;
  if (moves.length === dealt) return t.quick.dealt;
  if (board.grid.boards[slotsOf(lastMove)[0] - 1] === "draw") return t.firstMinute.drawnBoard;
  if (facing) return target.forced ? undefined : t.match.freeMove;
  const [, cell] = slotsOf(lastMove);
  if (!target.forced) return t.match.sentToClosed(cell);
  return t.match.sentBy(markOf(opponentOf(toMove)), placeOf(cell));
}

export function describePreview(preview: Preview | null, view: MatchView, facing: boolean) {
  // A hint's reason or a warning stays in view while the player looks at the cells that it names.
  if (!preview || ((isHinted(view.status) || warningOf(view)) && !preview.armed)) return null;
  const { sends, armed } = preview;
  const rival = markOf(opponentOf(view.board.toMove));
  const unforced = sends.boards.length > 0 ? t.match.frees(rival) : t.match.ends;
  const forced =
    sends.forced && (facing ? t.match.sendsToDashed(rival) : t.match.sends(rival, sends.forced));
  return [armed && t.match.tapAgain, forced || unforced].filter(Boolean).join(" ");
}

/** The state for a screen reader. The move itself has just been announced, from its cue. */
export function announcementOf(view: MatchView): string {
  const { board, status, looking } = view;
  if (looking !== null) {
    return spoken({ ...describeLooking(looking, view.moves.length), detail: readLastMove(board) });
  }
  const warning = warningOf(view);
  if (warning) return speakWarning(view, warning);
  switch (status.kind) {
    case "over": {
      const reward = soleRewardOf(view);
      const seated = (["x", "o"] as const).map((side) => {
        const gain = gainOf(view, side);
        return gain && spoken({ title: `${nameOf(view.players, side)}, ${gain}` });
      });
      const series = describeSeriesEnd(view)?.title;
      const sentence = view.players.mode !== "twoPlayer" && sentenceOf(view);
      const gained = reward ? describeReward(reward).map((title) => spoken({ title })) : [];
      const gains = [series, sentence, ...gained, ...seated];
      return [spoken(messageOf(view, false)), ...gains].filter(Boolean).join(" ");
    }
    case "idea":
      return `${spoken({ title: status.isWon ? t.sureWin : undefined, detail: describeHint(view) })} ${t.match.hintAgain}`;
    case "hint": {
      const move = board.suggestion && describeSuggestion(board.suggestion);
      return `${move} ${describeHint(view)}`;
    }
    case "waiting":
    case "cpuThinking": {
      if (view.noLineLeft) return spoken(messageOf(view, false));
      const introduction = status.kind === "waiting" && introductionOf(view);
      return [introduction, describeTurn(board)].filter(Boolean).join(" ");
    }
    default:
      return "";
  }
}

export function factsOf(view: MatchView, side: Player): PlayerFacts {
  const { players, board, status, clocks, looking } = view;
  const seat = players.seats[side];
  const over = status.kind === "over";
  const active = looking === null && (over ? status.outcome : board.toMove) === side;
  const isCpu = seat.kind === "cpu";
  return {
    side,
    portrait: isCpu
      ? { character: characterOf(seat), mood: moodOf(view) }
      : { name: seat.name, colour: seat.kind === "person" ? seat.colour : null },
    name: (!isCpu && seat.name) || nameOf(players, side),
    note: isCpu ? shortNameOfOpponent(seat) : noteOf(view, side, active),
    grid: board.grid,
    time: clocks && {
      left: clocks.left[side],
      low: clocks.low[side],
      running: clocks.running === side,
    },
    hasNet: view.net?.sides[side] ?? false,
    series: seriesWinsOf(view, side),
    active,
    over,
  };
}

function noteOf(view: MatchView, side: Player, active: boolean): string {
  if (view.looking !== null) return "";
  if (view.status.kind !== "over") return active ? t.match.yourTurn : t.match.waiting;
  return gainOf(view, side) ?? (active ? t.match.winner : "");
}

/** The running score, as this side would tell it. */
export function scoreOf(view: MatchView, side: Player): string | null {
  const { players, series, inTournament } = view;
  const standing = !inTournament && standingOf(view.score, series);
  if (!standing) return null;
  const [first, second] = standing.wins;
  const [wins, losses] = side === players.firstSide ? [first, second] : [second, first];
  return dotted(t.match.pairScore(wins, losses), standing.note);
}

/** Which tools a match has. */
export function phaseOf({ looking, status }: MatchView): "playing" | "looking" | "over" {
  if (looking !== null) return "looking";
  return status.kind === "over" ? "over" : "playing";
}
