// Analyse and its editor.

import type * as P from "../../protocol";
import { grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  analyse: {
    title: "Analyse",
    replace: {
      question: "Replace your analysis?",
      warning: "The moves and variations that you have in Analyse will be lost.",
      verb: "Replace",
    },
    copyTitle: "Copy the moves up to here",
    copyLine: "Copy moves",
    copyAll: { label: "Copy the whole analysis", detail: "Every move, with the variations" },

    chancesOf: (mark: string) => `${mark}’s chances`,
    bestLines: "Best lines",
    depth: (depth: number) => `Depth ${depth}`,
    stopped: (depth: number) => `Stopped at depth ${depth}`,
    showValues: "Show chances",
    hideValues: "Hide chances",
    hidden: "Chances are hidden",
    /** One letter each, before a number, in the smallest of cells. */
    signs: { win: "W", loss: "L" },
    estimate: (percent: string) => `chances ${percent}`,
    winsWithin: (mark: string, moves: number) =>
      count(moves, { one: `${mark} wins in # move`, other: `${mark} wins within # moves` }),
    draws: "proved draw",
    bestMove: "best move",

    moves: "Moves",
    start: "Start",
    variation: "Variation",
    invitation: "Play for either side. Go back and play another move to begin a variation.",
    more: "More",
    promote: "Make this the main line",
    delete: "Delete from here",
    deletes: (move: P.Move) => `${move} and all that follows it`,
    restart: "Start again",

    keys: {
      step: "Previous or next move",
      ends: "First or last position",
      variations: "Previous or next variation",
      values: "Show or hide the chances",
    },
    withheld: "Chances are hidden until your match with a friend ends",
  },

  editor: {
    title: "Edit position",
    instructions: "Arrow keys move. Enter places or removes a mark; so do X, O and Delete.",
    place: "Place",
    toMove: "To move",
    board: "In board",
    anyBoard: "Any",
    clear: "Clear",
    invitation: "Tap a cell to place a mark, or a mark to remove it.",
    possible: "The position is possible.",
    unsent: (mark: string, board: P.Slot, place: string) =>
      `To play in board ${board}, ${mark} needs a mark in a ${place} cell that could be the last move.`,
    unfreed: (mark: string) =>
      `No last move by ${mark} could give a free move. Choose the board to play in.`,
    keys: { place: "Place that mark", remove: "Remove the mark" },
    discard: {
      question: "Discard your changes?",
      warning: "The position that you have set up will be lost.",
      verb: "Discard",
    },
  },
};

export type AnalyseCatalogue = typeof en;
