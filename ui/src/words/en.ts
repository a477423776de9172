// The English catalogue, whose shape every other language must have.
// A `mark` is "X" or "O"; a `place` is one of `board.places`.

import type * as P from "../protocol";
import { facts, grammar, table } from "./grammar";

const { count, and } = grammar("en");

export const en = {
  common: {
    back: "Back",
    menu: "Menu",
    close: "Close",
    cancel: "Cancel",
    next: "Next",
    done: "Done",
    tryAgain: "Try again",
    you: "You",
    cpu: "CPU",
    player: (which: number | string) => `Player ${which}`,
    versus: (first: string, second: string) => `${first} vs ${second}`,
    versusCpu: (name: string, level: string) => `vs ${name}, ${level}`,
    practice: (level: string) => `Practice, ${level}`,
    moveNumber: (number: number) => `Move ${number}`,
    moves: (n: number) => count(n, { one: "# move", other: "# moves" }),
    outOf: (done: number, total: number) => `${done} of ${total}`,
  },

  levels: table<P.Level, { name: string; suits: string }>({
    beginner: { name: "Beginner", suits: "For children and first games" },
    easy: { name: "Easy", suits: "For when you know the rules" },
    medium: { name: "Medium", suits: "For those who think ahead" },
    hard: { name: "Hard", suits: "For regular players" },
    expert: { name: "Expert", suits: "For strong, careful players" },
    master: { name: "Master", suits: "Full strength, for champions" },
  }),

  opponents: {
    matchMe: { label: "Match me", detail: "Plays at your strength, and grows with you" },
    anyStrength: "Any strength",
    strength: (strength: number) => `Strength ${strength}`,
    range: (min: number, max: number) => `${min} to ${max}`,
    medal: "Medal: beaten without help",
  },

  rating: {
    title: "Your rating",
    name: "rating",
    provisional: "provisional rating",
    inMonth: (change: string) => `${change} in 30 days`,
    settling: "It settles as you play more matches against the CPU.",
    meaning: "It compares you with this game’s CPU levels, and nothing else.",
    overTime: "Your rating over time, oldest first",
    below: (value: number, level: string) => `${value}, below ${level}`,
    between: (value: number, lower: string, upper: string) =>
      `${value}, between ${lower} and ${upper}`,
    above: (value: number, level: string) => `${value}, above ${level}`,
    countsAsLoss: "For your rating, that counts as a loss.",
    restartWarning: "The moves so far are lost. For your rating, that counts as a loss.",
    show: "Show my rating",
    showDetail: "Hidden or not, it guides Match me.",
  },

  rank: {
    level: (level: number) => `Level ${level}`,
    toNext: (n: number) =>
      count(n, { one: "# point to the next level", other: "# points to the next level" }),
    earned: (n: number) => count(n, { one: "+# point", other: "+# points" }),
    levelUp: "Level up!",
  },

  menu: {
    resume: "Resume",
    playCpu: "Play vs CPU",
    cpuSetup: (level: string, mark: string) => `${level} · you are ${mark}`,
    cpuOptions: "Choose level and side",
    twoPlayer: "2 Player",
    onThisDevice: "On this device",
    twoPlayerOptions: "Names and seating",
    unfinished: "You have an unfinished match",
    newMatch: "New match",
    replaces: "A new match replaces it.",
  },

  board: {
    name: "Game board",
    instructions: "Arrow keys move and Enter plays. Question mark lists all keys.",
    places: [
      "top left",
      "top middle",
      "top right",
      "middle left",
      "centre",
      "middle right",
      "bottom left",
      "bottom middle",
      "bottom right",
    ],
    cell: (board: P.Slot, place: string, facts: string[]) =>
      [`Board ${board}`, place, ...facts].join(", "),
    empty: "empty",
    sends: (mark: string, board: P.Slot) => `sends ${mark} to board ${board}`,
    frees: (mark: string) => `gives ${mark} a free move`,
    ends: "ends the match",
    lastMove: "last move",
    suggested: "suggested move",
    open: (board: P.Slot) => `Board ${board} is open.`,
    won: (board: P.Slot, mark: string) => `Board ${board} is won by ${mark}.`,
    drawn: (board: P.Slot) => `Board ${board} is drawn.`,
    played: (mark: string, board: P.Slot, place: string) =>
      `${mark} played board ${board}, ${place}.`,
    noMoves: "No move has been played yet.",
    undone: "Move taken back.",
    suggestion: (board: P.Slot, place: string) => `Try board ${board}, ${place}.`,
  },

  match: {
    title: "Match",
    undo: "Undo",
    hint: "Hint",
    restart: "Restart",
    pause: "Pause",
    paused: "Paused",
    resume: "Resume",
    fullscreen: "Fullscreen",
    exitFullscreen: "Exit fullscreen",
    restartQuestion: "Restart this match?",
    restartWarning: "The moves so far are lost, and the match does not count.",
    boards: (n: number) => count(n, { one: "board", other: "boards" }),
    yourTurn: "Your turn",
    waiting: "Waiting",
    winner: "Winner",
    pairScore: (wins: number, losses: number) => `Score ${wins}–${losses}`,
    playIn: (board: P.Slot) => `Play in board ${board}`,
    playAnywhere: "Play in any board",
    playInLit: "Play in the lit board",
    notThere: "You cannot play there.",
    toPlayIn: (mark: string, board: P.Slot) => `${mark} to play in board ${board}.`,
    toPlayAnywhere: (mark: string) => `${mark} to play in any board.`,
    opening: "The cell you pick chooses your opponent’s board.",
    sentBy: (mark: string, place: string) => `${mark} picked the ${place} cell.`,
    sentToClosed: (board: P.Slot) => `Board ${board} is closed, so this is a free move.`,
    freeMove: "This is a free move.",
    sends: (mark: string, board: P.Slot) => `This sends ${mark} to board ${board}.`,
    sendsToDashed: (mark: string) => `This sends ${mark} to the dashed board.`,
    frees: (mark: string) => `This gives ${mark} a free move.`,
    ends: "This move ends the match.",
    tapAgain: "Tap again to play.",
    thinking: (name: string) => `${name} is thinking`,
    findingHint: "Looking for the best move",
    hintAgain: "Press Hint again for the move.",
    players: "Players",
    resign: "Resign",
    resignQuestion: (name: string) => `Does ${name} resign?`,
    resignWarning: (winner: string) => `The match ends, and ${winner} wins.`,
    resignToCpuQuestion: "Resign this match?",
    agreeDraw: "Agree a draw",
    drawQuestion: "Do you both agree a draw?",
    drawWarning: "The match ends, and nobody wins.",
    noLineLeft: "No line is left",
    callDraw: "Call it a draw",
    draws: (n: number) => count(n, { one: "# draw", other: "# draws" }),
    timeLeft: "Time left",
    lowOnTime: (mark: string) => `${mark} is low on time.`,
  },

  result: {
    youWin: "You win!",
    wins: (name: string) => `${name} wins!`,
    draw: "It’s a draw",
    line: (boards: P.Slot[]) => `Boards ${and(boards)} make a line.`,
    noLine: "Every board is closed, and nobody has a line.",
    onlyALineWins: "Only a line wins, not more boards.",
    noLineLeft: "Neither side could make a line any more.",
    agreed: "Both players agreed.",
    resigned: (name: string) => `${name} resigned.`,
    youResigned: "You resigned.",
    outOfTime: (name: string) => `${name} ran out of time.`,
    outOfTimeDrawn: (name: string) =>
      `${name} ran out of time, but the other side had no line left.`,
    causes: table<P.Cause>({
      line: "Three boards in a row",
      allClosed: "Every board closed",
      noLineLeft: "No line left",
      agreement: "By agreement",
      resignation: "By resignation",
      time: "Time ran out",
    }),
    playAgain: "Play again",
    rematch: "Rematch",
    review: "Review",
    points: "points",
    tryLevel: (level: string) => `Try ${level}`,
    winningRun: (level: string) => `You keep winning. Ready for ${level}?`,
    losingRun: (level: string) => `A tough run. ${level} may be more fun.`,
  },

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

  badBackups: facts<P.BackupError>({
    cut: "This backup is cut short. Copy or download it again.",
    foreign: "This file is not a backup of this game.",
    newer: "This backup is from a newer version. Update the app to restore it.",
    damaged: "This backup is damaged.",
    tooLarge: ({ limitMib }) => `This file is too large: the limit is ${limitMib} MiB.`,
    notUtf8: "This backup has been saved again in another text encoding. Use the original file.",
  }),

  guide: {
    title: "How to play",
    summary: "The rules, and six strategy tips",
    rules: "The rules",
    tips: "Strategy",
    notation:
      "A move such as 5-3 means board 5, cell 3. Both are numbered 1 to 9, in reading order.",
    topics: {
      send: {
        title: "Your cell picks their board",
        text: "X starts anywhere. After that, the cell you play names the board your opponent must play in.",
      },
      board: {
        title: "Three in a row wins a board",
        text: "A board that is won or full is closed. A full board with no line is drawn, and counts for nobody.",
      },
      free: {
        title: "A closed board frees you",
        text: "If you are sent to a closed board, you may play in any open one.",
      },
      win: {
        title: "Three boards in a row win",
        text: "If every board closes with no line, the match is a draw, whoever has more boards.",
      },
      plan: {
        title: "Plan the send",
        text: "Each move does two things. Choose the board that your opponent gets, not just the cell that you want.",
      },
      beyond: {
        title: "Look beyond this board",
        text: "Before you take a board, see what the same move gives away. It is a good trade if yours matters more.",
      },
      closed: {
        title: "Mind closed boards",
        text: "A cell that points to a closed board gives your opponent a free move. A good player will make you pay for it.",
      },
      line: {
        title: "Build toward a line",
        text: "Boards count only in a line. The centre lies on four lines, a corner on three, an edge on two.",
      },
      guard: {
        title: "Guard against threats",
        text: "Before you send your opponent to a board, check whether they have two in a row there.",
      },
      indicator: {
        title: "Watch the indicator",
        text: "A solid outline shows where you must play. Hold or hover over a cell, and a dashed one shows where it sends your opponent.",
      },
    },
  },

  statistics: {
    title: "Statistics",
    empty: "Finish a match, and your results appear here.",
    againstCpu: "Against the CPU",
    wins: "Wins",
    draws: "Draws",
    losses: "Losses",
    streak: "Winning streak",
    bestStreak: "Best streak",
    withHelp: "Wins with help",
    recent: "Recent results",
    byLevel: "By CPU level",
    record: (wins: number, draws: number, losses: number) =>
      [
        count(wins, { one: "# win", other: "# wins" }),
        count(draws, { one: "# draw", other: "# draws" }),
        count(losses, { one: "# loss", other: "# losses" }),
      ].join(" · "),
    levelDetail: (best: number, withHelp: number) =>
      `Best streak ${best} · ${withHelp} won with help`,
    notPlayed: "Not played yet",
    twoPlayer: "Two players",
    winsOf: (mark: string) => `${mark} wins`,
    reset: "Reset",
    resetAll: "Reset statistics",
    resetQuestion: "Reset all statistics?",
    resetWarning: "Results, streaks, scores and your level start again. The history is kept.",
    results: table<P.MatchResult>({ win: "Win", draw: "Draw", loss: "Loss" }),
  },

  history: {
    title: "History",
    empty: "Finished matches appear here, ready to review.",
    newer: "Newer",
    older: "Older",
    withHint: "with a hint",
    withUndo: "with undo",
    withBoth: "with hint and undo",
  },

  sharing: {
    copy: "Copy",
    copyTitle: "Copy this game",
    formats: table<P.Format>({
      game: "Copy game",
      position: "Copy position",
      link: "Copy link",
      utttAi: "Copy uttt.ai link",
    }),
    copied: "Copied.",
    notCopied: "The clipboard refused. Select the text and copy it.",
    pasteTitle: "Paste a game",
    pasteLabel: "Moves, a position or a link",
    paste: "Paste",
    share: "Share",
    notPasted: "The clipboard refused. Paste the text into the box yourself.",
    nothingToPaste: "There is no text on the clipboard.",
    reading: ({ text, notation, line }: P.Reading) => `${text} (${notation}, line ${line})`,
    ambiguous: (first: string, second: string) =>
      `This could mean two different games: ${first}, or ${second}.`,
    badMove: (number: number, move: P.Move, why: string) => `Move ${number}, ${move}: ${why}`,
    hadToPlay: (mark: string, board: P.Slot) => `${mark} had to play in board ${board}.`,
    outOfTurn: (mark: string) => `It was ${mark}’s turn.`,
    impossible: (why: string) => `That position is impossible. ${why}`,
    errors: facts<
      Extract<
        P.ReadError,
        {
          kind:
            | "tooLarge"
            | "nothingFound"
            | "missingMoves"
            | "cutShort"
            | "doubtful"
            | "illegalVariation"
            | "damagedLink"
            | "newerLink"
            | "otherNotation"
            | "unreadable"
            | "wrongResult";
        }
      >
    >({
      tooLarge: ({ limitKib }) => `That is too long: the limit is ${limitKib} KiB.`,
      cutShort: ({ line }) => `Line ${line}: the game may have been cut short here.`,
      doubtful: ({ line, text }) =>
        `Line ${line}: “${text}” could be a date, a score or a move that was taken back.`,
      illegalVariation: ({ line, played }) =>
        `Line ${line}: ${played} can’t be played in its variation.`,
      otherNotation: ({ line, text }) =>
        `Line ${line}: “${text}” looks like moves in a notation that can’t be read.`,
      missingMoves: ({ line, number }) =>
        `Line ${line}: some moves are missing before number ${number}.`,
      damagedLink: "That link has been cut short or altered. Copy all of it, or ask for it again.",
      newerLink: "That link is from a newer version. Update the app to open it.",
      nothingFound: "No game was found. Try moves like 5-5 5-1, a position or a link.",
      unreadable: ({ line, text }) =>
        `Line ${line}: “${text}” is not a move, tag, position or link.`,
      wrongResult: "The result given does not match the moves.",
    }),
    impossibilities: facts<P.ImpossiblePosition>({
      markCounts: ({ x, o }) =>
        `X has ${x} and O has ${o}, but X needs as many marks as O, or one more.`,
      wrongTurn: ({ expected }) => `By the marks, it is ${expected.toUpperCase()}’s turn.`,
      twoBoardWinners: ({ board }) => `Both players have a line in board ${board}.`,
      playAfterBoardWon: ({ board }) => `Board ${board} was played in after it was won.`,
      twoWinners: "Both players have a line of boards.",
      playAfterEnd: ({ winner }) => `Play went on after ${winner.toUpperCase()} had won.`,
      forcedBoardClosed: ({ board }) => `The board to play in, ${board}, is closed.`,
      noLastMove: ({ player }) => `No last move by ${player.toUpperCase()} could lead to it.`,
      wrongBoardState: ({ board }) =>
        `The state given for board ${board} does not match its cells.`,
      wrongResult: "The result given does not match the boards.",
    }),
  },

  settings: {
    title: "Settings",
    opponent: "Difficulty and side",
    level: "CPU level",
    side: "Your side",
    sides: table<P.Player | "turns">({ x: "X, first", o: "O, second", turns: "Take turns" }),
    nameOf: (number: number) => `Player ${number}’s name`,
    seating: "Seating",
    seatings: table<P.Seating>({ sideBySide: "Side by side", faceToFace: "Face to face" }),
    help: "Allow hints and undo",
    whoIs: (number: number) => `Who is player ${number}`,
    correctName: "Correct this name",
    guest: "Guest",
    starts: (name: string) => `${name} starts, as X.`,
    clocks: "Clocks",
    clocksDetail: "For new matches. Run out, and you lose.",
    paces: {
      off: "Off",
      quick: "Quick",
      steady: "Steady",
      relaxed: "Relaxed",
      custom: "A time for each player",
    },
    timeOf: (name: string) => `Time for ${name}`,
    increment: "Added after each move",
    resetScore: "Reset score",
    resetScoreQuestion: "Reset the score?",
    resetScoreWarning: "The running score of these two players goes back to 0–0.",
    controls: "Controls",
    confirmMoves: "Confirm moves",
    confirmMovesDetail: "The first tap previews, and the second plays.",
    haptics: "Haptics",
    sound: "Sound",
    effects: "Sound effects",
    effectsVolume: "Effects volume",
    music: "Music",
    musicVolume: "Music volume",
    appearance: "Appearance",
    lightOrDark: "Theme",
    appearances: table<P.Appearance>({ system: "System", light: "Light", dark: "Dark" }),
    language: "Language",
    systemLanguage: "Same as the system",
  },

  shortcuts: {
    title: "Keyboard shortcuts",
    keys: { enter: "Enter", space: "Space", shift: "Shift", escape: "Esc" },
    move: "Move around the board",
    play: "Play the cell",
    cell: "Go to that cell",
    board: "Go to that board",
    lastMove: "Read out the last move",
    bigBoard: "Read out the big board",
    hint: "Ask for a hint",
    undo: "Undo a move",
    back: "Pause, or go back",
    list: "Show this list",
  },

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
      "Saving failed: the device may be full. You can play on, and it is tried again by itself.",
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
};

export type Catalogue = typeof en;
