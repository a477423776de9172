//! Everything that the UI may ask for.

use serde::Deserialize;
use sttt_coach::{Lesson, Theme};
use sttt_engine::Level;
use sttt_rules::notation::Format;
use sttt_rules::{Move, Player, Slot};
use ts_rs::TS;

use crate::household::person::Colour;
use crate::household::settings::Setting;
use crate::id::{MatchId, PersonId};
use crate::matches::Mode;
use crate::notice::Notice;

/// A request from the player. One that does not apply is refused, and changes nothing.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Action {
    /// Go to a page.
    Open { page: Page },
    /// Go to the screen before this one.
    Back,
    /// Go to the menu.
    Menu,
    /// Change a setting.
    Change { setting: Setting },
    /// Put a notice away.
    Dismiss { notice: Notice },
    /// The app went to the background.
    Suspend,
    /// The app came back. Any other action says so too, since iOS may never send this.
    Wake,

    /// Start a match against the CPU, in place of any unfinished one.
    StartCpu,
    /// Start a two-player match, in place of any unfinished one.
    StartTwoPlayer,
    /// Return to the unfinished match of `mode`.
    Continue { mode: Mode },
    /// Put a mark on whichever board is showing. `turn` is that board's, as it was drawn.
    Play {
        #[serde(rename = "move")]
        mv: Move,
        turn: u32,
    },
    /// Take back a move.
    Undo,
    /// Ask for the best move.
    Hint,
    /// Pause the match.
    Pause,
    /// Carry on with the paused match.
    Resume,
    /// Begin the match or puzzle again, or clear the analysis board or its editor.
    Restart,
    /// Follow a finished match with another, at a new `level` if one is given.
    PlayAgain { level: Option<Level> },
    /// Write out the game that is showing.
    Export { format: Format },
    /// Read a game or position in any notation. A link to play opens its match, whatever the purpose.
    Import { text: String, purpose: Purpose },

    /// Review the match that has just ended, or the one whose moment is being tried.
    Review,
    /// Review a match from the history.
    ReviewPast { id: MatchId },
    /// Show the reviewed game, or the analysis board's line, after this many moves.
    Seek { moves: usize },
    /// Look for something better than the move at `index` of the reviewed game.
    TryAgain { index: usize },
    /// Practise against the CPU from the position that is showing, or in a review from before
    /// the mistake that is.
    PlayOn,

    /// Take a lesson.
    StartLesson { lesson: Lesson },
    /// Try a puzzle.
    StartPuzzle { puzzle: PuzzleChoice },
    /// Go on to the next step, lesson or puzzle.
    Next,

    /// Show a page of the history, counted from 0.
    TurnTo { page: usize },
    /// Forget the current person's results, level and rating, and each running score that is nobody else's.
    ResetStatistics,
    /// Start the running score of the two named players from nothing.
    ResetPairScore,

    /// The page has opened a dialog, or closed the last one. The CPU and the clocks wait
    /// behind one.
    Hold { on: bool },
    /// As changing `firstName` or, with `second`, `secondName`; but a cue says that it was taken.
    NameSeat { second: bool, name: String },
    /// Give up the match: the side to move does or, against the CPU, the person on either turn.
    Resign,
    /// Call the match a draw. The CPU agrees only when neither side has a line left.
    AgreeDraw,

    /// Add a person, who becomes the current one and takes the place of any guest of that name.
    AddPerson { name: String, colour: Colour },
    /// Give a person another name or colour.
    EditPerson { id: PersonId, name: String, colour: Colour },
    /// Make a person the current one.
    SwitchPerson { id: PersonId },
    /// Remove a person, and all that was theirs alone. The last one stays.
    RemovePerson { id: PersonId },

    /// Write out everything on the device. This and the next two answer once the history is read.
    BackUp,
    /// Say what restoring this backup would do.
    InspectBackup { text: String },
    /// Restore a backup: as it is where nobody has played, and elsewhere by adding what is new.
    Restore { text: String },

    /// Ask for the idea behind the best move, without the move.
    Nudge,
    /// Go to the analysis board: with the moves of the review, solved puzzle or finished match that
    /// is showing, in place of those that it had, or from anywhere else as it was left.
    Analyse,
    /// Show the board that these moves lead to, in a review's or the analysis board's tree.
    GoTo { path: Vec<Move> },
    /// Write out the moves that lead to that board.
    ExportLine { format: Format },
    /// Make the variation that is showing the main line.
    Promote,
    /// Remove the last move that is showing, and all that follows it.
    DeleteMove,

    /// Set up a position for the analysis board, starting from the one that is showing.
    Edit,
    /// Put a mark in a cell of that position, or with `None` empty the cell.
    Place {
        #[serde(rename = "move")]
        mv: Move,
        mark: Option<Player>,
    },
    /// Choose its side to move.
    SetTurn { player: Player },
    /// Choose the board to play in, or with `None` a free move.
    SetBoard { board: Option<Slot> },
    /// Analyse it, if it is possible.
    FinishEditing,

    /// Do what Home's card suggests. An opponent's match replaces any unfinished one.
    TakeStep,

    /// Start a match by link, against a friend whose name may be empty.
    StartLink { side: Player, friend: String },
    /// Go to one of the current person's matches by link.
    ContinueLink { id: MatchId },
    /// Forget one. If it is over, it stays in the history.
    RemoveLink { id: MatchId },
    /// The link of the match that is showing is being sent, so its move can no longer be taken back.
    Send,
    /// The new link that has just opened was the person's own: put them on its sender's side.
    ClaimLink,
    /// Say who is playing the match of the link that has arrived.
    JoinAs { id: PersonId },
    /// Go on with the version of a match that has arrived, or with the one that is kept.
    ChooseVersion { arrived: bool },
}

/// A screen that is reached from the menu and holds no board to play on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named after its screen")]
pub enum Page {
    Settings,
    Statistics,
    History,
    Guide,
    Learn,
    Puzzles,
    Opponents,
    Links,
}

/// What to do with an imported game.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Purpose {
    /// Review it.
    Review,
    /// Practise from its last position.
    PlayOn,
    /// Put it on the analysis board.
    Analyse,
}

/// Which puzzle to try. A set opens at its first unsolved one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum PuzzleChoice {
    /// Today's.
    Daily,
    /// One of those that take so many moves.
    Set {
        /// From 1 to 7. The last set also holds every longer puzzle.
        win_in: u8,
    },
    /// A sitting of the current person's own mistakes.
    Mistakes,
    /// That of one of the last seven days.
    Day {
        /// Counted from 1970.
        day: i32,
    },
    /// A sitting of the missed puzzles and own mistakes that have come back.
    Due,
    /// A sitting at their strength.
    Rated,
    /// The same, on one theme.
    Theme {
        /// Which.
        theme: Theme,
    },
    /// A strategy lesson.
    Lesson {
        /// What it teaches.
        theme: Theme,
    },
    /// The moment where their last match turned, if they have yet to look at it.
    Moment,
}
