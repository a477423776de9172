// The English words for what differs by platform, whose shape every other language must have.

export const en = {
  savedAs: (path: string) => `Saved as ${path}`,

  /** What a friend reads above a link. */
  linkLines: {
    invitation: "Play Super Tic-Tac-Toe with me:",
    move: "Your move in Super Tic-Tac-Toe:",
    ended: "How our match of Super Tic-Tac-Toe ended:",
    look: "A match of Super Tic-Tac-Toe, move by move:",
  },

  halted: {
    continueHere: "Continue here",
    openElsewhere: {
      title: "The game is open in another tab",
      detail: "It plays in one place at a time, so that no move is lost.",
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
    atRisk: "Safari deletes your saves after a week away. The installed game keeps them.",
    keep: "Keep my saves",
    decline: "No thanks",
    first: "Copy your saves.",
    copy: "Copy saves",
    notCopied: "The clipboard refused. Use a file instead.",
    toHomeScreen: "In the browser, choose Share, then Add to Home Screen.",
    toDock: "In Safari’s File menu, choose Add to Dock.",
    last: "Open the game from there, and press Paste.",
    byFile: "Use a file",
    moved: "I have moved them",

    empty: "Played in Safari, or got a friend’s link? Copy your saves or the link, and paste here.",
    chooseFile: "Choose a file",
    nothingCopied:
      "No saves or link were pasted. In Safari, copy the link, or your saves from the game’s menu.",

    linkByPaste: "If you added the game from this browser, copy the link and paste it there.",
    linkCopied: "Copied. Open the installed game, and paste it under “Play a friend”.",
  },
};

export type PlatformCatalogue = typeof en;
