// Trouble with saving or starting, and moving saves out of Safari.

import type * as P from "../../protocol";
import { grammar, table } from "../grammar";

const { count } = grammar("en");

export const en = {
  notices: {
    dismiss: "Dismiss",
    recovered: table<P.SavedFile>({
      save: "Your save was damaged, so it was recovered from the previous copy. The latest change may be missing.",
      history:
        "Your history was damaged, so it was recovered from the previous copy. The last match may be missing.",
      unfinished:
        "An unfinished match or an analysis was damaged, so it was recovered from the previous copy. Its last move may be missing.",
    }),
    startedAfresh: table<P.SavedFile>({
      save: "Your save was damaged and could not be recovered. It has been set aside, and a new one begun.",
      history:
        "Your history was damaged and could not be recovered. It has been set aside, and a new one begun.",
      unfinished:
        "An unfinished match or an analysis was damaged and could not be recovered. It has been set aside.",
    }),
    tooNew:
      "Your save is from a newer version, and is left untouched. Nothing is saved until you update the app.",
    unreadable: table<P.SavedFile>({
      save: "Your save could not be opened, and is left untouched. Nothing is saved until you restart the app.",
      history:
        "Your history could not be opened, and is left untouched. Results may not be saved until you restart the app.",
      unfinished:
        "An unfinished match or an analysis could not be opened, and is left untouched. Restart the app to try again.",
    }),
    notSaved:
      "Saving failed: the device may be full. You can keep playing, and the game will try again.",
    mended: table<P.SavedFile>({
      save: "Part of your save was damaged. The rest is in use, and the original has been set aside.",
      history:
        "Part of your history was damaged. The rest is in use, and the original has been set aside.",
      unfinished:
        "Part of an unfinished match or an analysis was damaged. The original has been set aside.",
    }),
    tooLarge: table<P.SavedFile>({
      save: "Your save is too large, and is left untouched. Nothing is saved until you move it and restart the app.",
      history:
        "Your history is too large, and is left untouched. Move it and restart the app to begin a new one.",
      unfinished:
        "The file of an unfinished match or an analysis is too large, and is left untouched.",
    }),
    alreadyOpen:
      "The game was already open, so nothing is saved here. Use the other window, or close both and start again.",
    matchesLost: (n: number) =>
      count(n, {
        one: "# finished match was in a file that is damaged or gone. Restore a backup to bring it back.",
        other:
          "# finished matches were in files that are damaged or gone. Restore a backup to bring them back.",
      }),
    restarted: "Something went wrong, so the game started again from its last save.",
    engineFailed: "The CPU stopped without an answer. Your match is safe: please try again.",
  },

  saving: {
    title: "Saving…",
    failed: "Not saved",
  },

  halted: {
    continueHere: "Continue here",
    openElsewhere: {
      title: "The game is open in another tab",
      detail: "It runs in one tab at a time, so that no move is lost.",
    },
    failed: {
      title: "The game could not start",
      detail: "Your saves have not been changed. On a first visit, check your connection.",
    },
    tooOld: {
      title: "This browser is too old",
      detail:
        "The game needs Chrome 105, Firefox 128, Safari 16.4 or later. Please update your browser or your system.",
    },
    noWebAssembly: {
      title: "This browser has WebAssembly turned off",
      detail:
        "The game needs it. In Lockdown Mode, make an exception for this site in the website settings.",
    },
  },

  moving: {
    atRisk:
      "Safari deletes your saves after a week without playing. Install the game to keep them.",
    keep: "Keep my saves",
    decline: "No thanks",
    first: "Copy your saves.",
    copy: "Copy saves",
    notCopied: "Copying did not work. Use a file instead.",
    toHomeScreen: "In the browser, choose Share, then Add to Home Screen.",
    toDock: "In Safari’s File menu, choose Add to Dock.",
    last: "Open the game from there, and press Paste.",
    byFile: "Use a file",
    moved: "I have moved them",

    empty: "Played in Safari, or got a friend’s link? Copy your saves or the link, and paste here.",
    paste: "Paste",
    chooseFile: "Choose a file",
    nothingCopied:
      "No saves or link were pasted. In Safari, copy the link, or your saves from the game’s menu.",

    linkByPaste: "If you installed the game from this browser, copy the link and paste it there.",
    linkCopied: "Copied. Open the installed game, and paste it under “Play a friend”.",
  },
};

export type NoticesCatalogue = typeof en;
