// Generated from the Rust types: see docs/contributing.md. Do not edit.

/**
 * A request from the player. One that does not apply is refused, and changes nothing.
 */
export type Action = { "kind": "open", page: Page, } | { "kind": "back" } | { "kind": "menu" } | { "kind": "change", setting: Setting, } | { "kind": "dismiss", notice: Notice, } | { "kind": "suspend" } | { "kind": "wake" } | { "kind": "startCpu" } | { "kind": "startTwoPlayer" } | { "kind": "continue", mode: Mode, } | { "kind": "play", move: Move, turn: number, } | { "kind": "undo" } | { "kind": "hint" } | { "kind": "pause" } | { "kind": "resume" } | { "kind": "restart" } | { "kind": "playAgain", level: Level | null, } | { "kind": "export", format: Format, } | { "kind": "import", text: string, purpose: Purpose, } | { "kind": "review" } | { "kind": "reviewPast", id: MatchId, } | { "kind": "seek", moves: number, } | { "kind": "tryAgain", index: number, } | { "kind": "playOn" } | { "kind": "startLesson", lesson: Lesson, } | { "kind": "startPuzzle", puzzle: PuzzleChoice, } | { "kind": "next" } | { "kind": "turnTo", page: number, } | { "kind": "resetStatistics" } | { "kind": "resetPairScore" } | { "kind": "hold", on: boolean, } | { "kind": "nameSeat", second: boolean, name: string, } | { "kind": "resign" } | { "kind": "agreeDraw" } | { "kind": "addPerson", name: string, colour: Colour, } | { "kind": "editPerson", id: PersonId, name: string, colour: Colour, } | { "kind": "switchPerson", id: PersonId, } | { "kind": "removePerson", id: PersonId, } | { "kind": "backUp" } | { "kind": "inspectBackup", text: string, } | { "kind": "restore", text: string, } | { "kind": "nudge" } | { "kind": "analyse" } | { "kind": "goTo", path: Array<Move>, } | { "kind": "exportLine", format: Format, } | { "kind": "promote" } | { "kind": "deleteMove" } | { "kind": "edit" } | { "kind": "place", move: Move, mark: Player | null, } | { "kind": "setTurn", player: Player, } | { "kind": "setBoard", board: Slot | null, } | { "kind": "finishEditing" } | { "kind": "takeStep" } | { "kind": "startLink", side: Player, friend: string, } | { "kind": "continueLink", id: MatchId, } | { "kind": "removeLink", id: MatchId, } | { "kind": "send" } | { "kind": "claimLink" } | { "kind": "joinAs", id: PersonId, } | { "kind": "chooseVersion", arrived: boolean, };

/**
 * The engine's view of a position.
 */
export type Advice = { 
/**
 * The move to play.
 */
best: Move, 
/**
 * Why.
 */
reason: Reason, 
/**
 * What the reason mentions. The cells always include `best`.
 */
highlight: Highlight, 
/**
 * How the position stands.
 */
outlook: Outlook, 
/**
 * `best` and what follows it, as far as it takes to show the reason.
 */
line: Array<Move>, 
/**
 * What to look for: the first step of a hint.
 */
idea: Idea, 
/**
 * What the idea mentions. It never singles out `best`.
 */
idea_highlight: Highlight, };

export type AnalysisView = { board: BoardView, tree: TreeView, 
/**
 * That of the best line.
 */
outlook: Outlook | null, 
/**
 * `None` until the first depth, while the values are hidden, and at the end of a game.
 */
evaluation: Evaluation | null, 
/**
 * X's, as far as they are known, in each position of the line that `seek` follows.
 */
chances: Array<number | null>, };

/**
 * What a link was to this device.
 */
export type Arrival = "new" | "rematch" | "newer" | "same" | "older" | "own";

export type ArrivalView = { 
/**
 * The friend's name, which may be empty.
 */
friend: Name, 
/**
 * The mark of whoever plays here.
 */
side: Player, arrived: VersionView, 
/**
 * The version that it differs from, to be answered with `chooseVersion`. With none, the
 * question is who is playing, and the answer `joinAs`.
 */
kept: VersionView | null, };

/**
 * Why a backup cannot be restored.
 */
export type BackupError = { "kind": "cut" } | { "kind": "foreign" } | { "kind": "newer" } | { "kind": "damaged" } | { "kind": "tooLarge", limitMib: number, } | { "kind": "historyUnreadable" };

export type BoardView = { grid: Grid, 
/**
 * Comes back with a move, to show which board it was chosen on.
 */
turn: number, toMove: Player, outcome: Outcome | null, lastMove: Move | null, 
/**
 * Where the side to move has to play.
 */
target: Target, 
/**
 * What the player may do now: nothing while it is not their turn.
 */
choices: Array<Choice>, 
/**
 * The move that the coach recommends.
 */
suggestion: Move | null, 
/**
 * What the coach's sentence mentions.
 */
highlight: Highlight, };

export type Branch = { move: Move, 
/**
 * Lines that are played in its place.
 */
variations: Array<Array<Branch>>, };

/**
 * One value for each side.
 */
export type ByPlayer<T> = { 
/**
 * X's value.
 */
x: T, 
/**
 * O's value.
 */
o: T, };

