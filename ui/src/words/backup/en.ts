// Backing up and restoring. A `where` is `doneHere` or `doneThere`.

import type * as P from "../../protocol";
import { facts, grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  backup: {
    title: "Backup",
    intro: "Keep everything in one file, or move it to another device.",
    backUp: "Back up",
    holds: "The file holds",
    allMatches: "Matches and statistics",
    allProgress: "Lessons and puzzles",
    lacks: (n: number) =>
      count(n, {
        one: "# finished match is left out, because its file is damaged or cannot be read. Keep your older backups.",
        other:
          "# finished matches are left out, because their files are damaged or cannot be read. Keep your older backups.",
      }),
    preparing: "Preparing the file…",
    advice: "Keep a copy on another device too.",
    saveFile: "Save file",
    saved: "The backup is saved.",
    downloading: "Look for the backup in your downloads.",
    notSaved: "The backup could not be saved there. The place may be full or locked: try another.",
    notShared: "The backup could not be shared. Save it as a file instead.",

    restore: "Restore",
  },

  restore: {
    reading: "Reading the backup…",
    restoring: "Restoring…",
    question: "Restore this backup?",
    keeps: "Nothing on this device is removed.",
    nothingNew: "Nothing to add",
    allHere: "Everything in this backup is already here.",
    restored: "Backup restored",
    notRestored: "Not restored",
    notRead: "That file could not be opened. If it is on a cloud drive, download it first.",
    unchanged: "Nothing has been changed.",
    chooseAnother: "Choose another file",

    will: {
      add: "This will be added",
      change: "This will change",
      remove: "This will be deleted for good",
      details:
        "No match is added. Names, settings, statistics or analyses will be brought up to date.",
    },
    did: {
      add: "This was added",
      change: "This has changed",
      remove: "This was deleted",
      details: "Names, settings, statistics or analyses have been brought up to date.",
    },
    progress: (n: number) => count(n, { one: "# lesson or puzzle", other: "# lessons or puzzles" }),
    updated: (n: number) =>
      count(n, {
        one: "# unfinished match takes the backup’s moves",
        other: "# unfinished matches take the backup’s moves",
      }),
    ended: (n: number) =>
      count(n, {
        one: "# unfinished match ends, as it did in the backup",
        other: "# unfinished matches end, as they did in the backup",
      }),
    removed: (names: string) => `${names}, with their own matches and progress`,
    noChange: "With these answers, nothing changes.",

    sameName: (name: string) => `Is this the same ${name}?`,
    samePerson: (here: string, inBackup: string) =>
      `Is ${inBackup} in the backup the same person as ${here} here?`,
    onePerson: "Yes, one person",
    twoPeople: "No, two people",
    doneHere: "on this device",
    doneThere: "on the backup’s device",
    wasRemoved: (name: string, where: string) => `${name} was removed ${where}.`,
    wasReset: (name: string, where: string) => `The statistics of ${name} were reset ${where}.`,
    scoreWasReset: (first: string, second: string, where: string) =>
      `The score of ${first} and ${second} was reset ${where}.`,
    bringBack: "Bring back",
    leaveOut: "Leave out",
    keep: "Keep",
    removeToo: "Remove here too",
    resetToo: "Reset here too",
    whichMatch: (players: string) => `One match has two versions (${players}). Which do you keep?`,
    whichAnalysis: (name: string) => `${name} has two analyses. Which do you keep?`,
    lines: (n: number) => count(n, { one: "# variation", other: "# variations" }),
    whichSettings: "Which settings for sound, appearance, language and seating?",
    here: "This device’s",
    inBackup: "The backup’s",
  },

  badBackups: facts<P.BackupError>({
    cut: "Part of this backup is missing. Copy or download it again.",
    foreign: "This file is not a backup of this game.",
    newer: "This backup is from a newer version. Update the app to restore it.",
    damaged: "This backup is damaged.",
    tooLarge: ({ limitMib }) => `This file is too large: the limit is ${limitMib} MiB.`,
    notUtf8: "Another program has changed this backup. Use the original file.",
  }),
};

export type BackupCatalogue = typeof en;
