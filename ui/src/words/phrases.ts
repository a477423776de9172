// Puts the protocol's codes into the current language.

import { slotsOf } from "../components/board/geometry";
import { characterOf } from "../components/face";
import type * as P from "../protocol";
import { latest } from "../views";
import { isolated, locale, nameOfPerson, t } from ".";
import { say } from "./grammar";

export const markOf = (player: P.Player): string => player.toUpperCase();
export const opponentOf = (player: P.Player): P.Player => (player === "x" ? "o" : "x");
export const resultFor = (side: P.Player, outcome: P.Outcome): P.MatchResult =>
  outcome === "draw" ? "draw" : outcome === side ? "win" : "loss";
export const placeOf = (slot: P.Slot): string => t.board.places[slot - 1] ?? "";

/** Facts in a row, set off by dots. */
export const dotted = (...parts: (string | false | null)[]): string =>
  parts.filter(Boolean).join(" · ");

export const nameOfFriend = (name: P.Name): string => isolated(name) || t.common.friend;

/** "Kiko" */
export const nameOfCharacter = (cpu: P.Cpu): string => t.characters[characterOf(cpu)].name;

export type Seats = [P.SeatView, P.SeatView];

/** The first seat, and the second: the order of a running score. */
export const seatsInOrder = ({ seats, firstSide }: P.Players): Seats => [
  seats[firstSide],
  seats[opponentOf(firstSide)],
];

/** `which` tells guests with no name apart. */
export function nameOfSeat(seat: P.SeatView, which: number | string): string {
  switch (seat.kind) {
    case "person":
      return nameOfPerson(seat);
    case "guest":
      return isolated(seat.name) || t.common.player(which);
    case "friend":
      return nameOfFriend(seat.name);
    case "cpu":
      return nameOfCharacter(seat);
  }
}

/** One of two players at this device. Whoever has given no name goes by their seat's number. */
export function seatName(seats: Seats, place: 0 | 1): string {
  const seat = seats[place];
  return "name" in seat && !seat.name ? t.common.player(place + 1) : nameOfSeat(seat, place + 1);
}

/** An opponent in a list, where a friend elsewhere may have the name of somebody here. */
export function nameInList(seat: P.SeatView): string {
  if (seat.kind === "guest" && !seat.name) return t.settings.guest;
  const name = nameOfSeat(seat, "");
  return seat.kind === "friend" ? `${name} (${t.common.online})` : name;
}

export function hasScore({ wins, draws }: P.Score): boolean {
  return wins[0] + wins[1] + draws > 0;
}

/** A running score's draws, if it has any. */
export const describeDraws = ({ draws }: P.Score) => draws > 0 && t.common.draws(draws);

/** How a pair stands: in their series, or else over all their matches, if they have finished any. */
export function standingOf(score: P.Score | null, series: P.SeriesView | null) {
  if (series) return { wins: series.score.wins, note: t.series.firstTo(series.winsNeeded) };
  return score && hasScore(score) ? { wins: score.wins, note: describeDraws(score) } : null;
}

export const boardsWonBy = ({ boards }: P.Grid, side: P.Player): number =>
  boards.filter((owner) => owner === side).length;

/** "1–0 · First to 2" */
export const describeSeries = ({ score, winsNeeded }: P.SeriesView): string =>
  dotted(hasScore(score) && score.wins.join("–"), t.series.firstTo(winsNeeded));

/** The CPU of a match against it, or of practice. */
export function cpuOf(players: P.Players): P.Cpu | null {
  const [, second] = seatsInOrder(players);
  return players.mode && second.kind === "cpu" ? second : null;
}

/** The side that is "you": against the CPU or a friend elsewhere, and not between two who are here. */
export function ownSideOf({ mode, firstSide }: P.Players): P.Player | null {
  return mode && mode !== "twoPlayer" ? firstSide : null;
}

export function nameOf(players: P.Players, side: P.Player): string {
  const { mode, seats, firstSide } = players;
  const seat = seats[side];
  if (mode === "twoPlayer") return seatName(seatsInOrder(players), side === firstSide ? 0 : 1);
  if (seat.kind === "cpu") return mode ? nameOfCharacter(seat) : nameOfCpu(seat);
  if (side !== ownSideOf(players)) return nameOfSeat(seat, markOf(side));
  return (mode === "link" && isolated(seat.name)) || t.common.you;
}

/** In letters. A longer name would crowd a sentence, so their mark stands for it. */
const LONGEST_NAME = 10;

export function hasLongName({ seats }: P.Players, side: P.Player): boolean {
  const seat = seats[side];
  return seat.kind !== "cpu" && seat.name.length > LONGEST_NAME;
}

