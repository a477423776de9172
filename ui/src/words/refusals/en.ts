// Why a move or an action was refused.

import type * as P from "../../protocol";
import { facts } from "../grammar";

export const en = {
  illegal: facts<P.IllegalMove>({
    gameOver: "The match is over.",
    wrongBoard: ({ required }) => `You must play in board ${required}.`,
    boardClosed: ({ board }) => `Board ${board} is closed.`,
    cellTaken: "That cell is taken.",
  }),

  refusals: facts<Exclude<P.Refusal, { kind: "illegal" | "unreadable" | "badBackup" }>>({
    outdated: "The board has just changed. Try again.",
    notYourTurn: "Wait for your turn.",
    paused: "The match is paused.",
    nothingToUndo: "There is nothing to undo.",
    helpOff: "Hints and undo are switched off.",
    notAvailable: "That can’t be done just now.",
    busy: "Still saving. Try again in a moment.",
    filesOutOfReach:
      "The saved files cannot all be opened, so nothing was changed. Restart the app to try again.",
    noRoom: "That could not be saved, so nothing was changed. The device may be full.",
    nameTooLong: ({ limit }) => `A name can have up to ${limit} characters.`,
    nameTaken: "Someone here already has that name.",
    nameMissing: "Enter a name.",
    tooManyPeople: ({ limit }) => `Up to ${limit} people can share this device.`,
    tooManyLines: ({ limit }) => `Up to ${limit} variations can be kept. Delete one first.`,
    tooManyLinks: ({ limit }) =>
      `Up to ${limit} matches with friends can be open. Finish or remove one first.`,
  }),
};

export type RefusalsCatalogue = typeof en;
