// Every action that the tests send to the core, so that only this file knows their JSON.

const on = (screen, kind, rest) => ({ kind: "on", screen: { [screen]: { kind, ...rest } } });
const start = (kind, rest) => ({ kind: "start", what: { kind, ...rest } });
const people = (kind, rest) => ({ kind: "people", action: { kind, ...rest } });
const entropy = () => [...crypto.getRandomValues(new Uint8Array(32))];

export const actions = {
  menu: () => actions.open("menu"),
  open: (page) => ({ kind: "open", page }),
  wake: () => ({ kind: "wake" }),
  /** One setting, such as `{ appearance: "dark" }`. */
  change: (setting) => ({ kind: "change", setting }),
  takeStep: () => start("nextStep"),

  /** `board` is the one that is showing. */
  play: (move, { fingerprint }) => ({ kind: "play", move, fingerprint }),
  /** `purpose` is `review`, `playOn` or `analyse`. */
  paste: (text, purpose) => ({ kind: "import", text, purpose }),

  startCpu: () => start("cpu"),
  startTwoPlayer: () => start("twoPlayer"),
  /** The latest unfinished match of `mode` on `menu`: `cpu`, `twoPlayer` or `practice`. */
  resume: (mode, menu) =>
    start("resume", { id: menu.unfinished.find(({ players }) => players.mode === mode).id }),
  pause: () => on("match", "pause"),
  /** The idea first, and then the move. */
  hint: () => on("match", "hint"),
  lookAt: (moves) => on("match", "lookAt", { moves }),
  resign: (side = null) => on("match", "resign", { side }),
  seatNet: (place) => on("match", "seat", { change: { place, set: { net: true } } }),
  playAgain: () => on("match", "playAgain", { level: null }),
  agreeDraw: () => on("match", "agreeDraw"),
  reviewMatch: () => on("match", "review"),

  resumeLink: (id) => start("resume", { id }),
  startLink: (side, friend, quick = false) => start("link", { side, friend, quick }),
  startLive: (side) => start("link", { side, friend: "", live: entropy() }),
  join: (id) => on("invitation", "join", { id, entropy: entropy() }),
  offerDraw: () => on("link", "live", { action: "draw" }),
  sendLink: () => on("link", "send"),
  resignLink: () => on("link", "resign"),
  rematchLink: () => on("link", "rematch"),

  historyPage: (page) => on("history", "turnTo", { page }),
  /** To after so many `moves` of the `review` that is showing. */
  seekReview: (moves, review) => on("review", "goTo", { path: review.game.slice(0, moves) }),
  /** To a step of its story, counted from 0. */
  storyStep: (place) => on("review", "step", { place }),
  tryAgain: (index) => on("review", "tryAgain", { index }),
  analyseReview: () => on("review", "analyse"),

  seekAnalysis: (moves, { tree }) => on("analyse", "goTo", { path: tree.line.slice(0, moves) }),
  editPosition: () => on("analyse", "edit"),
  place: (move, mark) => on("editor", "place", { move, mark }),
  setTurn: (player) => on("editor", "setTurn", { player }),
  setBoard: (board) => on("editor", "setBoard", { board }),

  startStep: (kind, of) => start("step", { step: { kind, of } }),
  startPuzzle: (kind, rest) => start("puzzle", { puzzle: { kind, ...rest } }),
  startWinInTwo: () => actions.startPuzzle("length", { winIn: 2 }),
  puzzleHint: () => on("puzzle", "hint"),
  retryPuzzle: () => on("puzzle", "undo"),
  nextPuzzle: () => on("puzzle", "next"),

  addPerson: (name, colour) => people("add", { name, colour }),
  editPerson: (id, name, colour) => people("edit", { id, name, colour }),
  switchPerson: (id) => people("switch", { id }),
  removePerson: (id) => people("remove", { id }),
  joinPeople: (from, into) => people("join", { from, into }),
  resetStatistics: () => people("resetStatistics"),
  backUp: () => ({ kind: "backUp" }),
  confirmRestore: () => ({ kind: "restore", action: { kind: "confirm" } }),
};

/**
 * The actions that make all of `settings` so. Beside the core's own, it may have a `level` for the
 * opponent, and for the line-up two `names` and two of `hasHelp`.
 */
export function changes({ level, names = [], hasHelp = [], ...settings }) {
  return [
    ...(level ? [{ opponent: { kind: "level", level } }] : []),
    ...names.map((name, place) => ({ seat: { place, set: { name } } })),
    ...hasHelp.map((help, place) => ({ seat: { place, set: { help } } })),
    ...Object.entries(settings).map(([name, value]) => ({ [name]: value })),
  ].map(actions.change);
}

/** What an action is called, for the tests of what the page has sent. A screen's goes by its own. */
export const kindOf = ({ kind, screen }) => (screen ? Object.values(screen)[0].kind : kind);
