// What a match says at each moment.

import type { Preview } from "../../components/board";
import { slotsOf } from "../../components/board/geometry";
import type { PlayerFacts } from "../../components/player-card";
import { type Message, spoken } from "../../components/prompt";
import type { BoardView, MatchView, Player } from "../../protocol";
import { t } from "../../words";
import {
  describeOutcome,
  describeReason,
  describeSuggestion,
  describeTurn,
  explainEnd,
  markOf,
  nameOf,
  placeOf,
  rivalOf,
} from "../../words/phrases";

/** `facing` avoids numbers and words like "top left", which are wrong for the far player. */
export function messageOf({ setup, board, status }: MatchView, facing: boolean): Message {
  if (status.kind === "over") {
    const { outcome } = status;
    const detail = facing && outcome !== "draw" ? undefined : explainEnd(board.grid);
    return { title: describeOutcome(setup, outcome), detail, sign: { mark: outcome } };
  }
  const { forced, boards } = board.target;
  const where = forced && (facing ? t.match.playInLit : t.match.playIn(forced));
  const turn = { title: where || t.match.playAnywhere, sign: boards, side: board.toMove };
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
      const { reward } = status;
      const points = reward && spoken({ title: t.rank.earned(reward.points) });
      const gains = [points, reward?.levelledUp && t.rank.levelUp, suggestionOf(view)];
      return [spoken(messageOf(view, false)), ...gains].filter(Boolean).join(" ");
    }
    case "hint": {
      const move = board.suggestion && describeSuggestion(board.suggestion);
      return `${move} ${describeReason(status.reason, board.toMove)}`;
    }
    case "waiting":
    case "cpuThinking":
      return describeTurn(board);
    default:
      return "";
  }
}

export function factsOf(view: MatchView, side: Player): PlayerFacts {
  const { setup, board, status, boardsWon } = view;
  const active = status.kind === "over" ? status.outcome === side : board.toMove === side;
  const figure = boardsWon[side];
  const facts = { side, active, name: nameOf(setup, side), note: noteOf(view, side, active) };
  return { ...facts, figure: String(figure), unit: t.match.boards(figure) };
}

function noteOf({ setup, status, pair }: MatchView, side: Player, active: boolean): string {
  const over = status.kind === "over";
  if (setup.kind !== "twoPlayer" && side !== setup.side) return t.levels[setup.level].name;
  if (active && !over) return t.match.yourTurn;
  if (pair?.wins.some(Boolean)) {
    const [first, second] = pair.wins;
    return side === setup.side
      ? t.match.pairScore(first, second)
      : t.match.pairScore(second, first);
  }
  if (over) return active ? t.match.winner : "";
  return t.match.waiting;
}