export type Card = { "kind": "resume", match: UnfinishedMatch, } | { "kind": "rules", lesson: Lesson, number: number, total: number, } | { "kind": "moment", board: BoardView, } | { "kind": "lesson", theme: PuzzleTheme, } | { "kind": "theme", theme: PuzzleTheme, } | { "kind": "due", count: number, } | { "kind": "puzzles" } | { "kind": "opponent", 
/**
 * The nearest to its strength.
 */
level: Level, strength: Strength, 
/**
 * Whether Match me chose it.
 */
matched: boolean, 
/**
 * Whether it is that very level.
 */
named: boolean, };

export type Cause = "line" | "allClosed" | "noLineLeft" | "agreement" | "resignation" | "time";

/**
 * A source of sound.
 */
export type Channel = { on: boolean, volume: Percent, };

export type Choice = { move: Move, sends: Target, };

/**
 * Times are in milliseconds, as of this frame. The page counts down by itself.
 */
export type ClocksView = { left: ByPlayer<number>, 
/**
 * At this much or less, time is low.
 */
low: ByPlayer<number>, running: Player | null, };

/**
 * The colour that a person is known by.
 */
export type Colour = "green" | "purple" | "teal" | "amber" | "pink" | "blue" | "brown" | "slate";

/**
 * `count` `of` a person's latest mistakes that had a visible cause were of this theme.
 */
export type CommonestFault = { theme: PuzzleTheme, count: number, of: number, 
/**
 * Whether they have done its lesson.
 */
taught: boolean, };

/**
 * One thing that has just happened.
 */
export type Cue = { "kind": "placed", player: Player, move: Move, } | { "kind": "boardWon", player: Player, board: Slot, } | { "kind": "boardDrawn", board: Slot, } | { "kind": "won" } | { "kind": "lost" } | { "kind": "drawn" } | { "kind": "undone" } | { "kind": "hinted" } | { "kind": "right" } | { "kind": "wrong" } | { "kind": "exported", format: Format, text: string, } | { "kind": "refused", reason: Refusal, } | { "kind": "lowOnTime", player: Player, } | { "kind": "seatNamed" } | { "kind": "personSaved", id: PersonId, } | { "kind": "backedUp", text: string, } | { "kind": "backupInspected", plan: RestorePlan, } | { "kind": "restored", plan: RestorePlan, } | { "kind": "imported" } | { "kind": "linkIsOver" };

export type DailyPuzzle = { 
/**
 * Counted from 1970.
 */
day: number, side: Player, winIn: number, solved: boolean, grid: Grid, };

/**
 * A day whose puzzle can be played.
 */
export type Day = { 
/**
 * Counted from 1970.
 */
day: number, winIn: number, solved: boolean, };

/**
 * What this device can do, so that no setting is offered that would do nothing.
 */
export type Device = { 
/**
 * Whether it can vibrate.
 */
haptics: boolean, };

export type EditorView = { grid: Grid, toMove: Player, 
/**
 * The board to play in; `None` for a free move.
 */
forced: Slot | null, problem: ImpossiblePosition | null, };

export type Ending = { outcome: Outcome, cause: Cause, };

/**
 * A move, and where it leads.
 */
export type EvaluatedLine = { 
/**
 * The move, and then the play that the engine expects.
 */
moves: Array<Move>, 
/**
 * How the position would stand if that move were the only one.
 */
outlook: Outlook, 
/**
 * How it compares with the best move.
 */
standing: Standing, };

/**
 * What the engine makes of each move in a position.
 */
export type Evaluation = { 
/**
 * One for every legal move, best first.
 */
lines: Array<EvaluatedLine>, 
/**
 * How many moves ahead it has looked, counting both sides'.
 */
depth: number, 
/**
 * Whether the search has ended.
 */
isFinal: boolean, };

/**
 * How a match went for one side.
 */
export type Fate = "win" | "draw" | "loss";

/**
 * A true fact about a move, which does not hold of the best move. The kinds after
 * [`Fault::NoCrispFault`] speak of the lines that the search expects after the two.
 */
export type Fault = { "kind": "missedWin", moves: number, } | { "kind": "allowsWin", moves: number, } | { "kind": "givesBoard", board: Slot, } | { "kind": "givesFreeMove", board: Slot, } | { "kind": "missedBoard", board: Slot, } | { "kind": "missedBlock", board: Slot, } | { "kind": "noCrispFault" } | { "kind": "allowsTwoThreats", first: Slot, second: Slot, } | { "kind": "missedTwoThreats", first: Slot, second: Slot, } | { "kind": "givesKeyBoard", board: Slot, target: Slot, } | { "kind": "missedKeyBoard", board: Slot, target: Slot, } | { "kind": "winsIdleBoard", board: Slot, } | { "kind": "losesLastLine", board: Slot, } | { "kind": "missedLastLine", board: Slot, } | { "kind": "allowsTrap", board: Slot, } | { "kind": "missedTrap", board: Slot, } | { "kind": "spendsSafeCell", board: Slot, } | { "kind": "missedThreat", board: Slot, } | { "kind": "missedSacrifice", board: Slot, gain: Slot, } | { "kind": "takesTooSoon", board: Slot, } | { "kind": "givesBoardLater", board: Slot, } | { "kind": "missedBoardLater", board: Slot, } | { "kind": "givesFreeMoveLater", board: Slot, } | { "kind": "missedFreeMove", board: Slot, } | { "kind": "allowsBlock", board: Slot, };

