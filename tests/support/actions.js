// Every action that the tests send to the core, so that only this file knows their JSON.

const plain = (kind) => () => ({ kind });

export const actions = {
  menu: plain("menu"),
  open: (page) => ({ kind: "open", page }),
  wake: plain("wake"),
  /** One setting, such as `{ theme: "dark" }`. */
  change: (setting) => ({ kind: "change", setting }),
  takeStep: plain("takeStep"),

  /** `board` is the one that is showing. */
  play: (move, board) => ({ kind: "play", move, turn: board.turn }),
  /** `purpose` is `review`, `playOn` or `analyse`. */
  paste: (text, purpose) => ({ kind: "import", text, purpose }),

  startCpu: plain("startCpu"),
  startTwoPlayer: plain("startTwoPlayer"),
  /** `mode` is `cpu`, `twoPlayer` or `practice`. */
  resume: (mode) => ({ kind: "continue", mode }),
  pause: plain("pause"),
  hintIdea: plain("nudge"),
  hintMove: plain("hint"),
  resign: plain("resign"),
  agreeDraw: plain("agreeDraw"),
  reviewMatch: plain("review"),

  startLink: (side, friend) => ({ kind: "startLink", side, friend }),
  sendLink: plain("send"),
  resignLink: plain("resign"),
  rematchLink: () => ({ kind: "playAgain", level: null }),

  historyPage: (page) => ({ kind: "turnTo", page }),
  seekReview: (moves) => ({ kind: "seek", moves }),
  tryAgain: (index) => ({ kind: "tryAgain", index }),
  analyseReview: plain("analyse"),

  openAnalysis: plain("analyse"),
  seekAnalysis: (moves) => ({ kind: "seek", moves }),
  editPosition: plain("edit"),
  place: (move, mark) => ({ kind: "place", move, mark }),
  setTurn: (player) => ({ kind: "setTurn", player }),
  setBoard: (board) => ({ kind: "setBoard", board }),

  startLesson: (lesson) => ({ kind: "startLesson", lesson }),
  nextStep: plain("next"),
  startWinInTwo: () => ({ kind: "startPuzzle", puzzle: { kind: "set", winIn: 2 } }),
  puzzleHint: plain("hint"),
  retryPuzzle: plain("undo"),
  nextPuzzle: plain("next"),

  addPerson: (name, colour) => ({ kind: "addPerson", name, colour }),
  editPerson: (id, name, colour) => ({ kind: "editPerson", id, name, colour }),
  switchPerson: (id) => ({ kind: "switchPerson", id }),
  removePerson: (id) => ({ kind: "removePerson", id }),
  backUp: plain("backUp"),
  restore: (text) => ({ kind: "restore", text }),
};

/** What an action is called, for the tests of what the page has sent. */
export const kindOf = (action) => action.kind;