export function nameOfRival(who: P.Rival): string {
  if (who === "matchMe") return t.opponents.matchMe.label;
  return who === "anyStrength" ? t.opponents.anyStrength : t.levels[who].name;
}

export function shortNameOfOpponent({ who, strength }: P.Cpu): string {
  return who === "anyStrength" ? t.opponents.strength(strength) : nameOfRival(who);
}

/** With Match me's strength, unless that would give away a hidden rating. */
function nameOfOpponent(cpu: P.Cpu): string {
  const name = shortNameOfOpponent(cpu);
  return cpu.who === "matchMe" && latest.settings.showRating ? `${name} (${cpu.strength})` : name;
}

/** "CPU (Easy)" */
export const nameOfCpu = (cpu: P.Cpu): string => `${t.common.cpu} (${nameOfOpponent(cpu)})`;

export const nameOfRating = ({ provisional }: { provisional: boolean }): string =>
  provisional ? t.rating.provisional : t.rating.name;

export const describeRating = (rating: P.RatingView): string =>
  `${nameOfRating(rating)}\u00a0${rating.value}`;

/** "+24", or "−24" with a true minus sign. */
export const formatChange = (change: number): string =>
  `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

export function describePlayers(players: P.Players): string {
  const cpu = cpuOf(players);
  const quick = players.quick && t.quick.name;
  if (!cpu) {
    const names = t.common.versus(nameOf(players, "x"), nameOf(players, "o"));
    return dotted(names, players.mode === "link" && t.common.online, quick);
  }
  const name = nameOfOpponent(cpu);
  if (players.mode !== "cpu") return t.common.practice(name);
  return dotted(t.common.versusCpu(nameOfCharacter(cpu), name), quick);
}

export function describeOutcome(players: P.Players | null, outcome: P.Outcome): string {
  if (outcome === "draw") return t.result.draw;
  if (!players) return t.result.wins(markOf(outcome));
  const cpu = cpuOf(players);
  if (outcome === ownSideOf(players))
    return cpu ? t.journey.youBeat(nameOfCharacter(cpu)) : t.result.youWin;
  return t.result.wins(nameOf(players, outcome));
}

/** Why a match ended as it did, on the board or off it. `board` is its last position. */
export function explainEnding(ending: P.Ending, board: P.BoardView, players: P.Players): string {
  const { outcome, cause } = ending;
  const side = outcome === "draw" ? board.toMove : opponentOf(outcome);
  const loser = hasLongName(players, side) ? markOf(side) : nameOf(players, side);
  switch (cause) {
    case "line":
    case "allClosed":
      return explainEnd(board.grid);
    case "noLineLeft":
      return t.result.noLineLeft;
    case "agreement":
      return t.result.agreed;
    case "resignation":
      if (ownSideOf(players) === outcome) return t.links.theyResigned;
      return ownSideOf(players) ? t.result.youResigned : t.result.resigned(loser);
    case "time":
      return outcome === "draw" ? t.result.outOfTimeDrawn(loser) : t.result.outOfTime(loser);
  }
}

/** Why a game that was played out ended as it did. */
export function explainEnd(grid: P.Grid): string {
  if (grid.line.length > 0) return t.result.line(grid.line);
  return boardsWonBy(grid, "x") === boardsWonBy(grid, "o")
    ? t.result.noLine
    : t.result.onlyALineWins;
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

/** A day in seconds since 1970. A clock that was far wrong can leave one that cannot be shown. */
export function describeDate(at: number, format: Intl.DateTimeFormat): string {
  const date = new Date(at * 1000);
  return Number.isNaN(date.getTime()) ? "" : format.format(date);
}

/** One of today's three, by its place among them. */
export const describeDaily = (place: number): string =>
  [t.dailies.easy, t.dailies.medium, t.dailies.hard][place] ?? "";

const MS_PER_DAY = 86_400_000;

/** A day of the calendar, counted from 1970. */
export function describeDay(
  day: number,
  parts: Intl.DateTimeFormatOptions = { month: "long", day: "numeric" },
): string {
  return new Intl.DateTimeFormat(locale, { ...parts, timeZone: "UTC" }).format(day * MS_PER_DAY);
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
  if (notice.kind === "matchesLost") return t.notices.matchesLost(notice.count);
  if (notice.kind === "tooNew" || !("file" in notice)) return t.notices[notice.kind];
  return t.notices[notice.kind][notice.file];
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
    case "dealt":
      return t.quick.dealt;
    case "undone":
      return t.board.undone;
    case "lowOnTime":
      return t.match.lowOnTime(markOf(cue.player));
    default:
      return "";
  }
}
