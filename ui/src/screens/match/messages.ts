// What a match says at each moment.

import type { Preview } from "../../components/board";
import { slotsOf } from "../../components/board/geometry";
import { characterOf } from "../../components/face";
import type { PlayerFacts } from "../../components/player-card";
import { type Message, spoken } from "../../components/prompt";
import type { BoardView, MatchStatus, MatchView, Player, Reward } from "../../protocol";
import { t } from "../../words";
import {
  describeDraws,
  describeIdea,
  describeOutcome,
  describeRating,
  describeReason,
  describeSuggestion,
  describeTurn,
  dotted,
  explainEnding,
  formatChange,
  hasScore,
  markOf,
  nameOf,
  placeOf,
  rivalOf,
  shortNameOfOpponent,
} from "../../words/phrases";
import { flagsOf } from "./flags";
import { moodOf } from "./mood";

const isHinted = ({ kind }: MatchStatus) => kind === "idea" || kind === "hint";

/** `facing` avoids numbers and words like "top left", which are wrong for the far player. */
export function messageOf(view: MatchView, facing: boolean): Message {
  const { setup, board, status, noLineLeft } = view;
  if (status.kind === "over") {
    const { outcome, cause } = status;
    const detail = facing ? t.result.causes[cause] : explainEnding(status, board.grid, setup);
    const ending = { title: describeOutcome(setup, outcome), detail, sign: { mark: outcome } };
    return outcome === "draw" ? ending : { ...ending, side: outcome, tone: "won" };
  }
  const { forced } = board.target;
  const where = forced && (facing ? t.match.playInLit : t.match.playIn(forced));
  const turn = { title: where || t.match.playAnywhere };
  if (noLineLeft && !isHinted(status))
    return { title: t.match.noLineLeft, detail: facing ? turn.title : describeTurn(board) };
  switch (status.kind) {
    case "cpuThinking":
      return {
        ...turn,
        title: t.match.thinking,
        detail: describeTurn(board),
        flags: flagsOf(view, facing),
        busy: true,
      };
    case "findingHint":
      return { ...turn, detail: t.match.findingHint, busy: true };
    case "idea":
      return {
        ...turn,
        detail: describeIdea(status.idea, board.toMove),
        sign: "hint",
        tone: "hint",
      };
    case "hint": {
      const detail = describeReason(status.reason, board.toMove);
      return { ...turn, detail, sign: "hint", tone: "hint" };
    }
    default:
      return { ...turn, detail: whyHere(board, facing), flags: flagsOf(view, facing) };
  }
}

/** Spells out the sending rule on every turn, for a player who has taken no lesson. */
function whyHere({ lastMove, toMove, target }: BoardView, facing: boolean): string | undefined {
  if (!lastMove) return t.match.opening;
  if (facing) return target.forced ? undefined : t.match.freeMove;
  const [, cell] = slotsOf(lastMove);
  if (!target.forced) return t.match.sentToClosed(cell);
  return t.match.sentBy(markOf(rivalOf(toMove)), placeOf(cell));
}

export function describePreview(preview: Preview | null, view: MatchView, facing: boolean) {
  // A hint's reason stays in view while the player looks at the cells that it names.
  if (!preview || (isHinted(view.status) && !preview.armed)) return null;
  const { sends, armed } = preview;
  const rival = markOf(rivalOf(view.board.toMove));
  const unforced = sends.boards.length > 0 ? t.match.frees(rival) : t.match.ends;
  const forced =
    sends.forced && (facing ? t.match.sendsToDashed(rival) : t.match.sends(rival, sends.forced));
  return [armed && t.match.tapAgain, forced || unforced].filter(Boolean).join(" ");
}

/** What is worth adding to a result against the CPU, weightiest first. `moments` are its review's. */
export function remarksOf({ setup, status }: MatchView, moments = 0): string[] {
  if (setup.kind !== "cpu" || status.kind !== "over" || !status.reward) return [];
  const { medals, rating, suggestion } = status.reward;
  const [words, medal] = [t.result, medals.at(-1)];
  const [hasWon, hasLost] = [status.outcome === setup.side, status.outcome === rivalOf(setup.side)];
  const remarks = [
    medal && words.medal(t.levels[medal].name),
    hasWon && rating && (status.help.hint || status.help.undo) && t.rating.helped,
    suggestion && (hasWon ? words.winningRun : words.losingRun)(t.levels[suggestion].name),
    hasLost && (moments > 0 ? words.moments(moments) : words.goodTry),
  ];
  return remarks.filter((remark) => typeof remark === "string");
}