/**
 * The vibrations that phones offer. Later ones are weightier.
 */
export type Feel = "light" | "heavy" | "warning" | "medium" | "success" | "error";

/**
 * A form that a record can be written in.
 */
export type Format = "game" | "position" | "utttAi" | "link";

/**
 * The whole state to draw, and what has just happened. The UI reads it as JSON.
 */
export type Frame = { 
/**
 * The state.
 */
view: View, 
/**
 * What has happened since the frame before.
 */
cues: Array<Cue>, 
/**
 * How that should be felt, if at all.
 */
feel?: Feel, };

/**
 * How good a move was, by the expected points that it lost. Later grades are worse.
 */
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * Enough for a thumbnail.
 */
export type Grid = { 
/**
 * The 81 cells, board by board.
 */
marks: Array<Player | null>, 
/**
 * How each board ended, if it has.
 */
boards: [Outcome | null, Outcome | null, Outcome | null, Outcome | null, Outcome | null, Outcome | null, Outcome | null, Outcome | null, Outcome | null], 
/**
 * The boards that won the game, in order; empty until then.
 */
line: Array<Slot>, };

/**
 * The help that was taken in a match.
 */
export type Help = { hint: boolean, undo: boolean, };

/**
 * The cells and boards that a sentence mentions, to be lit while it is shown.
 */
export type Highlight = { 
/**
 * The cells.
 */
cells: Array<Move>, 
/**
 * The boards, in reading order.
 */
boards: Array<Slot>, };

export type HistoryView = { 
/**
 * Latest first; `None` while the files are being read.
 */
matches: Array<PastMatch> | null, page: number, pages: number, total: number, limit: number, };

export type Holdings = { people: Array<Name>, matches: number, unfinished: number, 
/**
 * Running scores.
 */
scores: number, 
/**
 * Lessons, puzzles, mistakes and analysis boards.
 */
progress: number, };

/**
 * What the best move is about. It leaves the player to find the cell.
 */
export type Idea = { "kind": "win", moves: number, } | { "kind": "onlyMove" } | { "kind": "defend" } | { "kind": "winBoard", board: Slot, } | { "kind": "block", board: Slot, } | { "kind": "setUp", board: Slot, } | { "kind": "sendSafely" } | { "kind": "avoidFreeMove" } | { "kind": "compare" } | { "kind": "twoThreats" } | { "kind": "trap" } | { "kind": "sacrifice" } | { "kind": "earnFreeMove" } | { "kind": "lastLine" };

/**
 * The first move of a game that breaks the rules.
 */
export type IllegalGame = { 
/**
 * Its place in the game, counting both sides' moves from 1.
 */
number: number, 
/**
 * The move.
 */
played: Move, 
/**
 * The rule that it breaks.
 */
why: IllegalMove, };

/**
 * Why a move cannot be played.
 */
export type IllegalMove = { "kind": "gameOver" } | { "kind": "wrongBoard", player: Player, required: Slot, } | { "kind": "boardClosed", board: Slot, } | { "kind": "cellTaken" };

/**
 * Why no game can lead to a position.
 */
export type ImpossiblePosition = { "kind": "markCounts", x: number, o: number, } | { "kind": "wrongTurn", expected: Player, } | { "kind": "twoBoardWinners", board: Slot, } | { "kind": "playAfterBoardWon", board: Slot, } | { "kind": "twoWinners" } | { "kind": "playAfterEnd", winner: Player, } | { "kind": "forcedBoardClosed", board: Slot, } | { "kind": "noLastMove", player: Player, } | { "kind": "wrongBoardState", board: Slot, } | { "kind": "wrongResult" };

/**
 * A language of the page.
 */
export type Language = "en" | "es" | "pt" | "fr" | "de" | "ja";

export type LearnView = { 
/**
 * Each lesson, and whether it is done.
 */
lessons: Array<[Lesson, boolean]>, 
/**
 * Likewise for the strategy course.
 */
strategy: Array<[PuzzleTheme, boolean]>, };

/**
 * One idea of the game.
 */
export type Lesson = "nineBoards" | "sending" | "winningBoard" | "freeMove" | "badSend" | "draws" | "winningMatch";

export type LessonStatus = { "kind": "trying" } | { "kind": "slipped", why: Slip, } | { "kind": "stepDone" } | { "kind": "lessonDone" } | { "kind": "courseDone" };

export type LessonView = { lesson: Lesson, 
/**
 * This lesson's place among them all, from 1.
 */
number: number, total: number, 
/**
 * How many of them the person has finished.
 */
done: number, step: StepId, board: BoardView, status: LessonStatus, hasNext: boolean, };

/**
 * How well the CPU plays, weakest first.
 */
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "master";

export type LevelView = { level: Level, strength: Strength, 
/**
 * Whether they have won without help, at this strength or more.
 */
medal: boolean, };

export type LineView = { 
/**
 * Where it begins.
 */
before: Grid, plies: Array<Ply>, };

/**
 * What follows a move, and what would have followed a better one.
 */
export type Lines = { 
/**
 * Where both begin.
 */
before: Grid, played: Array<Ply>, better: Array<Ply>, };

export type LinkCount = { 
/**
 * How many are unfinished.
 */
open: number, 
/**
 * How many wait for the person to move or to send.
 */
waiting: number, };

/**
 * In the order of the list.
 */
