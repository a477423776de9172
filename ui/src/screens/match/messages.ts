// What a match says at each moment.

import type { Preview } from "../../components/board";
import { slotsOf } from "../../components/board/geometry";
import type { PlayerFacts } from "../../components/player-card";
import { type Message, spoken } from "../../components/prompt";
import type { BoardView, MatchView, Player, Reward } from "../../protocol";
import { t } from "../../words";
import {
  describeDraws,
  describeOutcome,
  describeReason,
  describeSuggestion,
  describeTurn,
  dotted,
  explainEnding,
  hasScore,
  markOf,
  nameOf,
  placeOf,
  rivalOf,
} from "../../words/phrases";

/** `facing` avoids numbers and words like "top left", which are wrong for the far player. */
export function messageOf(
  { setup, board, status, noLineLeft }: MatchView,
  facing: boolean,
): Message {
  if (status.kind === "over") {
    const { outcome, cause } = status;
    const detail = facing ? t.result.causes[cause] : explainEnding(status, board.grid, setup);
    return { title: describeOutcome(setup, outcome), detail, sign: { mark: outcome } };
  }
  const { forced, boards } = board.target;
  const where = forced && (facing ? t.match.playInLit : t.match.playIn(forced));
  const turn = { title: where || t.match.playAnywhere, sign: boards, side: board.toMove };
  if (noLineLeft && status.kind !== "hint")
    return { title: t.match.noLineLeft, detail: facing ? turn.title : describeTurn(board) };
  switch (status.kind) {
    case "cpuThinking":
      return { ...turn, title: t.match.thinking, detail: describeTurn(board), busy: true };
    case "findingHint":
      return { ...turn, detail: t.match.findingHint, busy: true };
    case "hint": {
      const detail = describeReason(status.reason, board.toMove);
      return { ...turn, detail, sign: "hint", tone: "hint" };
    }
    default:
      return { ...turn, detail: whyHere(board, facing) };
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
  if (!preview || (view.status.kind === "hint" && !preview.armed)) return null;
  const { sends, armed } = preview;
  const rival = markOf(rivalOf(view.board.toMove));
  const unforced = sends.boards.length > 0 ? t.match.frees(rival) : t.match.ends;
  const forced =
    sends.forced && (facing ? t.match.sendsToDashed(rival) : t.match.sends(rival, sends.forced));
  return [armed && t.match.tapAgain, forced || unforced].filter(Boolean).join(" ");
}

/** After a run of wins or losses, the level to try next. */
export function suggestionOf({ setup, status }: MatchView): string | undefined {
  if (status.kind !== "over" || !status.reward?.suggestion) return;
  const run = status.outcome === setup.side ? t.result.winningRun : t.result.losingRun;
  return run(t.levels[status.reward.suggestion].name);
}

/** The state for a screen reader. The move itself has just been announced, from its cue. */
export function announcementOf(view: MatchView): string {
  const { board, status } = view;
  switch (status.kind) {
    case "over": {
      const reward = soleRewardOf(view);
      const points = reward && spoken({ title: t.rank.earned(reward.points) });
      const seated = (["x", "o"] as const).map((side) => {
        const gain = gainOf(view, side);
        return gain && spoken({ title: `${nameOf(view.setup, side)}, ${gain}` });
      });
      const gains = [points, reward?.levelledUp && t.rank.levelUp, ...seated, suggestionOf(view)];
      return [spoken(messageOf(view, false)), ...gains].filter(Boolean).join(" ");
    }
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
  const { setup, board, status, seats, clocks, boardsWon } = view;
  const over = status.kind === "over";
  const active = over ? status.outcome === side : board.toMove === side;
  const isCpu = setup.kind !== "twoPlayer" && side !== setup.side;
  return {
    side,
    seat: isCpu ? "cpu" : seats[side],
    name: seats[side].name || nameOf(setup, side),
    note: isCpu ? t.levels[setup.level].name : noteOf(view, side, active),
    boards: boardsWon[side],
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
export function gainOf({ setup, status, seats }: MatchView, side: Player): string | undefined {
  if (status.kind !== "over" || setup.kind !== "twoPlayer") return;
  const [, reward] = status.rewards.find(([person]) => person === seats[side].person) ?? [];
  return reward && describeGain(reward);
}

export const describeGain = ({ points, levelledUp }: Reward): string =>
  levelledUp ? t.rank.levelUp : t.rank.earned(points);

/** The reward that no seat shows: against the CPU, or between two guests. */
export function soleRewardOf(view: MatchView): Reward | null {
  if (view.status.kind !== "over" || gainOf(view, "x") || gainOf(view, "o")) return null;
  return view.status.reward;
}

/** The running score, as this side would tell it. */
export function scoreOf({ setup, pair }: MatchView, side: Player): string | null {
  if (!pair || !hasScore(pair)) return null;
  const [first, second] = pair.wins;
  const [wins, losses] = side === setup.side ? [first, second] : [second, first];
  return dotted(t.match.pairScore(wins, losses), describeDraws(pair));
}