function describeRatingMove({ before, after, provisional }: NonNullable<Reward["rating"]>) {
  const now = describeRating({ value: after, provisional });
  return before === null ? now : `${now} (${formatChange(after - before)})`;
}

/** The state for a screen reader. The move itself has just been announced, from its cue. */
export function announcementOf(view: MatchView): string {
  const { board, status } = view;
  switch (status.kind) {
    case "over": {
      const reward = soleRewardOf(view);
      const points = reward?.points && spoken({ title: t.rank.earned(reward.points) });
      const seated = (["x", "o"] as const).map((side) => {
        const gain = gainOf(view, side);
        return gain && spoken({ title: `${nameOf(view.setup, side)}, ${gain}` });
      });
      const rating = reward?.rating && spoken({ title: describeRatingMove(reward.rating) });
      const levelUp = reward?.levelledUp && t.rank.levelUp;
      const gains = [rating, points, levelUp, ...seated, ...remarksOf(view)];
      return [spoken(messageOf(view, false)), ...gains].filter(Boolean).join(" ");
    }
    case "idea":
      return `${describeIdea(status.idea, board.toMove)} ${t.match.hintAgain}`;
    case "hint": {
      const move = board.suggestion && describeSuggestion(board.suggestion);
      return `${move} ${describeReason(status.reason, board.toMove)}`;
    }
    case "waiting":
    case "cpuThinking":
      return view.noLineLeft ? spoken(messageOf(view, false)) : describeTurn(board);
    default:
      return "";
  }
}

export function factsOf(view: MatchView, side: Player): PlayerFacts {
  const { setup, board, status, seats, clocks } = view;
  const over = status.kind === "over";
  const active = over ? status.outcome === side : board.toMove === side;
  const isCpu = setup.kind !== "twoPlayer" && side !== setup.side;
  return {
    side,
    seat: isCpu ? { character: characterOf(setup), mood: moodOf(view) } : seats[side],
    name: seats[side].name || nameOf(setup, side),
    note: isCpu ? shortNameOfOpponent(setup) : noteOf(view, side, active),
    grid: board.grid,
    time: clocks && {
      left: clocks.left[side],
      low: clocks.low[side],
      running: clocks.running === side,
    },
    active,
    over,
  };
}

function noteOf(view: MatchView, side: Player, active: boolean): string {
  if (view.status.kind !== "over") return active ? t.match.yourTurn : t.match.waiting;
  return gainOf(view, side) ?? (active ? t.match.winner : "");
}

/** What a match between two players brought the person on this side. A guest earns nothing. */
function rewardOf({ setup, status, seats }: MatchView, side: Player): Reward | undefined {
  if (status.kind !== "over" || setup.kind !== "twoPlayer") return;
  return status.rewards.find(([person]) => person === seats[side].person)?.[1];
}

/** A match that was too short for points has nothing to tell. */
export function gainOf(view: MatchView, side: Player): string | undefined {
  const reward = rewardOf(view, side);
  return reward?.points ? describeGain(reward) : undefined;
}

export const describeGain = ({ points, levelledUp }: Reward): string =>
  levelledUp ? t.rank.levelUp : t.rank.earned(points);

/** The reward that no seat shows: against the CPU, or between two guests. */
export function soleRewardOf(view: MatchView): Reward | null {
  if (view.status.kind !== "over" || rewardOf(view, "x") || rewardOf(view, "o")) return null;
  return view.status.reward;
}

/** The running score, as this side would tell it. */
export function scoreOf({ setup, pair }: MatchView, side: Player): string | null {
  if (!pair || !hasScore(pair)) return null;
  const [first, second] = pair.wins;
  const [wins, losses] = side === setup.side ? [first, second] : [second, first];
  return dotted(t.match.pairScore(wins, losses), describeDraws(pair));
}