export type LinkStage = "drafted" | "unsent" | "yourMove" | "waiting" | "over";

export type LinkView = { id: MatchId, stage: LinkStage, 
/**
 * What follows `#m=` in the link that `send` commits to.
 */
payload: string, arrival: Arrival | null, 
/**
 * The moves that the link brought, to be played out.
 */
fresh: LineView | null, setup: Setup, seats: ByPlayer<SeatView>, board: BoardView, moves: Array<Move>, boardsWon: ByPlayer<number>, status: MatchStatus, 
/**
 * Whether each side has hints and undo.
 */
help: ByPlayer<boolean>, 
/**
 * Whether either has.
 */
assists: boolean, 
/**
 * Whether a person has moved, so that there is something to lose by a restart.
 */
started: boolean, 
/**
 * Whether a restart would be a loss for the rating.
 */
ratedLoss: boolean, 
/**
 * Whether a side that has help has a move to take back.
 */
canUndo: boolean, 
/**
 * Whether neither side can still win, so that a draw may be called.
 */
noLineLeft: boolean, clocks: ClocksView | null, 
/**
 * The running score of two players.
 */
pair: PairScore | null, };

export type LinksView = { 
/**
 * Those that wait for the person first, and otherwise the latest.
 */
matches: Array<ListedLink>, 
/**
 * How many can be open.
 */
limit: number, 
/**
 * How many are unfinished.
 */
open: number, 
/**
 * How many wait for the person to move or to send.
 */
waiting: number, };

export type ListedLink = { id: MatchId, 
/**
 * Empty if they have given no name.
 */
friend: Name, side: Player, stage: LinkStage, moves: number, grid: Grid, ending: Ending | null, 
/**
 * When it last changed, in seconds since 1970.
 */
at: number, };

/**
 * Names a match, and seeds its CPU.
 */
export type MatchId = string;

export type MatchStatus = { "kind": "waiting" } | { "kind": "cpuThinking" } | { "kind": "findingHint" } | { "kind": "idea", idea: Idea, } | { "kind": "hint", reason: Reason, } | { "kind": "paused" } | { "kind": "over", outcome: Outcome, cause: Cause, help: Help, 
/**
 * The current person's.
 */
reward: Reward | null, 
/**
 * That of each person whose match it was.
 */
rewards: Array<[PersonId, Reward]>, 
/**
 * `None` until the match has been reviewed, which practice is not.
 */
review: ReviewGist | null, };

export type MatchView = { setup: Setup, seats: ByPlayer<SeatView>, board: BoardView, moves: Array<Move>, boardsWon: ByPlayer<number>, status: MatchStatus, 
/**
 * Whether each side has hints and undo.
 */
help: ByPlayer<boolean>, 
/**
 * Whether either has.
 */
assists: boolean, 
/**
 * Whether a person has moved, so that there is something to lose by a restart.
 */
started: boolean, 
/**
 * Whether a restart would be a loss for the rating.
 */
ratedLoss: boolean, 
/**
 * Whether a side that has help has a move to take back.
 */
canUndo: boolean, 
/**
 * Whether neither side can still win, so that a draw may be called.
 */
noLineLeft: boolean, clocks: ClocksView | null, 
/**
 * The running score of two players.
 */
pair: PairScore | null, };

export type MenuView = { 
/**
 * The current person's and the two-player one, latest first.
 */
unfinished: Array<UnfinishedMatch>, rank: Rank, 
/**
 * The running score of the two players named in the settings.
 */
pair: PairScore, 
/**
 * The mark that the first of them will have in their next match.
 */
firstSide: Player, 
/**
 * Whether the statistics are empty, and no lesson has been finished.
 */
newcomer: boolean, 
/**
 * What `takeStep` would do.
 */
next: Card, week: Array<Day>, links: LinkCount, };

/**
 * The kinds of match. Each keeps one unfinished match of its own.
 */
export type Mode = "cpu" | "twoPlayer" | "practice";

/**
 * One of the 81 cells, as a place to put a mark. Written and serialised `5-3`: board, then cell.
 */
export type Move = `${number}-${number}`;

/**
 * The review of one move.
 */
export type MoveReview = { 
/**
 * Its place in [`Game::moves`], from 0.
 */
index: number, 
/**
 * Who made it.
 */
player: Player, 
/**
 * The move.
 */
played: Move, 
/**
 * Whether it was the only legal move.
 */
forced: boolean, 
/**
 * The best move; `played` exactly when the grade is [`Grade::Best`].
 */
best: Move, 
/**
 * How good it was.
 */
grade: Grade, 
/**
 * How the game stood before it.
 */
before: Outlook, 
/**
 * How the game stood after it: the next move's `before`.
 */
after: Outlook, 
/**
 * The expected points that it cost its player, from 0 to 1.
 */
loss: number, 
/**
 * Why `best` is good: better than `played`, or if it was played, than the other moves.
 */
reason: Reason, 
/**
 * What the reason mentions, on the position before the move.
 */
reasonHighlight: Highlight, 
/**
 * What was wrong with it. Every move with a `loss` above 0 has one, even a good move.
 */
fault: Fault | null, 
/**
 * What the fault mentions; empty without one.
 */
faultHighlight: Highlight, 
/**
 * `played` and what follows it, as far as it takes to show the fault.
 */
refutation: Array<Move>, 
/**
 * `best` and what follows it, as far as it takes to show the difference.
 */
bestLine: Array<Move>, 
/**
 * For a mistake or a blunder: which of the searches of 30, 300, 3,000 and 30,000 nodes find
 * `best` clearly better than `played`.
 */
seenWith: Array<number>, };

