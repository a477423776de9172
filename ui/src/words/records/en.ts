// The English words for restoring, saving and searching History, whose shape every other language
// must have. A `where` is `doneHere` or `doneThere`.

import { grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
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
        "No match is added. Names, settings, statistics or analysis boards will be brought up to date.",
    },
    did: {
      add: "This was added",
      change: "This has changed",
      remove: "This was deleted",
      details: "Names, settings, statistics or analysis boards have been brought up to date.",
    },
    progress: (n: number) => count(n, { one: "# lesson or puzzle", other: "# lessons or puzzles" }),
    updated: (n: number) =>
      count(n, {
        one: "# unfinished match takes the backup’s moves",
        other: "# unfinished matches take the backup’s moves",
      }),
    ended: (n: number) =>
      count(n, {
        one: "# unfinished match closes, since it ended in the backup",
        other: "# unfinished matches close, since they ended in the backup",
      }),
    removed: (names: string) => `${names}, with all that is theirs alone`,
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
    whichMatch: (players: string) => `One match went two ways (${players}). Which is kept?`,
    whichAnalysis: (name: string) => `${name} has two analysis boards. Which is kept?`,
    lines: (n: number) => count(n, { one: "# line", other: "# lines" }),
    whichSettings: "Which settings for sound, theme, language and seating?",
    here: "This device’s",
    inBackup: "The backup’s",
  },

  saving: {
    title: "Saving…",
    failed: "Not done",
  },

  historyFilter: {
    opponent: "Opponent",
    anyone: "Anyone",
    result: "Result",
    anyResult: "Any",
    found: (some: string, all: string) => `Found: ${some} of ${all}`,
  },
};

export type RecordsCatalogue = typeof en;
