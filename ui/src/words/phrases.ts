// Puts the protocol's codes into the current language.

import { slotsOf } from "../components/board/geometry";
import type * as P from "../protocol";
import { latest } from "../views";
import { locale, t } from ".";
import { entries, say } from "./grammar";

export const markOf = (player: P.Player): string => player.toUpperCase();
export const rivalOf = (player: P.Player): P.Player => (player === "x" ? "o" : "x");
export const placeOf = (slot: P.Slot): string => t.board.places[slot - 1] ?? "";

/** Facts in a row, set off by dots. */
export const dotted = (...parts: (string | false | null)[]): string =>
  parts.filter(Boolean).join(" · ");

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name that is written from the right from reordering the sentence around it. */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

export const nameOfFriend = (name: P.Name): string => isolated(name) || t.links.friend;

export function seatName(names: [P.Name, P.Name], seat: 0 | 1): string {
  return isolated(names[seat]) || t.common.player(seat + 1);
}

export function hasScore({ wins, draws }: P.PairScore): boolean {
  return wins[0] + wins[1] + draws > 0;
}

/** A running score's draws, if it has any. */
export const describeDraws = ({ draws }: P.PairScore) => draws > 0 && t.match.draws(draws);

/** Who played: a match of this app's, or whatever names a pasted game gives. */
export type Players = P.Setup | { kind: "pasted"; names: P.ByPlayer<string | null> };

export const isByLink = (players: Players) => players.kind === "twoPlayer" && players.byLink;

/** The side that is "you": against the CPU or a friend elsewhere, and not between two who are here. */
function ownSideOf(players: Players): P.Player | null {
  if (players.kind === "pasted") return null;
  return players.kind !== "twoPlayer" || players.byLink ? players.side : null;
}

/** A copied game calls the CPU "CPU (easy)" in every language, for programs to read. */
function translateCpu(name: string): string {
  const [, level] = entries(t.levels).find(([level]) => name === `CPU (${level})`) ?? [];
  return level ? `${t.common.cpu} (${level.name})` : name;
}

export function nameOf(setup: Players, player: P.Player): string {
  if (setup.kind === "pasted") {
    const name = setup.names[player];
    return name === null ? t.common.player(markOf(player)) : isolated(translateCpu(name));
  }
  const isFirst = player === setup.side;
  if (setup.kind !== "twoPlayer") return isFirst ? t.common.you : t.common.cpu;
  if (!setup.byLink) return seatName(setup.names, isFirst ? 0 : 1);
  return isFirst ? isolated(setup.names[0]) || t.common.you : nameOfFriend(setup.names[1]);
}

type Opponent = Pick<Extract<P.Setup, { kind: "cpu" }>, "level" | "strength" | "matched" | "named">;

export function shortNameOfOpponent({ level, strength, matched, named }: Opponent): string {
  if (matched) return t.opponents.matchMe.label;
  return named ? t.levels[level].name : t.opponents.strength(strength);
}

/** With Match me's strength, unless that would give away a hidden rating. */
export function nameOfOpponent(opponent: Opponent): string {
  const name = shortNameOfOpponent(opponent);
  return opponent.matched && latest.settings.showRating ? `${name} (${opponent.strength})` : name;
}

export const nameOfRating = ({ provisional }: { provisional: boolean }): string =>
  provisional ? t.rating.provisional : t.rating.name;

export const describeRating = (rating: P.RatingView): string =>
  `${nameOfRating(rating)}\u00a0${rating.value}`;