/**
 * Plain text on one line. Empty means that none was given.
 */
export type Name = string;

/**
 * Whose notation some text is in. Shown and serialised as its name, the same in every language.
 */
export type Notation = "UTN" | "uttt.ai" | "ultimattt" | "CodinGame" | "uttt.org" | "sttt";

/**
 * One piece of trouble.
 */
export type Notice = { "kind": "recovered", file: SavedFile, } | { "kind": "startedAfresh", file: SavedFile, } | { "kind": "tooNew", file: SavedFile, } | { "kind": "unreadable", file: SavedFile, } | { "kind": "notSaved", file: SavedFile, } | { "kind": "matchesSkipped", count: number, } | { "kind": "engineFailed" } | { "kind": "restarted" } | { "kind": "mended", file: SavedFile, } | { "kind": "tooLarge", file: SavedFile, } | { "kind": "alreadyOpen" };

/**
 * The notices on show, each once.
 */
export type Notices = Array<Notice>;

export type OpponentsView = { 
/**
 * The strength that Match me would play at.
 */
matched: Strength, levels: Array<LevelView>, min: Strength, max: Strength, 
/**
 * The match that a new one would replace.
 */
unfinished: UnfinishedMatch | null, };

/**
 * How a game ended. Serialised as `x`, `o` or `draw`.
 */
export type Outcome = "draw" | Player;

/**
 * How a position stands.
 */
export type Outlook = { 
/**
 * X's expected points: 1 for a win, a half for a draw, 0 for a loss.
 */
xChances: number, 
/**
 * The result of best play, if the search has proved it.
 */
proven: Outcome | null, 
/**
 * With a proven win, the winner needs at most this many more moves of their own.
 */
winWithin: number | null, };

/**
 * A screen that is reached from the menu and holds no board to play on.
 */
export type Page = "settings" | "statistics" | "history" | "guide" | "learn" | "puzzles" | "opponents" | "links";

export type PairScore = { 
/**
 * In the order of the seats.
 */
wins: [number, number], draws: number, };

export type PastMatch = { id: MatchId, 
/**
 * When it ended, in seconds since 1970.
 */
at: number, setup: Setup, seats: ByPlayer<SeatView>, outcome: Outcome, cause: Cause, timeControl: TimeControl | null, help: Help, moves: number, grid: Grid, };

export type PastRating = { 
/**
 * In seconds since 1970.
 */
at: number, value: number, };

export type Percent = number;

/**
 * Names a person, whatever they come to be called.
 */
export type PersonId = string;

export type PersonView = { id: PersonId, 
/**
 * Empty until the first person gives one.
 */
name: Name, colour: Colour, rank: Rank, rating: RatingView | null, 
/**
 * This and the rest are what removing them takes away.
 */
matches: number, lessons: number, puzzles: number, unfinished: number, };

/**
 * One of the two sides.
 */
export type Player = "x" | "o";

export type Ply = { move: Move, player: Player, 
/**
 * After the move.
 */
grid: Grid, 
/**
 * How its board ended, if it did.
 */
closes: Outcome | null, 
/**
 * Whether it gives the opponent one.
 */
freeMove: boolean, outcome: Outcome | null, };

/**
 * What to do with an imported game.
 */
export type Purpose = "review" | "playOn" | "analyse";

/**
 * Which puzzle to try. A set opens at its first unsolved one.
 */
export type PuzzleChoice = { "kind": "daily" } | { "kind": "set", 
/**
 * From 1 to 7. The last set also holds every longer puzzle.
 */
winIn: number, } | { "kind": "mistakes" } | { "kind": "day", 
/**
 * Counted from 1970.
 */
day: number, } | { "kind": "due" } | { "kind": "rated" } | { "kind": "theme", 
/**
 * Which.
 */
theme: PuzzleTheme, } | { "kind": "lesson", 
/**
 * What it teaches.
 */
theme: PuzzleTheme, } | { "kind": "moment" };

export type PuzzleGoal = { "kind": "win", moves: number, left: number, } | { "kind": "improve", on: Move, } | { "kind": "draw" } | { "kind": "best" };

export type PuzzleSource = "shipped" | "daily" | "mistake" | "retry" | "due" | "rated" | "theme" | "lesson" | "moment";

export type PuzzleStatus = { "kind": "example" } | { "kind": "trying" } | { "kind": "hinted" } | { "kind": "judging" } | { "kind": "slower" } | { "kind": "better" } | { "kind": "wrong", refutation: Move | null, } | { "kind": "solved" };

/**
 * Something to get better at.
 */
export type PuzzleTheme = "opening" | "finishing" | "defence" | "winningBoards" | "blocking" | "badSend" | "freeMove" | "safeCells" | "noSafeMove" | "boardsThatMatter" | "sacrifice" | "twoThreats" | "waiting" | "savingDraw";

