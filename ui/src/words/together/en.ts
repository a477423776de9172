// The safety net, series and tournaments.

import type * as P from "../../protocol";
import { table } from "../grammar";

export const en = {
  net: {
    name: "Safety net",
    detail: "Warns you before a big mistake.",
    /** `name` is the opponent's. */
    careful: table<P.Cost, (name: string) => string>({
      match: (name) => `Careful: ${name} would win`,
      board: (name) => `Careful: ${name} gets a board`,
      freeMove: (name) => `Careful: ${name} can go anywhere`,
      chances: () => "Careful: look again",
    }),
    choose: "Pick another cell, or tap again to play it.",
    answer: (name: string, board: P.Slot, place: string) =>
      `${name} would answer in board ${board}, ${place}.`,
    offer: (name: string) => `A safety net would warn ${name} before big mistakes.`,
    outgrown: (name: string) => `${name} has outgrown the safety net!`,
    youOutgrew: "You have outgrown the safety net!",
    had: "with a safety net",
  },

  series: {
    name: "Series",
    single: "One match",
    firstTo: (wins: number) => `First to ${wins}`,
    won: (wins: number, needed: number) => `${wins} of ${needed} wins in the series`,
    next: "Next match",
    winner: (name: string) => `${name} wins the series!`,
  },

  tournament: {
    title: "Tournament",
    about: (fewest: number, most: number) =>
      `${fewest} to ${most} players. Everyone plays everyone.`,
    invitation: "For three or more players",
    guest: "Add a guest",
    add: (name: string) => `Add ${name}`,
    remove: (name: string) => `Remove ${name}`,
    netFor: (name: string) => `Safety net for ${name}`,
    quick: "Quick matches",
    quickDetail: "Each starts halfway, with nobody ahead.",
    begin: "Start the tournament",
    match: (number: number, total: number) => `Match ${number} of ${total}`,
    against: "vs",
    play: "Start the match",
    standings: "Standings",
    columns: { player: "Player", played: "Played", boards: "Boards", points: "Points" },
    scoring: "A win is 1 point and a draw is ½. If points are equal, the boards won decide.",
    leader: "in the lead",
    left: "has left",
    finished: "Finished",
    winner: (name: string) => `${name} wins the tournament!`,
    winners: (names: string) => `${names} share the win!`,
    another: "New tournament",
    more: "Leave or end the tournament",
    leave: (name: string) => `${name} leaves`,
    leaveQuestion: (name: string) => `Does ${name} leave?`,
    leaveWarning: "They lose every match that they have not finished.",
    leaveVerb: "Leave",
    end: "End the tournament",
    endQuestion: "End the tournament?",
    endWarning:
      "The standings and any unfinished match are deleted. Finished matches stay in History.",
  },
};

export type TogetherCatalogue = typeof en;
