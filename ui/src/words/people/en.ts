// The people who share a device.

import type * as P from "../../protocol";
import { grammar } from "../grammar";

const { count } = grammar("en");

export const en = {
  people: {
    unnamed: "Player",
    title: "Who is playing?",
    current: (name: string, level: string) => `Who is playing: ${name}, ${level}`,
    playing: (name: string) => `${name} is playing.`,
    intro: "Each person has their own level, history and puzzles.",
    full: (limit: number) =>
      `Up to ${limit} people can be added. Merge or remove some to add another.`,
    add: "Add a person",
    addVerb: "Add",
    addName: "Add your name",
    addGuest: "Guest · add to this list",
    itIsMe: "This is me",
    itIsMeDetail: "Keep my level and matches",
    nameFirst: "Name the first person too?",
    nameFirstDetail: "The matches played so far belong to this person.",
    notNow: "Not now",
    edit: (name: string) => `Edit ${name}`,
    name: "Name",
    colour: "Colour",
    colours: {
      green: "Green",
      purple: "Purple",
      teal: "Teal",
      amber: "Amber",
      pink: "Pink",
      blue: "Blue",
      brown: "Brown",
      slate: "Grey",
    } satisfies Record<P.Colour, string>,
    save: "Save",

    remove: "Remove",
    removeQuestion: (name: string) => `Remove ${name}?`,
    goes: "This is deleted for good",
    record: (level: number) => `Level ${level}, statistics and settings`,
    matches: (n: number) => count(n, { one: "# finished match", other: "# finished matches" }),
    unfinished: (n: number) =>
      count(n, { one: "# unfinished match", other: "# unfinished matches" }),
    lessons: (n: number) => count(n, { one: "# completed lesson", other: "# completed lessons" }),
    puzzles: (n: number) => count(n, { one: "# solved puzzle", other: "# solved puzzles" }),
    stays:
      "Matches played with other people stay in their history, and their results do not change.",
    removed: (name: string) => `${name} has been removed.`,
    analysisOf: (name: string) => `${name}’s analysis`,

    join: "Merge with another person",
    joinTitle: "Merge two people",
    joinWho: (name: string) => `${name} is the same person as`,
    joinOutcome: (name: string) =>
      `They become one person, called ${name}, with the matches and progress of both. This cannot be undone.`,
    joinBrings: (name: string) => `${name} brings`,
    joinVerb: "Merge",
    joined: "The two are now one person.",

    rename: (name: string) => `Correct the name of ${name}`,
    renameFriend:
      "The score and matches move to the new name. Nothing changes on your friend’s device.",
    renameGuest:
      "The score and matches move to the new name. If someone here has that name, the two are merged, which cannot be undone.",

    against: (name: string) => `Against ${name}`,
    againstGuest: "Against guests",
    wins: (n: number) => count(n, { one: "# win", other: "# wins" }),
    draws: (n: number) => count(n, { one: "# draw", other: "# draws" }),
    losses: (n: number) => count(n, { one: "# loss", other: "# losses" }),
    resetQuestion: (name: string) => `Reset ${name}’s statistics?`,
    resetWarning:
      "Their results, level and rating start again. So do scores with guests. History, medals and scores against other people are kept.",
    onlyFor: (name: string) => `Only for ${name}`,
    restShared: "The other settings are the same for everyone.",
  },
};

export type PeopleCatalogue = typeof en;