export type PuzzleView = { source: PuzzleSource, goal: PuzzleGoal, side: Player, board: BoardView, status: PuzzleStatus, 
/**
 * The place in its set, from 1, if it is in one.
 */
number: number | null, set: SetProgress, 
/**
 * For a daily puzzle, its day, counted from 1970.
 */
day: number | null, sitting: SittingView | null, 
/**
 * That of its lesson or sitting. Otherwise, once it is solved, the idea that it turned on.
 */
theme: PuzzleTheme | null, 
/**
 * A wrong move's refutation, an example's solution, or how a one-move solution goes on.
 */
line: LineView | null, 
/**
 * How this puzzle moved the puzzle rating, unless ratings are hidden.
 */
rating: RatingChange | null, hasNext: boolean, 
/**
 * Whether `review` would open the match that this is a moment of.
 */
canReview: boolean, };

export type PuzzlesView = { daily: DailyPuzzle, week: Array<Day>, winInOne: SetProgress, 
/**
 * Each with the moves needed to win; for the last, the least.
 */
sets: Array<[number, SetProgress]>, themes: Array<[PuzzleTheme, SetProgress]>, mistakes: SetProgress, 
/**
 * How many missed puzzles and own mistakes have come back.
 */
due: number, 
/**
 * The puzzle rating.
 */
rating: RatingView | null, };

export type Rank = { level: number, 
/**
 * Points earned since this level was reached.
 */
points: number, 
/**
 * Points that this level takes in all.
 */
needed: number, };

export type RatingChange = { before: number | null, after: number, provisional: boolean, };

export type RatingView = { value: number, provisional: boolean, };

/**
 * Why text could not be read as a game. Lines and moves are counted from 1.
 */
export type ReadError = { "kind": "tooLarge", limitKib: number, } | { "kind": "nothingFound" } | { "kind": "unreadable", line: number, text: string, } | { "kind": "missingMoves", line: number, number: number, } | { "kind": "cutShort", line: number, } | { "kind": "otherNotation", line: number, text: string, } | { "kind": "doubtful", line: number, text: string, } | { "kind": "illegalVariation", line: number, played: Move, } | { "kind": "ambiguous", first: Reading, second: Reading, } | { "kind": "illegalGame" } & IllegalGame | { "kind": "outOfTurn", number: number, played: Move, expected: Player, } | { "kind": "impossiblePosition", why: ImpossiblePosition, } | { "kind": "wrongResult", actual: Outcome, } | { "kind": "damagedLink" } | { "kind": "newerLink" };

/**
 * One of the games that ambiguous text could mean.
 */
export type Reading = { 
/**
 * The notation that gives this game.
 */
notation: Notation, 
/**
 * The line where it begins.
 */
line: number, 
/**
 * The game in UTN: its position, or its moves around where the two readings part.
 */
text: string, };

/**
 * A true fact about a good move, which tells it from the move that was played or, in a hint, from
 * the others. The kinds after [`Reason::OneOfSeveral`] speak of the line that the search expects.
 */
export type Reason = { "kind": "winsMatch" } | { "kind": "forcesWin", moves: number, } | { "kind": "onlyMove" } | { "kind": "onlyDefence" } | { "kind": "fightsOn" } | { "kind": "holdsDraw" } | { "kind": "winsBoardAndThreatens", board: Slot, target: Slot, } | { "kind": "winsBoardSafely", board: Slot, } | { "kind": "winsBoard", board: Slot, } | { "kind": "blocksBoard", board: Slot, } | { "kind": "setsUpLine", board: Slot, } | { "kind": "safeSend", to: Slot, } | { "kind": "avoidsFreeMove", to: Slot, } | { "kind": "noCrispReason" } | { "kind": "oneOfSeveral" } | { "kind": "makesTwoThreats", first: Slot, second: Slot, } | { "kind": "leadsToKeyBoard", board: Slot, target: Slot, } | { "kind": "leadsToBoard", board: Slot, } | { "kind": "earnsFreeMove", board: Slot, } | { "kind": "traps", board: Slot, } | { "kind": "takesSafeCells", board: Slot, } | { "kind": "sacrifices", board: Slot, gain: Slot, } | { "kind": "blocksLastLine", board: Slot, } | { "kind": "stopsWin", moves: number, } | { "kind": "keepsBoard", board: Slot, } | { "kind": "keepsLastLine" } | { "kind": "avoidsTrap", board: Slot, } | { "kind": "deniesFreeMove" } | { "kind": "waits", board: Slot, } | { "kind": "keepsThreat", board: Slot, };

export type RecentResult = { level: Level, fate: Fate, };

/**
 * Why an action changed nothing.
 */
export type Refusal = { "kind": "illegal", why: IllegalMove, } | { "kind": "outdated" } | { "kind": "notYourTurn" } | { "kind": "paused" } | { "kind": "nothingToUndo" } | { "kind": "assistsOff" } | { "kind": "notAvailable" } | { "kind": "nameTooLong", limit: number, } | { "kind": "unreadable", error: ReadError, } | { "kind": "nameTaken" } | { "kind": "nameMissing" } | { "kind": "tooManyPeople", limit: number, } | { "kind": "badBackup", why: BackupError, } | { "kind": "tooManyLines", limit: number, } | { "kind": "tooManyLinks", limit: number, };

/**
 * What a restore does.
 */
export type RestorePlan = { 
/**
 * Nobody has played here, so the device becomes just what was backed up.
 */
whole: boolean, added: Holdings, 
/**
 * What will not fit, and stays in the file.
 */
leftOut: Holdings, };

