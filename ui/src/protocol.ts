// Generated from the Rust types: see docs/contributing.md. Do not edit.

/**
 * Each says what yes means. `doneHere` is whether it was done on this device, and not on the
 * backup's.
 */
export type AboutView = { "kind": "samePerson", here: Name, inBackup: Name, } | { "kind": "removal", name: Name, doneHere: boolean, } | { "kind": "reset", names: Array<Name>, doneHere: boolean, } | { "kind": "match", players: Players, here: VersionView, inBackup: VersionView, } | { "kind": "analysis", name: Name, here: AnalysisVersion, inBackup: AnalysisVersion, } | { "kind": "settings" };

/**
 * A request from the player. One that does not apply is refused, and changes nothing.
 */
export type Action = { "kind": "open", page: Page, } | { "kind": "back" } | { "kind": "start", what: Start, } | { "kind": "import", text: string, purpose: Purpose, } | { "kind": "play", move: Move, fingerprint: number, } | { "kind": "on", screen: ScreenAction, } | { "kind": "change", setting: Setting, } | { "kind": "people", action: PeopleAction, } | { "kind": "backUp" } | { "kind": "restore", action: RestoreAction, } | { "kind": "dismiss", notice: Notice, } | { "kind": "dialog", open: boolean, } | { "kind": "relay", report: Report, } | { "kind": "suspend" } | { "kind": "wake" };

/**
 * The engine's view of a position.
 */