/** "+24", or "−24" with a true minus sign. */
export const formatChange = (change: number): string =>
  `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

export function describeSetup(setup: P.Setup): string {
  if (setup.kind === "twoPlayer") {
    const players = t.common.versus(nameOf(setup, "x"), nameOf(setup, "o"));
    return dotted(players, setup.byLink && t.links.byLink);
  }
  const name = nameOfOpponent(setup);
  return setup.kind === "cpu" ? t.common.versusCpu(name) : t.common.practice(name);
}

export function describeOutcome(setup: Players | null, outcome: P.Outcome): string {
  if (outcome === "draw") return t.result.draw;
  if (!setup) return t.result.wins(markOf(outcome));
  if (outcome === ownSideOf(setup)) return t.result.youWin;
  const isCpu = setup.kind === "cpu" || setup.kind === "practice";
  return isCpu ? t.result.cpuWins : t.result.wins(nameOf(setup, outcome));
}

/** Why a match ended as it did, on the board or off it. */
export function explainEnding(ending: P.Ending, grid: P.Grid, players: Players): string {
  const { outcome, cause } = ending;
  const loser = outcome === "draw" ? null : nameOf(players, rivalOf(outcome));
  switch (cause) {
    case "line":
    case "allClosed":
      return explainEnd(grid);
    case "noLineLeft":
      return t.result.noLineLeft;
    case "agreement":
      return t.result.agreed;
    case "resignation":
      if (ownSideOf(players) === outcome) return t.links.theyResigned;
      return loser && !ownSideOf(players) ? t.result.resigned(loser) : t.result.youResigned;
    case "time":
      return loser ? t.result.outOfTime(loser) : t.result.outOfTimeDrawn;
  }
}

/** Why a game that was played out ended as it did. */
export function explainEnd({ line, boards }: P.Grid): string {
  if (line.length > 0) return t.result.line(line);
  const won = (player: P.Player) => boards.filter((owner) => owner === player).length;
  return won("x") === won("o") ? t.result.noLine : t.result.onlyALineWins;
}

export function describeBoard(board: P.Slot, state: P.Outcome | null): string {
  if (state === null) return t.board.open(board);
  return state === "draw" ? t.board.drawn(board) : t.board.won(board, markOf(state));
}

export function describeMove(player: P.Player, move: P.Move): string {
  const [board, cell] = slotsOf(move);
  return t.board.played(markOf(player), board, placeOf(cell));
}

export function describeSuggestion(move: P.Move): string {
  const [board, cell] = slotsOf(move);
  return t.board.suggestion(board, placeOf(cell));
}

export function describeTurn({ toMove, target }: P.BoardView): string {
  const mark = markOf(toMove);
  return target.forced ? t.match.toPlayIn(mark, target.forced) : t.match.toPlayAnywhere(mark);
}

export function describeReason(reason: P.Reason, player: P.Player): string {
  return say(t.reasons, reason, markOf(rivalOf(player)));
}

export function describeIdea(idea: P.Idea, player: P.Player): string {
  return say(t.ideas, idea, markOf(rivalOf(player)));
}

export function describeFault(fault: P.Fault, player: P.Player): string {
  return say(t.faults, fault, markOf(rivalOf(player)));
}

/** A day in seconds since 1970. A clock that was far wrong can leave one that cannot be shown. */
export function describeDate(at: number, format: Intl.DateTimeFormat): string {
  const date = new Date(at * 1000);
  return Number.isNaN(date.getTime()) ? "" : format.format(date);
}

const MS_PER_DAY = 86_400_000;

/** A day of the calendar, counted from 1970. */
export function describeDay(
  day: number,
  parts: Intl.DateTimeFormatOptions = { month: "long", day: "numeric" },
): string {
  return new Intl.DateTimeFormat(locale, { ...parts, timeZone: "UTC" }).format(day * MS_PER_DAY);
}

export function describeSlip(slip: P.Slip): string {
  return slip.kind === "illegal" ? say(t.illegal, slip.why) : say(t.learn.slips, slip);
}

export function describeRefusal(refusal: P.Refusal): string {
  if (refusal.kind === "illegal") return say(t.illegal, refusal.why);
  if (refusal.kind === "unreadable") return describeReadError(refusal.error);
  if (refusal.kind === "badBackup") return say(t.badBackups, refusal.why);
  return say(t.refusals, refusal);
}

function describeReadError(error: P.ReadError): string {
  const words = t.sharing;
  switch (error.kind) {
    case "ambiguous":
      return words.ambiguous(words.reading(error.first), words.reading(error.second));
    case "illegalGame": {
      const { number, played, why } = error;
      const broken =
        why.kind === "wrongBoard"
          ? words.hadToPlay(markOf(why.player), why.required)
          : say(t.illegal, why);
      return words.badMove(number, played, broken);
    }
    case "outOfTurn":
      return words.badMove(error.number, error.played, words.outOfTurn(markOf(error.expected)));
    case "impossiblePosition":
      return words.impossible(say(words.impossibilities, error.why));
    default:
      return say(words.errors, error);
  }
}

export function describeNotice(notice: P.Notice): string {
  if (notice.kind === "matchesSkipped") return t.notices.matchesSkipped(notice.count);
  return "file" in notice ? t.notices[notice.kind][notice.file] : t.notices[notice.kind];
}

/** What a screen reader says of a cue. Each screen announces its own state, results included. */
export function narrate(cue: P.Cue): string {
  switch (cue.kind) {
    case "placed":
      return describeMove(cue.player, cue.move);
    case "boardWon":
      return describeBoard(cue.board, cue.player);
    case "boardDrawn":
      return describeBoard(cue.board, "draw");
    case "undone":
      return t.board.undone;
    case "lowOnTime":
      return t.match.lowOnTime(markOf(cue.player));
    default:
      return "";
  }
}