export type ReviewGist = { accuracy: ByPlayer<number | null>, 
/**
 * How many moments the review leads with.
 */
moments: number, };

export type ReviewView = { setup: Setup | null, names: ByPlayer<string | null>, 
/**
 * How the game ended, if it has and that is known.
 */
ending: Ending | null, board: BoardView, 
/**
 * One for each move; `None` until it has been looked at.
 */
moves: Array<MoveReview | null>, 
/**
 * Once every move has been.
 */
summary: Summary | null, 
/**
 * Likewise: the indexes of up to three mistakes that those who played could have seen.
 */
moments: Array<number> | null, 
/**
 * How many of the game's own moves are on the board.
 */
at: number, 
/**
 * How many other moves follow them.
 */
tried: number, tree: TreeView, 
/**
 * While the last move on the board is one of the game's, and has a fault.
 */
lines: Lines | null, 
/**
 * The engine's view of the board, where no move of the game is the subject.
 */
advice: Advice | null, };

/**
 * What a finished match brought.
 */
export type Reward = { points: number, rank: Rank, levelledUp: boolean, 
/**
 * A CPU level that may suit the player better.
 */
suggestion: Level | null, 
/**
 * `None` between two players, or if it is hidden.
 */
rating: RatingChange | null, 
/**
 * Those just earned, weakest first.
 */
medals: Array<Level>, };

/**
 * What a notice is about.
 */
export type SavedFile = "save" | "history";

export type ScreenView = { "kind": "menu" } & MenuView | { "kind": "settings" } | { "kind": "statistics" } & StatisticsView | { "kind": "history" } & HistoryView | { "kind": "guide" } | { "kind": "learn" } & LearnView | { "kind": "puzzles" } & PuzzlesView | { "kind": "opponents" } & OpponentsView | { "kind": "match" } & MatchView | { "kind": "review" } & ReviewView | { "kind": "lesson" } & LessonView | { "kind": "puzzle" } & PuzzleView | { "kind": "analysis" } & AnalysisView | { "kind": "editor" } & EditorView | { "kind": "links" } & LinksView | { "kind": "link" } & LinkView | { "kind": "arrival" } & ArrivalView;

export type SeatView = { 
/**
 * Empty for the CPU, and for anyone who has given none.
 */
name: Name, 
/**
 * `None` for a guest and for the CPU.
 */
person: PersonId | null, colour: Colour | null, };

/**
 * How two players sit at the device.
 */
export type Seating = "sideBySide" | "faceToFace";

export type SetProgress = { solved: number, total: number, };

/**
 * A new value for one setting.
 */
export type Setting = { "level": Level } | { "side": Player } | { "firstName": string } | { "secondName": string } | { "seating": Seating } | { "assists": boolean } | { "confirmMoves": boolean } | { "sound": Channel } | { "music": Channel } | { "haptics": boolean } | { "theme": Theme } | { "language": Language | null } | { "firstPerson": PersonId } | { "secondPerson": PersonId } | { "seatHelp": [boolean, boolean] } | { "cpuHelp": boolean } | { "clocks": TimeControl | null } | { "strength": Strength } | { "matchMe": boolean } | { "takeTurns": boolean } | { "showRating": boolean } | { "showValues": boolean };

/**
 * The choices in force: the current person's, the two-player line-up's and the device's.
 */
export type Settings = { 
/**
 * The nearest to `strength`.
 */
level: Level, 
/**
 * The CPU's in the next match, whether Match me chose it or not.
 */
strength: Strength, matchMe: boolean, 
/**
 * Whether the CPU is that very level.
 */
named: boolean, 
/**
 * The current person's mark in that match.
 */
side: Player, takeTurns: boolean, 
/**
 * Whether the current person has hints and undo against the CPU.
 */
cpuHelp: boolean, confirmMoves: boolean, showRating: boolean, showValues: boolean, names: [Name, Name], 
/**
 * The person in each seat. `None` is a guest.
 */
seated: [PersonId | null, PersonId | null], 
/**
 * Whether each seat has hints and undo.
 */
seatHelp: [boolean, boolean], 
/**
 * Whether either has.
 */
assists: boolean, clocks: TimeControl | null, seating: Seating, sound: Channel, music: Channel, 
/**
 * Whether cues are felt as well as heard.
 */
haptics: boolean, 
/**
 * Light or dark.
 */
theme: Theme, 
/**
 * `None` follows the system.
 */
language: Language | null, };

/**
 * Who is playing, worked out from the seats.
 */
export type Setup = { "kind": "cpu", side: Player, 
/**
 * The nearest to its strength.
 */
level: Level, strength: Strength, 
/**
 * Whether Match me chose it.
 */
matched: boolean, 
/**
 * Whether it is that very level.
 */
named: boolean, } | { "kind": "twoPlayer", 
/**
 * The first player's name, then the second's.
 */
names: [Name, Name], 
/**
 * The first player's mark, which each rematch swaps.
 */
side: Player, 
/**
 * Whether the second is a friend who is elsewhere.
 */
byLink: boolean, } | { "kind": "practice", side: Player, 
/**
 * How many of the moves came from that game.
 */
given: number, 
/**
 * The nearest to its strength.
 */
level: Level, strength: Strength, 
/**
 * Whether Match me chose it.
 */
matched: boolean, 
/**
 * Whether it is that very level.
 */
named: boolean, };