export type Advice = { 
/**
 * The move to play: of those that are about as good as any, the easiest to explain.
 */
best: Move, 
/**
 * Why.
 */
reason: Reason, 
/**
 * How that is told: one sentence or two.
 */
remarks: Array<Remark>, 
/**
 * Worse moves that those warn of.
 */
avoid: Array<Move>, 
/**
 * The other moves that are as good, and of which the reason is as true.
 */
asGood: Array<Move>, 
/**
 * What the remarks mention. The cells always include `best`.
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
ideaHighlight: Highlight, };

/**
 * Who a match was against.
 */
export type Against = { "cpu": Rival } | { "player": PlayerId };

export type AnalyseAction = { "kind": "goTo", path: Array<Move>, } | { "kind": "promote" } | { "kind": "deleteMove" } | { "kind": "clear" } | { "kind": "edit" } | { "kind": "playOn" } | { "kind": "export", format: Format, extent: Extent, };

export type AnalyseView = { board: BoardView, tree: TreeView, 
/**
 * That of the best line.
 */
outlook: Outlook | null, 
/**
 * `None` until the first depth, while the values are hidden, and at the end of a game.
 */
evaluation: Evaluation | null, 
/**
 * X's, as far as they are known, in each position of the line that stepping follows.
 */
chances: Array<number | null>, 
/**
 * There are no values, because that line is of a match with a friend that has not ended.
 */
isWithheld: boolean, };

export type AnalysisVersion = { grid: Grid, lines: number, };

/**
 * Light or dark.
 */
export type Appearance = "system" | "light" | "dark";

export type ArrivalAction = { "kind": "joinAs", id: PlayerId, } | { "kind": "choose", arrived: boolean, };

/**
 * All but the first are answered with `choose`.
 */
export type ArrivalQuestion = "who" | "forked" | "actsForYou" | "stranger";

export type ArrivalView = { question: ArrivalQuestion, 
/**
 * What the link's sender calls themselves. This and the other names may be empty.
 */
sender: Name, friend: Name, 
/**
 * The person here whose match it is, if it is somebody's yet.
 */
owner: PlayerId | null, 
/**
 * The mark of whoever plays here.
 */
side: Player, arrived: VersionView, kept: VersionView | null, };

/**
 * Why a backup cannot be restored.
 */
export type BackupError = { "kind": "cut" } | { "kind": "foreign" } | { "kind": "newer" } | { "kind": "damaged" } | { "kind": "tooLarge", limitMib: number, } | { "kind": "notUtf8" };

export type BoardView = { grid: Grid, 
/**
 * Comes back with a move, to show which board it was chosen on.
 */
fingerprint: number, toMove: Player, outcome: Outcome | null, lastMove: Move | null, 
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

/**
 * What this device can do, so that no setting is offered that would do nothing.
 */
export type Capabilities = { 
/**
 * Whether it can vibrate.
 */
haptics: boolean, };

export type Card = { "kind": "resume", match: UnfinishedMatch, } | { "kind": "tournament", tournament: TournamentView, } | { "kind": "moment", board: BoardView, } | { "kind": "journey" } & JourneyCard;

export type Cause = "line" | "allClosed" | "noLineLeft" | "agreement" | "resignation" | "time";

/**
 * What a challenge asks. Each can be met against any defence.
 */
export type ChallengeTask = "oneMore" | "boardDown" | "race" | "fightBack" | "holdTheDraw";

/**
 * A source of sound.
 */
export type Channel = { on: boolean, volume: Percent, };

export type ChapterView = { rival: Level, medal: boolean, steps: Array<StepView>, };

export type Choice = { move: Move, sends: Target, tap: Tap, 
/**
 * Whether the safety net may hold it back, so that its mark has to wait for the core.
 */
isHeld: boolean, };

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
export type CommonestFault = { theme: Theme, count: number, of: number, 
/**
 * Whether they have done its lesson.
 */
taught: boolean, };

/**
 * What a [`Pitfall`] costs.
 */
export type Cost = "match" | "board" | "freeMove" | "chances";

/**
 * The CPU in one match.
 */
export type Cpu = { who: Rival, strength: Strength, };

/**
 * One thing that has just happened.
 */
export type Cue = { "kind": "placed", player: Player, move: Move, } | { "kind": "boardWon", player: Player, board: Slot, } | { "kind": "boardDrawn", board: Slot, } | { "kind": "won" } | { "kind": "lost" } | { "kind": "drawn" } | { "kind": "dealt" } | { "kind": "undone" } | { "kind": "hinted" } | { "kind": "warned" } | { "kind": "right" } | { "kind": "wrong" } | { "kind": "exported", format: Format, text: string, } | { "kind": "refused", reason: Refusal, } | { "kind": "lowOnTime", player: Player, } | { "kind": "seatChanged" } | { "kind": "peopleChanged" } | { "kind": "backedUp", text: string, missing: number, } | { "kind": "restored", plan: RestorePlan, } | { "kind": "imported" } | { "kind": "linkIsOver" };

/**
 * What a mistake did to the match, which is said before its cause.
 */
export type Damage = { "kind": "lostMatch" } | { "kind": "turnedWinToLoss" } | { "kind": "slippedAway" } | { "kind": "other", stakes: Stakes | null, };

/**
 * What the opponent uses a free move for.
 */
export type Deed = { "kind": "wins", board: Slot, } | { "kind": "blocks", board: Slot, } | { "kind": "setsUp", board: Slot, };

export type Detour = "skip" | "fault" | "net";

/**
 * A new value for one of the [`DeviceSettings`].
 */
export type DeviceSetting = { "seating": Seating } | { "sound": Channel } | { "music": Channel } | { "haptics": boolean } | { "appearance": Appearance } | { "language": Language | null };

export type EditorAction = { "kind": "place", move: Move, mark: Player | null, } | { "kind": "setTurn", player: Player, } | { "kind": "setBoard", board: Slot | null, } | { "kind": "clear" } | { "kind": "done" };

export type EditorView = { grid: Grid, toMove: Player, 
/**
 * The board to play in; `None` for a free move.
 */
forced: Slot | null, problem: ImpossiblePosition | null, 
/**
 * Whether it differs from the position on the analysis board.
 */
isChanged: boolean, };

export type Ending = { outcome: Outcome, cause: Cause, };

export type EntrantView = { seat: SeatView, hasNet: boolean, 
/**
 * Whether they have a match still to play.
 */
canLeave: boolean, };

/**
 * Someone who is to play in a new tournament.
 */
export type Entry = { who: EntryWho, hasNet: boolean, };

export type EntryWho = { "person": PlayerId } | { "name": string };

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
 * How much of a game with variations is written out.
 */
export type Extent = "game" | "line";

/**
 * Names a fact. A finished match is known by its fact's.
 */
export type FactId = string;

/**
 * A true fact about a move, which does not hold of the best move. The kinds after
 * [`Fault::NoCrispFault`] speak of the lines that the search expects after the two.
 */
export type Fault = { "kind": "missedWin", moves: number, finish: Finish | null, } | { "kind": "allowsWin", moves: number, finish: Finish | null, } | { "kind": "givesBoard", board: Slot, } | { "kind": "givesFreeMove", board: Slot, then: Deed | null, } | { "kind": "sendsToThreat", board: Slot, } | { "kind": "sendsToCentre" } | { "kind": "missedBoard", board: Slot, } | { "kind": "missedBlock", board: Slot, } | { "kind": "noCrispFault" } | { "kind": "allowsTwoThreats", board: Slot, first: Slot, second: Slot, } | { "kind": "missedTwoThreats", board: Slot, first: Slot, second: Slot, } | { "kind": "givesKeyBoard", board: Slot, target: Slot, } | { "kind": "missedKeyBoard", board: Slot, target: Slot, } | { "kind": "winsIdleBoard", board: Slot, } | { "kind": "losesLastLine", board: Slot, } | { "kind": "missedLastLine", board: Slot, } | { "kind": "allowsTrap", board: Slot, } | { "kind": "missedTrap", board: Slot, } | { "kind": "spendsSafeCell", board: Slot, } | { "kind": "missedThreat", board: Slot, } | { "kind": "missedSacrifice", board: Slot, gain: Slot, } | { "kind": "takesTooSoon", board: Slot, } | { "kind": "givesBoardLater", board: Slot, } | { "kind": "missedBoardLater", board: Slot, } | { "kind": "givesFreeMoveLater", board: Slot, } | { "kind": "missedFreeMove", board: Slot, } | { "kind": "allowsBlock", board: Slot, } | { "kind": "opensNeededBoard", board: Slot, } | { "kind": "opensKeyBoard", board: Slot, } | { "kind": "allowsThreat", board: Slot, } | { "kind": "allowsEscape", to: Slot | null, } | { "kind": "missedPoint", reason: Reason, };

/**
 * What there is to see of a forced win, which depends on how near it is.
 */
export type Finish = { "kind": "board", board: Slot, free: boolean, } | { "kind": "trap", board: Slot, target: Slot, free: boolean, } | { "kind": "line", boards: [Slot, Slot, Slot], };

export type FirstMinuteAction = { "kind": "goOn" };

export type FirstMinuteView = { 
/**
 * That of the move to make or, until the player has another, of their last.
 */
rule: Rule, 
/**
 * While it suggests no move, it waits to be told to go on.
 */
board: BoardView, 
/**
 * How many of the player's taps are behind, and how many there are.
 */
taps: [number, number], };

export type FirstTo = "two" | "three";

/**
 * A form that a record can be written in.
 */
export type Format = "game" | "position" | "utttAi" | "link";

/**
 * The whole state to draw, and what has just happened. The page reads it as JSON.
 */
export type Frame = { view: View, 
/**
 * What has happened since the frame before.
 */
cues: Array<Cue>, 
/**
 * How that should be felt, if at all.
 */
haptic: Haptic | null, };

export type FriendsNews = "ready" | "moved" | "offersDraw" | "ended" | "wantsRematch";

/**
 * A whole match in one sentence.
 */
export type Gist = { "kind": "wasWinning", player: Player, times: number, } | { "kind": "cameBack", player: Player, } | { "kind": "led", player: Player, from: number, } | { "kind": "close" };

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
line: Array<Slot>, 
/**
 * The boards that would each win the match for a side, which can still win them.
 */
needed: ByPlayer<Array<Slot>>, };

/**
 * The vibrations that phones offer. Later ones are weightier.
 */
export type Haptic = "light" | "heavy" | "warning" | "medium" | "success" | "error";

/**
 * The help that was taken in a match.
 */
export type Help = { hint: boolean, undo: boolean, 
/**
 * Whether the safety net warned of a move.
 */
net: boolean, };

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

export type HistoryAction = { "kind": "turnTo", page: number, } | { "kind": "filter", filter: HistoryFilter, } | { "kind": "review", id: FactId, };

/**
 * The opponent and the result of a match. In a search, `None` is any; of a match, it says that
 * two guests played it.
 */
export type HistoryFilter = { against: Against | null, result: MatchResult | null, };

export type HistoryView = { 
/**
 * Latest first.
 */
matches: Array<PastMatch>, page: number, pages: number, 
/**
 * How many the filter finds, and how many there are.
 */
found: number, total: number, filter: HistoryFilter, 
/**
 * Everyone that they have played, the latest first. With no seat, it is the CPU.
 */
opponents: Array<[Against, SeatView | null]>, };

/**
 * It leads towards the best move's reason, and leaves the player to find the cell.
 */
export type Idea = { "kind": "win", moves: number, } | { "kind": "onlyMove" } | { "kind": "defend" } | { "kind": "winBoard", board: Slot, } | { "kind": "block", board: Slot, } | { "kind": "setUp", board: Slot, } | { "kind": "avoidThreat", board: Slot, } | { "kind": "avoidLoss", board: Slot, } | { "kind": "keepOut", board: Slot, } | { "kind": "keepFromKeyBoard", board: Slot, beside: Slot, } | { "kind": "guard", board: Slot, } | { "kind": "avoidFreeMove", board: Slot, gift: Slot | null, } | { "kind": "spoil", board: Slot, } | { "kind": "sendToIdleBoard" } | { "kind": "denyLine", board: Slot, } | { "kind": "keepFromCentre" } | { "kind": "sendToSide" } | { "kind": "takeCentre" } | { "kind": "findSafety" } | { "kind": "countLines" } | { "kind": "noDanger" } | { "kind": "compare" } | { "kind": "twoThreats" } | { "kind": "trap" } | { "kind": "sacrifice" } | { "kind": "earnFreeMove" } | { "kind": "lastLine" };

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

export type InvitationAction = { "kind": "join", id: PlayerId, entropy: [number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number], };

export type InvitationView = { 
/**
 * It may be empty.
 */
host: Name, 
/**
 * The mark of whoever joins.
 */
side: Player, hasFreeSeat: boolean, isQuick: boolean, shown: VersionView, };

/**
 * Where a person is on the journey, for the menu.
 */
export type JourneyCard = { 
/**
 * That of their chapter, from 1.
 */
number: number, chapter: ChapterView, 
/**
 * Each rival, and whether their medal is won.
 */
rivals: Array<[Level, boolean]>, 
/**
 * `None` once it is finished.
 */
next: NextView | null, };

export type JourneyMatch = { step: StepView, 
/**
 * Once it is over.
 */
attempt: StepAttempt | null, 
/**
 * What Continue leads to.
 */
next: NextView | null, };

/**
 * One stop on the path. It is stored by what it is, so the path can change around it.
 */
export type JourneyStep = { "kind": "firstMinute" } | { "kind": "lesson", "of": Theme } | { "kind": "puzzles", "of": Theme } | { "kind": "challenge", "of": Level } | { "kind": "match", "of": Strength };

export type JourneyView = { chapters: Array<ChapterView>, 
/**
 * `None` once it is finished.
 */
onward: Onward | null, };

/**
 * How little the opponent can do in the board that a move sends them to.
 */
export type Landing = { "kind": "unmarked", to: Slot, } | { "kind": "blocked", to: Slot, } | { "kind": "unready", to: Slot, };

export type Language = "en" | "es" | "pt" | "fr" | "de" | "ja";

/**
 * A rival, by how well they play, weakest first.
 */
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "master";

export type LevelView = { level: Level, strength: Strength, 
/**
 * Whether they have beaten it without help.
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
export type Lines = { played: LitLine, better: LitLine, };

/**
 * Each pair of values is in the order of the seats.
 */
export type LineupView = { seats: [SeatView, SeatView], hasHelp: [boolean, boolean], hasNet: [boolean, boolean], clocks: TimeControl | null, quick: boolean, 
/**
 * The one that it would be part of.
 */
series: SeriesView | null, score: Score, 
/**
 * The mark that the first seat will have.
 */
firstSide: Player, };

export type LinkAction = { "kind": "undo" } | { "kind": "send" } | { "kind": "resign" } | { "kind": "claim" } | { "kind": "remove" } | { "kind": "export", format: Format, } | { "kind": "live", action: LiveAction, } | { "kind": "rematch" } | { "kind": "review" } | { "kind": "analyse" };

export type LinkCount = { 
/**
 * How many are unfinished.
 */
open: number, 
/**
 * How many wait for the person to move or to send.
 */
waiting: number, 
/**
 * The latest that a friend has done in a live match, and the person has yet to see.
 */
news: [Name, FriendsNews] | null, };

/**
 * What the link that opened a match turned out to be.
 */
export type LinkNews = "new" | "rematch" | "newer" | "same" | "older" | "own";

/**
 * Matches are listed in this order.
 */
export type LinkStage = "drafted" | "unsent" | "yourMove" | "waiting" | "over";

export type LinkView = { id: MatchId, stage: LinkStage, 
/**
 * What follows `#m=` in the link that `send` commits to.
 */
payload: string, news: LinkNews | null, 
/**
 * Whether the link has just made its owner the current person.
 */
switched: boolean, 
/**
 * The moves that the link brought, to be played out.
 */
fresh: LineView | null, live: LiveView | null, players: Players, board: BoardView, moves: Array<Move>, 
/**
 * For practice: how many of them came from the game that it plays on from.
 */
given: number | null, 
/**
 * For a Quick match: how many of them were dealt.
 */
dealt: number, 
/**
 * While the board shows an earlier position: after how many moves.
 */
looking: number | null, status: MatchStatus, 
/**
 * Whether each side has hints and undo.
 */
hasHelp: ByPlayer<boolean>, 
/**
 * Whether each side has help, and a move to take back.
 */
canUndo: ByPlayer<boolean>, 
/**
 * Whether a person has moved, so that there is something to lose by a restart.
 */
started: boolean, 
/**
 * Whether a restart would be a loss for the rating.
 */
ratedLoss: boolean, 
/**
 * Whether neither side can still win, so that a draw may be called.
 */
noLineLeft: boolean, isNewcomer: boolean, clocks: ClocksView | null, 
/**
 * The running score of two players, in the order of their seats.
 */
score: Score | null, 
/**
 * Once the match is over, with its result counted.
 */
series: SeriesView | null, inTournament: boolean, journey: JourneyMatch | null, 
/**
 * If either side has the safety net.
 */
net: NetView | null, };

export type LinksAction = { "kind": "remove", id: MatchId, };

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
waiting: number, 
/**
 * The latest that a friend has done in a live match, and the person has yet to see.
 */
news: [Name, FriendsNews] | null, };

export type ListedLink = { id: MatchId, 
/**
 * Empty if they have given no name. In a match that is watched, it is the inviter.
 */
friend: Name, side: Player, stage: LinkStage, moves: number, grid: Grid, ending: Ending | null, live: LivePhase | null, 
/**
 * When it last changed, in seconds since 1970.
 */
at: number, };

export type Listen = { id: number, path: string, };

/**
 * The line that shows a sentence to be true.
 */
export type LitLine = { 
/**
 * Where it begins.
 */
before: Grid, plies: Array<Ply>, 
/**
 * Why the sentence's board matters, in a story.
 */
worth: Worth | null, 
/**
 * What the two mention.
 */
highlight: Highlight, 
/**
 * How many of the moves a picture with one arrow shows.
 */
still: number, 
/**
 * The board that its arrow points to, if not to a reply.
 */
sendsTo: Slot | null, };

export type LiveAction = "draw" | "takeTheirs" | "goOn" | "resign" | "rematch";

export type LivePhase = "restored" | "watching" | "inviting" | "joining" | "forked" | "playing";

export type LiveView = { phase: LivePhase, 
/**
 * Whether the relay has taken all that has been done here.
 */
isSent: boolean, 
/**
 * What each side has asked for, and has yet to get.
 */
ownWish: Wish | null, friendsWish: Wish | null, 
/**
 * Whether the friend has been silent for so long that the relay may have forgotten it.
 */
isOverdue: boolean, 
/**
 * While it is forked: the version here, and the friend's.
 */
versions: [VersionView, VersionView] | null, };

export type MatchAction = { "kind": "undo", side: Player | null, } | { "kind": "hint" } | { "kind": "playAnyway", move: Move, } | { "kind": "pause" } | { "kind": "resume" } | { "kind": "lookAt", moves: number | null, } | { "kind": "seat", change: SeatChange, } | { "kind": "restart" } | { "kind": "resign", side: Player | null, } | { "kind": "agreeDraw" } | { "kind": "export", format: Format, } | { "kind": "playAgain", level: Level | null, } | { "kind": "takeNet" } | { "kind": "review" } | { "kind": "analyse" };

/**
 * Names a match, and seeds its CPU.
 */
export type MatchId = string;

/**
 * How a match went for one side.
 */
export type MatchResult = "win" | "draw" | "loss";

export type MatchStatus = { "kind": "waiting" } | { "kind": "cpuThinking" } | { "kind": "findingHint" } | { "kind": "idea", idea: Idea, 
/**
 * Whether the player can force a win.
 */
isWon: boolean, } | { "kind": "hint", remarks: Array<Remark>, 
/**
 * The cells that they warn of.
 */
avoid: Array<Move>, 
/**
 * Whether other moves that are as good are lit.
 */
several: boolean, } | { "kind": "paused" } | { "kind": "over", outcome: Outcome, 
/**
 * If it is time, the side to move ran out.
 */
cause: Cause, help: Help, 
/**
 * That of each person whose match it was.
 */
rewards: Array<Reward>, netNews: NetNews | null, };

export type MatchView = { players: Players, board: BoardView, moves: Array<Move>, 
/**
 * For practice: how many of them came from the game that it plays on from.
 */
given: number | null, 
/**
 * For a Quick match: how many of them were dealt.
 */
dealt: number, 
/**
 * While the board shows an earlier position: after how many moves.
 */
looking: number | null, status: MatchStatus, 
/**
 * Whether each side has hints and undo.
 */
hasHelp: ByPlayer<boolean>, 
/**
 * Whether each side has help, and a move to take back.
 */
canUndo: ByPlayer<boolean>, 
/**
 * Whether a person has moved, so that there is something to lose by a restart.
 */
started: boolean, 
/**
 * Whether a restart would be a loss for the rating.
 */
ratedLoss: boolean, 
/**
 * Whether neither side can still win, so that a draw may be called.
 */
noLineLeft: boolean, isNewcomer: boolean, clocks: ClocksView | null, 
/**
 * The running score of two players, in the order of their seats.
 */
score: Score | null, 
/**
 * Once the match is over, with its result counted.
 */
series: SeriesView | null, inTournament: boolean, journey: JourneyMatch | null, 
/**
 * If either side has the safety net.
 */
net: NetView | null, };

export type MenuView = { 
/**
 * The current person's and the two-player ones, latest first. A new match replaces the first
 * of its mode.
 */
unfinished: Array<UnfinishedMatch>, 
/**
 * What starting the `nextStep` would do.
 */
next: Card, today: Today, links: LinkCount, tournament: TournamentView | null, };

export type Mode = "cpu" | "twoPlayer" | "practice" | "link";

/**
 * One of the 81 cells, as a place to put a mark. Written and serialised `5-3`: board, then cell.
 */
export type Move = `${number}-${number}`;

export type MoveView = { index: number, player: Player, played: Move, best: Move, grade: Grade, before: Outlook, after: Outlook, stakes: Stakes | null, 
/**
 * Why `best` is good.
 */
reason: Reason, fault: Fault | null, };

/**
 * Plain text on one line. Empty means that none was given.
 */
export type Name = string;

/**
 * What a result says of the net.
 */
export type NetNews = { "kind": "offered", "side": Player } | { "kind": "outgrown", "side": Player };

export type NetView = { 
/**
 * Which sides have one.
 */
sides: ByPlayer<boolean>, 
/**
 * The moves that it would warn of, so that the page can do so as the finger lifts.
 */
pitfalls: Array<Pitfall>, 
/**
 * The one of them that has just been tried.
 */
warning: Pitfall | null, };

export type NextMatch = { 
/**
 * Their places in the list of entrants.
 */
entrants: ByPlayer<number>, 
/**
 * From 1.
 */
number: number, total: number, isUnderWay: boolean, };

export type NextView = { step: StepView, 
/**
 * Whose chapter the step is in.
 */
rival: Level, why: Detour | null, };

/**
 * Whose notation some text is in. Shown and serialised as its name, the same in every language.
 */
export type Notation = "UTN" | "uttt.ai" | "ultimattt" | "CodinGame" | "uttt.org" | "sttt";

/**
 * One piece of trouble.
 */
export type Notice = { "kind": "recovered", file: SavedFile, } | { "kind": "startedAfresh", file: SavedFile, } | { "kind": "tooNew", file: SavedFile, } | { "kind": "unreadable", file: SavedFile, } | { "kind": "notSaved" } | { "kind": "matchesLost", count: number, } | { "kind": "engineFailed" } | { "kind": "restarted" } | { "kind": "mended", file: SavedFile, } | { "kind": "tooLarge", file: SavedFile, } | { "kind": "alreadyOpen" };

/**
 * The notices on show, each once.
 */
export type Notices = Array<Notice>;

/**
 * What Continue leads to, and why if that is not simply the next step.
 */
export type Onward = { step: JourneyStep, why: Detour | null, };

/**
 * The CPU that a person has chosen for their next match.
 */
export type Opponent = { "kind": "level", level: Level, } | { "kind": "matchMe" } | { "kind": "anyStrength", strength: Strength, };

export type OpponentsView = { 
/**
 * The strength that Match me would play at.
 */
matched: Strength, levels: Array<LevelView>, min: Strength, max: Strength, 
/**
 * Latest first. A new match replaces the first.
 */
unfinished: Array<UnfinishedMatch>, };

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
 * A screen that needs nothing to open it.
 */
export type Page = "menu" | "settings" | "statistics" | "guide" | "journey" | "puzzles" | "opponents" | "links" | "tournament" | "history" | "analyse";

export type PastMatch = { id: FactId, 
/**
 * When it ended, in seconds since 1970.
 */
at: number, players: Players, outcome: Outcome, cause: Cause, help: Help, 
/**
 * Whether either side had the safety net.
 */
hadNet: boolean, moves: number, grid: Grid, };

export type PastRating = { 
/**
 * In seconds since 1970.
 */
at: number, value: number, };

export type PeopleAction = { "kind": "add", name: string, colour: Colour, } | { "kind": "edit", id: PlayerId, name: string, colour: Colour, } | { "kind": "rename", id: PlayerId, name: string, } | { "kind": "switch", id: PlayerId, } | { "kind": "join", from: PlayerId, into: PlayerId, } | { "kind": "remove", id: PlayerId, } | { "kind": "resetStatistics" } | { "kind": "resetScore" };

export type Percent = number;

export type PersonView = { id: PlayerId, 
/**
 * Empty until the first person gives one.
 */
name: Name, colour: Colour, rank: Rank, rating: RatingView | null, 
/**
 * The matches in their History. This and the rest are what removing them takes away.
 */
matches: number, lessons: number, puzzles: number, unfinished: number, 
/**
 * Whether their analysis board has work of their own, which another game would replace.
 */
hasAnalysis: boolean, };

/**
 * A move that the net warns of.
 */
export type Pitfall = { 
/**
 * The move.
 */
move: Move, 
/**
 * The opponent's best answer, unless the move ends the game.
 */
reply: Move | null, 
/**
 * The plainest thing that it costs.
 */
cost: Cost, };

/**
 * One of the two sides.
 */
export type Player = "x" | "o";

/**
 * Names a person, a guest or a distant friend, whatever they come to be called.
 */
export type PlayerId = string;

export type Players = { 
/**
 * `None` for a pasted game.
 */
mode: Mode | null, 
/**
 * Whether it began from a deal.
 */
quick: boolean, seats: ByPlayer<SeatView>, 
/**
 * The mark of the first seat. The CPU, or a friend, is always second.
 */
firstSide: Player, };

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

export type Post = { id: number, path: string, body: string, };

/**
 * A new value for one of the [`Preferences`].
 */
export type Preference = { "opponent": Opponent } | { "side": Player } | { "takeTurns": boolean } | { "quick": boolean } | { "cpuHelp": boolean } | { "cpuNet": boolean } | { "confirmMoves": boolean } | { "showRating": boolean } | { "showValues": boolean } | { "look": Level | null };

/**
 * The answer to "but why not?", which a hint should not pass over.
 */
export type Price = { "kind": "winningFrees", board: Slot, } | { "kind": "winningGives", board: Slot, gift: Slot, } | { "kind": "winningOpens", board: Slot, to: Slot, beside: Slot | null, } | { "kind": "idleBoard", board: Slot, } | { "kind": "waits", board: Slot, isSafe: boolean, } | { "kind": "givesIdleBoard", board: Slot, } | { "kind": "trades", board: Slot, gain: Slot, } | { "kind": "tradesForFreeMove", board: Slot, gain: Slot | null, } | { "kind": "givesIdleMove" } | { "kind": "noSafeMove" } | { "kind": "evens", board: Slot, isBetter: boolean, } | { "kind": "givesBoard", board: Slot, } | { "kind": "givesFreeMove" };

/**
 * What to do with an imported game.
 */
export type Purpose = "review" | "playOn" | "analyse";

export type PuzzleAction = { "kind": "hint" } | { "kind": "undo" } | { "kind": "next" } | { "kind": "analyse" } | { "kind": "review" };

/**
 * Which puzzle to try.
 */
export type PuzzleChoice = { "kind": "daily", place: number, } | { "kind": "again" } | { "kind": "rated" } | { "kind": "theme", theme: Theme, } | { "kind": "length", winIn: number, } | { "kind": "lesson", theme: Theme, } | { "kind": "moment" };

export type PuzzleGoal = { "kind": "win", moves: number, left: number, } | { "kind": "improve", on: Move, } | { "kind": "draw" } | { "kind": "best" };

export type PuzzleSource = "length" | "daily" | "retry" | "again" | "rated" | "theme" | "lesson" | "moment";

export type PuzzleStatus = { "kind": "example" } | { "kind": "trying" } | { "kind": "hinted" } | { "kind": "judging" } | { "kind": "slower" } | { "kind": "better" } | { "kind": "wrong", fault: Fault, } | { "kind": "solved" };

export type PuzzleView = { source: PuzzleSource, goal: PuzzleGoal, side: Player, board: BoardView, status: PuzzleStatus, 
/**
 * For one of today's three: its place among them, from 0.
 */
daily: number | null, round: RoundView | null, 
/**
 * That of its lesson or round.
 */
theme: Theme | null, 
/**
 * Once it is solved, the idea that it turned on.
 */
trick: Trick | null, 
/**
 * A wrong move's refutation, an example's solution, or how a one-move solution goes on.
 */
line: LineView | null, 
/**
 * How this puzzle moved the puzzle rating, unless ratings are hidden.
 */
rating: RatingChange | null, hasNext: boolean, canSkip: boolean, 
/**
 * Whether `review` would open the match that this is a moment of.
 */
canReview: boolean, };

export type PuzzlesView = { today: Today, 
/**
 * The board of each of today's three.
 */
grids: [Grid, Grid, Grid], 
/**
 * Whether each day of this week is filled, from Monday.
 */
week: Array<boolean>, 
/**
 * Today's place among them.
 */
weekday: number, 
/**
 * How many weeks they have filled.
 */
stamps: number, 
/**
 * How many missed puzzles and own mistakes wait for another try.
 */
again: number, lengths: Array<[number, SetProgress]>, themes: Array<[Theme, SetProgress]>, 
/**
 * The puzzle rating.
 */
rating: RatingView | null, };

export type QuestionView = { key: string, yes: boolean, about: AboutView, };

export type Rank = { number: number, 
/**
 * Points earned since this rank was reached.
 */
points: number, 
/**
 * Points that this rank takes in all.
 */
needed: number, };

export type RatingChange = { before: number | null, after: number, provisional: boolean, };

/**
 * There is none before the fifth result, or if ratings are hidden.
 */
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
 * the worst. The kinds after [`Reason::OneOfSeveral`] speak of the line that the search expects.
 */
export type Reason = { "kind": "winsMatch" } | { "kind": "forcesWin", moves: number, finish: Finish | null, } | { "kind": "onlyMove" } | { "kind": "onlyDefence" } | { "kind": "fightsOn" } | { "kind": "holdsDraw" } | { "kind": "winsBoardAndThreatens", board: Slot, target: Slot, } | { "kind": "winsBoardSafely", board: Slot, } | { "kind": "winsBoard", board: Slot, } | { "kind": "blocksBoard", board: Slot, } | { "kind": "setsUpLine", board: Slot, } | { "kind": "setsUpTwoLines", board: Slot, } | { "kind": "safeSend", to: Slot, } | { "kind": "avoidsFreeMove", to: Slot, } | { "kind": "keepsOut", board: Slot, } | { "kind": "avoidsThreat", board: Slot, } | { "kind": "keepsFromKeyBoard", board: Slot, } | { "kind": "guardsThreat", board: Slot, } | { "kind": "spoilsBoard", board: Slot, } | { "kind": "sendsToIdleBoard", to: Slot, } | { "kind": "deniesLine", to: Slot, } | { "kind": "keepsFromCentre" } | { "kind": "sendsToSide", to: Slot, } | { "kind": "takesCentre", board: Slot, } | { "kind": "trapped" } | { "kind": "noLineLeft" } | { "kind": "noCrispReason" } | { "kind": "oneOfSeveral" } | { "kind": "makesTwoThreats", first: Slot, second: Slot, } | { "kind": "leadsToKeyBoard", board: Slot, target: Slot, } | { "kind": "leadsToBoard", board: Slot, } | { "kind": "earnsFreeMove", board: Slot, } | { "kind": "traps", board: Slot, } | { "kind": "takesSafeCells", board: Slot, } | { "kind": "sacrifices", board: Slot, gain: Slot, } | { "kind": "blocksLastLine", board: Slot, } | { "kind": "stopsWin", moves: number, } | { "kind": "keepsBoard", board: Slot, } | { "kind": "keepsLastLine" } | { "kind": "avoidsTrap", board: Slot, } | { "kind": "deniesFreeMove" } | { "kind": "waits", board: Slot, } | { "kind": "keepsThreat", board: Slot, };

export type RecentResult = { who: Rival, result: MatchResult, };

export type Refusal = { "kind": "illegal", why: IllegalMove, } | { "kind": "outdated" } | { "kind": "notYourTurn" } | { "kind": "paused" } | { "kind": "nothingToUndo" } | { "kind": "helpOff" } | { "kind": "notAvailable" } | { "kind": "nameTooLong", limit: number, } | { "kind": "unreadable", error: ReadError, } | { "kind": "nameTaken" } | { "kind": "nameMissing" } | { "kind": "tooManyPeople", limit: number, } | { "kind": "busy" } | { "kind": "filesOutOfReach" } | { "kind": "noRoom" } | { "kind": "badBackup", why: BackupError, } | { "kind": "tooManyLines", limit: number, } | { "kind": "tooManyLinks", limit: number, };

export type RelayView = { trouble: Trouble | null, 
/**
 * The one connection for all matches.
 */
listen: Listen | null, 
/**
 * It is to be made once.
 */
post: Post | null, };

/**
 * One sentence of a hint.
 */
export type Remark = { "kind": "reason", "fact": Reason } | { "kind": "warning", "fact": Idea } | { "kind": "price", "fact": Price } | { "kind": "worth", "fact": Worth } | { "kind": "landing", "fact": Landing };

/**
 * What became of the errand with this `id`.
 */
export type Report = { "kind": "opened", id: number, } | { "kind": "heard", id: number, data: string, } | { "kind": "lost", id: number, } | { "kind": "posted", id: number, status: number | null, };

export type RestoreAction = { "kind": "answer", key: string, yes: boolean, } | { "kind": "confirm" } | { "kind": "cancel" };

export type RestorePlan = { 
/**
 * Whether anything at all changes. If none of the counts says what, it is such things as a
 * name, a preference, a rating or a running score.
 */
changes: boolean, 
/**
 * Those who are added.
 */
people: Array<Name>, 
/**
 * Those who go, since the player has chosen so.
 */
removed: Array<Name>, 
/**
 * Finished matches that are added.
 */
matches: number, 
/**
 * Unfinished matches that are added.
 */
unfinished: number, 
/**
 * Unfinished matches that take the backup's moves.
 */
updated: number, 
/**
 * Unfinished matches that go, since they have ended on the other device.
 */
ended: number, 
/**
 * Lessons and solved puzzles that are added.
 */
progress: number, };

export type RestoreView = { 
/**
 * With the answers as they stand.
 */
plan: RestorePlan, questions: Array<QuestionView>, };

export type ReviewAction = { "kind": "step", place: number, } | { "kind": "study" } | { "kind": "goTo", path: Array<Move>, } | { "kind": "undo" } | { "kind": "tryAgain", index: number, } | { "kind": "playOn" } | { "kind": "analyse" } | { "kind": "export", format: Format, extent: Extent, };

export type ReviewView = { players: Players, game: Array<Move>, 
/**
 * How the game ended, if it has and that is known, while the board shows its end.
 */
ending: Ending | null, board: BoardView, 
/**
 * X's, in each position from the start, as far as they are known.
 */
chances: Array<number | null>, 
/**
 * How many moves have been looked at.
 */
reviewed: number, 
/**
 * Nothing is, because this is a match with a friend that has not ended.
 */
isWithheld: boolean, 
/**
 * Whether the whole game is showing, in place of its story.
 */
isStudying: boolean, 
/**
 * Once every move has been looked at, unless the whole game is showing.
 */
story: StoryView | null, 
/**
 * Those that have been looked at, but for any that were dealt.
 */
moves: Array<MoveView>, 
/**
 * Once all have been.
 */
accuracy: ByPlayer<number | null> | null, 
/**
 * How many of the game's own moves are on the board.
 */
at: number, 
/**
 * How many other moves follow them.
 */
tried: number, tree: TreeView, 
/**
 * The game's move that there is something to say about.
 */
subject: MoveView | null, 
/**
 * If that fell short by enough to be worth showing.
 */
lines: Lines | null, 
/**
 * The engine's view of the board, where no move of the game is the subject.
 */
advice: Advice | null, canPlayOn: boolean, };

/**
 * What a finished match brought one of the people whose it was.
 */
export type Reward = { person: PlayerId, points: number, rank: Rank, rankedUp: boolean, 
/**
 * A CPU level that may suit the player better.
 */
suggestion: Level | null, 
/**
 * `None` between two players, or if it is hidden.
 */
rating: RatingChange | null, 
/**
 * If it was just earned.
 */
medal: Level | null, };

/**
 * Who the CPU is. Each has a row in the statistics.
 */
export type Rival = "matchMe" | "anyStrength" | Level;

export type RoundView = { 
/**
 * The place of the one that is showing, from 1.
 */
number: number, total: number, 
/**
 * Whether each was solved with no hint and no wrong move, as far as is known.
 */
results: Array<boolean>, };

/**
 * What a move of the script shows.
 */
export type Rule = "goal" | "send" | "sent" | "freeMove";

/**
 * What a notice is about.
 */
export type SavedFile = "save" | "history" | "unfinished";

export type Score = { 
/**
 * In the order in which the two are named.
 */
wins: [number, number], draws: number, };

export type ScreenAction = { "links": LinksAction } | { "tournament": TournamentAction } | { "history": HistoryAction } | { "match": MatchAction } | { "review": ReviewAction } | { "firstMinute": FirstMinuteAction } | { "puzzle": PuzzleAction } | { "analyse": AnalyseAction } | { "editor": EditorAction } | { "link": LinkAction } | { "arrival": ArrivalAction } | { "invitation": InvitationAction };

export type ScreenView = { "kind": "menu" } & MenuView | { "kind": "settings" } | { "kind": "statistics" } & StatisticsView | { "kind": "guide" } | { "kind": "journey" } & JourneyView | { "kind": "puzzles" } & PuzzlesView | { "kind": "opponents" } & OpponentsView | { "kind": "links" } & LinksView | { "kind": "tournament" } & TournamentScreenView | { "kind": "history" } & HistoryView | { "kind": "match" } & MatchView | { "kind": "review" } & ReviewView | { "kind": "firstMinute" } & FirstMinuteView | { "kind": "puzzle" } & PuzzleView | { "kind": "analyse" } & AnalyseView | { "kind": "editor" } & EditorView | { "kind": "link" } & LinkView | { "kind": "arrival" } & ArrivalView | { "kind": "invitation" } & InvitationView;

export type SeatChange = { 
/**
 * 0 for the first seat, and 1 for the second.
 */
place: number, set: SeatSetting, };

export type SeatSetting = { "person": PlayerId } | { "name": string } | { "help": boolean } | { "net": boolean };

/**
 * A name is empty if they have given none.
 */
export type SeatView = { "kind": "person", id: PlayerId, name: Name, colour: Colour, } | { "kind": "guest", id: PlayerId | null, name: string, } | { "kind": "friend", id: PlayerId | null, name: Name, } | { "kind": "cpu" } & Cpu;

/**
 * How two players sit at the device.
 */
export type Seating = "sideBySide" | "faceToFace";

export type SeriesView = { firstTo: FirstTo, winsNeeded: number, 
/**
 * In the order of the seats.
 */
score: Score, 
/**
 * The place of their seat, once it is over.
 */
winner: number | null, };

export type SetProgress = { solved: number, total: number, };

/**
 * A new value for one setting.
 */
export type Setting = { "seat": SeatChange } | { "clocks": TimeControl | null } | { "lineupQuick": boolean } | { "series": FirstTo | null } | DeviceSetting | Preference;

/**
 * The choices in force.
 */
export type Settings = { 
/**
 * What their opponent comes to in the next match.
 */
cpu: Cpu, lineup: LineupView, seating: Seating, sound: Channel, music: Channel, haptics: boolean, appearance: Appearance, 
/**
 * `None` follows the system.
 */
language: Language | null, opponent: Opponent, 
/**
 * Their mark in the next match against the CPU.
 */
side: Player, 
/**
 * Whether that changes after each match.
 */
takeTurns: boolean, 
/**
 * Whether their next match against the CPU is a Quick match.
 */
quick: boolean, 
/**
 * Whether they have hints and undo against the CPU.
 */
cpuHelp: boolean, 
/**
 * Whether they have the safety net against it.
 */
cpuNet: boolean, 
/**
 * Whether their moves take a second tap.
 */
confirmMoves: boolean, 
/**
 * Their rating is kept either way.
 */
showRating: boolean, 
/**
 * Whether Analyse shows what the engine thinks.
 */
showValues: boolean, 
/**
 * The rival whose medal brought the board's look. With none, it is the first look.
 */
look: Level | null, };

/**
 * A place in a 3 x 3 grid: a cell of a board, or a board of the game.
 *
 * One type serves both because the cell that is played names the next board.
 * It is shown and serialised as its number, 1 to 9 in reading order.
 */
export type Slot = number;

/**
 * How a move changed its player's prospects.
 */
export type Stakes = { "kind": "lostWin" } | { "kind": "allowedLoss" } | { "kind": "lostLead" } | { "kind": "fellBehind" };

/**
 * How a move compares with the best one, in whole percentage points of its player's chances.
 */
export type Standing = "best" | "close" | "fair" | "poor";

export type Start = { "kind": "cpu" } | { "kind": "twoPlayer" } | { "kind": "link", side: Player, friend: string, quick: boolean, 
/**
 * With this it is live, and its keys come from it.
 */
live: [number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number] | null, } | { "kind": "resume", id: MatchId, } | { "kind": "step", step: JourneyStep, } | { "kind": "onward" } | { "kind": "puzzle", puzzle: PuzzleChoice, } | { "kind": "nextStep" };

export type StatisticsView = { empty: boolean, rank: Rank, overall: Tally, 
/**
 * Every level, after Match me and Any strength if they have been played.
 */
rivals: Array<[Rival, Tally]>, twoPlayer: TwoPlayerTally, 
/**
 * Against the CPU, oldest first.
 */
recent: Array<RecentResult>, 
/**
 * Each running score of the current person's, latest first, with their own wins first.
 */
scores: Array<[SeatView, Score]>, rating: RatingView | null, 
/**
 * In the order of play, which their dates need not follow. None if the rating is hidden.
 */
ratings: Array<PastRating>, 
/**
 * How far it has moved in 30 days, once it has settled.
 */
monthChange: number | null, scale: Array<LevelView>, fault: CommonestFault | null, 
/**
 * How many matches their History has, which a reset leaves there.
 */
history: number, };

/**
 * What a step is about. The index is that of a move.
 */
export type Step = { "kind": "gist" } | { "kind": "bestMove", "index": number } | { "kind": "decidingMove", "index": number } | { "kind": "mistake", "index": number };

/**
 * How a try at a step went.
 */
export type StepAttempt = "missed" | "passed" | "unaided";

/**
 * A step, with all that it takes to name it.
 */
export type StepView = { step: JourneyStep, isPassed: boolean, 
/**
 * For a match: which of its chapter's three it is, from 0.
 */
round: number | null, task: ChallengeTask | null, };

export type StoryCard = { "kind": "gist", gist: Gist, } | { "kind": "praise", index: number, player: Player, reason: Reason, line: LitLine, } | { "kind": "mistake", damage: Damage, review: MoveView, lines: Lines, };

export type StoryView = { steps: Array<Step>, 
/**
 * The one that is showing, from 0.
 */
place: number, card: StoryCard, 
/**
 * The index of the move that `playOn` goes back to, in a winning position.
 */
lostWin: number | null, };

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
 * Results against the CPU.
 */
export type Tally = { wins: number, draws: number, losses: number, 
/**
 * Wins with a hint, an undo or a warning from the safety net.
 */
winsWithHelp: number, winningStreak: number, losingStreak: number, bestStreak: number, };

/**
 * What a tap on a legal cell does.
 */
export type Tap = "play" | "preview";

/**
 * Where a side has to play. No boards means that the game is over.
 */
export type Target = { boards: Array<Slot>, forced: Slot | null, };

/**
 * Something to get better at.
 */
export type Theme = "opening" | "finishing" | "defence" | "winningBoards" | "blocking" | "badSend" | "freeMove" | "safeCells" | "noSafeMove" | "boardsThatMatter" | "sacrifice" | "twoThreats" | "waiting" | "savingDraw";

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

export type Today = { 
/**
 * Counted from 1970.
 */
day: number, 
/**
 * The easy one first.
 */
solved: [boolean, boolean, boolean], };

export type TournamentAction = { "kind": "begin", entries: Array<Entry>, terms: TournamentTerms, } | { "kind": "playNext" } | { "kind": "leave", entrant: number, } | { "kind": "close" };

export type TournamentScreenView = { 
/**
 * With none, one can be set up.
 */
tournament: TournamentView | null, fewest: number, most: number, };

export type TournamentStanding = { 
/**
 * Their place in the list of entrants.
 */
entrant: number, 
/**
 * From 1. Those who are level share it.
 */
rank: number, played: number, 
/**
 * Two for a win, and one for a draw.
 */
halfPoints: number, boards: number, hasLeft: boolean, };

/**
 * What every match of it is played with.
 */
export type TournamentTerms = { quick: boolean, 
/**
 * Hints and undo.
 */
help: boolean, clocks: TimeControl | null, };

export type TournamentView = { entrants: Array<EntrantView>, terms: TournamentTerms, standings: Array<TournamentStanding>, 
/**
 * `None` once it is over.
 */
next: NextMatch | null, };

export type TreeView = { main: Array<Branch>, 
/**
 * The moves that lead to the board.
 */
path: Array<Move>, 
/**
 * The whole line that stepping follows. The path is its beginning.
 */
line: Array<Move>, first: Player, 
/**
 * Whether the path leaves the main line.
 */
isVariation: boolean, };

/**
 * What is said of a solved puzzle. All but [`Trick::Point`] speak of the end of a win.
 */
export type Trick = { "kind": "line", board: Slot, } | { "kind": "twoThreats", first: Slot, second: Slot, } | { "kind": "sacrifice", board: Slot, target: Slot, } | { "kind": "trap", board: Slot, target: Slot, } | { "kind": "noDefence", target: Slot, } | { "kind": "point", reason: Reason, };

/**
 * Why nothing is getting through.
 */
export type Trouble = "unreachable" | "busy";

/**
 * Results between two players.
 */
export type TwoPlayerTally = { wins: ByPlayer<number>, draws: number, };

export type UnfinishedMatch = { id: MatchId, players: Players, moves: number, grid: Grid, 
/**
 * Whether replacing it would be a loss for the rating.
 */
ratedLoss: boolean, 
/**
 * A tournament's is not, and nor is one of the journey.
 */
isReplaceable: boolean, };

export type VersionView = { board: BoardView, moves: number, 
/**
 * The number of the first move that the other version lacks, from 1, and that move.
 */
differs: [number, Move] | null, ending: Ending | null, };

export type View = { settings: Settings, capabilities: Capabilities, notices: Notices, people: Array<PersonView>, 
/**
 * Whose matches, statistics and progress are shown.
 */
current: PlayerId, peopleLimit: number, 
/**
 * A larger backup is refused, so the page need not read it.
 */
backupLimitMib: number, 
/**
 * Unfinished practice that is not on the screen, latest first. Playing on replaces the first.
 */
practice: Array<UnfinishedMatch>, 
/**
 * The backup that waits to be confirmed.
 */
restore: RestoreView | null, 
/**
 * While a restore, a reset or a removal is being written: how much of it is, in per cent.
 * Until it is done, actions are refused.
 */
saving: number | null, 
/**
 * The calls to make for live matches.
 */
relay: RelayView, screen: ScreenView, };

/**
 * What a side has asked for.
 */
export type Wish = "draw" | "resignation" | "rematch";

/**
 * What winning a board would do for one side.
 */
export type Worth = { "kind": "decides", player: Player, board: Slot, beside: [Slot, Slot], } | { "kind": "pairs", player: Player, board: Slot, beside: Slot, } | { "kind": "inReach", player: Player, board: Slot, } | { "kind": "centre" };