export type SittingView = { 
/**
 * The place of the one that is showing, from 1.
 */
number: number, total: number, 
/**
 * Whether each was solved with no hint and no wrong move, as far as is known.
 */
results: Array<boolean>, };

/**
 * Why a move is not what a step asks for.
 */
export type Slip = { "kind": "illegal", why: IllegalMove, } | { "kind": "otherBoard", board: Slot, wanted: Slot, } | { "kind": "sendsElsewhere", to: Slot, wanted: Slot, } | { "kind": "noLine" } | { "kind": "noBlock", board: Slot, } | { "kind": "givesBoard", board: Slot, } | { "kind": "givesFreeMove", board: Slot, } | { "kind": "noMatchLine", board: Slot, };

/**
 * A place in a 3 x 3 grid: a cell of a board, or a board of the game.
 *
 * One type serves both because the cell that is played names the next board.
 * It is shown and serialised as its number, 1 to 9 in reading order.
 */
export type Slot = number;

/**
 * How a move compares with the best one, in whole percentage points of its player's chances.
 */
export type Standing = "best" | "close" | "fair" | "poor";

export type StatisticsView = { empty: boolean, rank: Rank, overall: Tally, levels: Array<[Level, Tally]>, twoPlayer: TwoPlayerTally, 
/**
 * Against the CPU, oldest first.
 */
recent: Array<RecentResult>, 
/**
 * Each running score of the current person's, with their own wins first.
 */
rivals: Array<[SeatView, PairScore]>, rating: RatingView | null, 
/**
 * Oldest first; none if the rating is hidden.
 */
ratings: Array<PastRating>, 
/**
 * How far it has moved in 30 days, once it has settled.
 */
monthChange: number | null, scale: Array<LevelView>, fault: CommonestFault | null, };

/**
 * A step of a lesson. Each is documented with its instruction, then its success text.
 */
export type StepId = "firstMark" | "sendOpponent" | "followSend" | "takeBoard" | "blockBoard" | "useFreeMove" | "keepBoardSafe" | "denyFreeMove" | "drawBoard" | "drawMatch" | "winMatch";

/**
 * How well the CPU plays, as a number on a scale like Elo's: 200 more take about three points in
 * four. It lies from [`Strength::MIN`] to [`Strength::MAX`], or is Master's, which is above them.
 *
 * ```
 * use sttt_engine::{Level, Strength};
 *
 * assert_eq!(Strength::new(600), Ok(Level::Easy.strength()));
 * assert_eq!(Strength::new(850).map(Strength::nearest_level), Ok(Level::Medium));
 * assert!(Level::Master.strength() > Strength::MAX);
 * ```
 */
export type Strength = number;

/**
 * What a review comes to.
 */
export type Summary = { 
/**
 * From 0 to 100; `None` for a player who never had a choice that mattered.
 */
accuracy: ByPlayer<number | null>, 
/**
 * The [`MoveReview::index`] of the two or three costliest moves, in game order. The loser's
 * worst move and last mistake are always among them. Each has a fault, so a flawless game has
 * fewer.
 */
turningPoints: Array<number>, };

/**
 * Results against the CPU.
 */
export type Tally = { wins: number, draws: number, losses: number, 
/**
 * Wins with a hint, an undo or both.
 */
assistedWins: number, winningStreak: number, losingStreak: number, bestStreak: number, };

/**
 * Where a side has to play. No boards means that the game is over.
 */
export type Target = { boards: Array<Slot>, forced: Slot | null, };

/**
 * Light or dark.
 */
export type Theme = "system" | "light" | "dark";

/**
 * The time that each of two players has.
 */
export type TimeControl = { 
/**
 * For the whole match, for the first seat and the second: from 5 to 10,800.
 */
seconds: [number, number], 
/**
 * Seconds added after each move: at most 60.
 */
increment: number, };

export type TreeView = { main: Array<Branch>, 
/**
 * The moves that lead to the board.
 */
path: Array<Move>, 
/**
 * That of the line which `seek` follows.
 */
length: number, first: Player, 
/**
 * Whether the path leaves the main line.
 */
isVariation: boolean, };

/**
 * Results between two players.
 */
export type TwoPlayerTally = { wins: ByPlayer<number>, draws: number, };

export type UnfinishedMatch = { setup: Setup, seats: ByPlayer<SeatView>, moves: number, grid: Grid, 
/**
 * Whether replacing it would be a loss for the rating.
 */
ratedLoss: boolean, };

export type VersionView = { board: BoardView, moves: number, 
/**
 * The number of the first move that differs from the other version, from 1, and that move.
 */
differs: [number, Move] | null, ending: Ending | null, };

/**
 * Everything on the screen.
 */
export type View = { 
/**
 * The player's choices.
 */
settings: Settings, device: Device, notices: Notices, people: Array<PersonView>, 
/**
 * Whose matches, statistics and progress are shown.
 */
current: PersonId, peopleLimit: number, 
/**
 * A larger backup is refused, so the page need not read it.
 */
backupLimitMib: number, 
/**
 * Unfinished practice that is not on the screen, and that playing on would replace.
 */
practice: UnfinishedMatch | null, 
/**
 * Whether the analysis board has the current person's own work, which another game would replace.
 */
analysisAtStake: boolean, screen: ScreenView, };
