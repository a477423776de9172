//! Format 2: people, seats, endings, clocks, ratings, reviews, the analysis board, practice and
//! matches by link. Released, so what it reads never changes. What it did not change is format 1's.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use sttt_engine::Strength;
use sttt_rules::{Move, Outcome, Player, Position};

use super::v1::{self, BySide, Device, Exercise, Fate, Lesson, Score, Statistics};
use crate::id::{MatchId, PlayerId};
use crate::name::Name;

spelt!(Colour for crate::person::Colour: Green Purple Teal Amber Pink Blue Brown Slate);
spelt!(Activity: Match Moment Lesson Theme Due Puzzles);
spelt!(Cause for crate::matches::ending::Cause: NoLineLeft Agreement Resignation Time);
spelt!(Theme for sttt_coach::Theme:
    Opening Finishing Defence WinningBoards Blocking BadSend FreeMove SafeCells NoSafeMove
    BoardsThatMatter Sacrifice TwoThreats Waiting SavingDraw);

/// Stood for the first person until they had an id, and in files from before there were people.
pub(super) const FIRST_PERSON: PlayerId = PlayerId(0);

#[derive(Deserialize)]
pub(crate) struct Save {
    pub(super) device: Device,
    pub(super) lineup: Lineup,
    pub(super) people: Vec<Person>,
    pub(super) current: PlayerId,
    pub(super) unfinished: Vec<Match>,
    pub(super) pairs: Vec<Pair>,
    pub(super) departures: Vec<Departure>,
    pub(super) finished: Vec<Finished>,
    pub(super) unreviewed: Vec<Finished>,
}

#[derive(Deserialize)]
pub(super) struct Lineup {
    pub(super) seats: [Seat; 2],
    pub(super) help: [bool; 2],
    pub(super) clocks: Option<TimeControl>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Person {
    pub(super) id: PlayerId,
    pub(super) name: Name,
    pub(super) colour: Colour,
    pub(super) preferences: Preferences,
    pub(super) statistics: Statistics,
    /// The strongest CPU that they have beaten without help.
    pub(super) best_win: Option<Strength>,
    pub(super) standing: Standing,
    pub(super) progress: Progress,
    pub(super) digests: Vec<Digest>,
    pub(super) analysis: Option<Analysis>,
    pub(super) lately: Lately,
    pub(super) links: Vec<LinkMatch>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LinkMatch {
    #[serde(rename = "match")]
    pub(super) current: Match,
    /// Only for a match that ended off the board.
    pub(super) ending: Option<Ending>,
    pub(super) draft: Option<Move>,
    pub(super) unsent: bool,
    pub(super) previous: Option<MatchId>,
    pub(super) has_rematch: bool,
}

#[derive(Deserialize)]
pub(super) struct Progress {
    pub(super) lessons: BTreeSet<Lesson>,
    pub(super) strategy: BTreeSet<Theme>,
    pub(super) puzzles: BTreeSet<u32>,
    pub(super) missed: Vec<(u32, Repetition)>,
    pub(super) rating: Rating,
    pub(super) dailies: BTreeSet<i32>,
    pub(super) mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
pub(super) struct Mistake {
    pub(super) exercise: Exercise,
    pub(super) solved: bool,
    pub(super) repetition: Repetition,
}

#[derive(Deserialize)]
pub(super) struct Repetition {
    pub(super) since: i32,
    pub(super) streak: u8,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Lately {
    pub(super) last_match: Option<MatchId>,
    /// The index of the move, and its exercise.
    pub(super) moment: Option<(usize, Exercise)>,
    pub(super) begun: BTreeSet<Activity>,
    pub(super) day: i32,
}

#[derive(Deserialize)]
pub(super) struct Digest {
    pub(super) id: MatchId,
    pub(super) accuracy: BySide<Option<u8>>,
    pub(super) moments: Vec<usize>,
    pub(super) faults: Vec<Fault>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Analysis {
    pub(super) start: Position,
    /// The moves from the start to each leaf. Wherever lines part, the earliest is the main one.
    pub(super) lines: Vec<String>,
    /// The line that is being followed, and how many of its moves are on the board.
    pub(super) place: [usize; 2],
    pub(super) own_work: bool,
}

#[derive(Default, Deserialize)]
pub(super) struct Rating {
    /// Each result so far, until the rating has settled.
    pub(super) results: Vec<(Strength, Fate)>,
    /// From then on, Glicko-2's rating, deviation and volatility, in millionths.
    pub(super) settled: Option<[u32; 3]>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Standing {
    pub(super) rating: Rating,
    /// A time, the rating then, and whether it was provisional.
    pub(super) trail: Vec<(i64, u16, bool)>,
    pub(super) awaits_history: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Preferences {
    pub(super) strength: Strength,
    pub(super) match_me: bool,
    pub(super) side: Player,
    pub(super) take_turns: bool,
    pub(super) help: bool,
    pub(super) confirm_moves: bool,
    pub(super) show_rating: bool,
    pub(super) show_values: bool,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Seat {
    Person(PlayerId),
    Guest(Name),
    Cpu(Strength),
    /// The CPU, at a strength that Match me chose.
    Matched(Strength),
    Remote(Name),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Match {
    pub(super) id: MatchId,
    pub(super) seats: [Seat; 2],
    pub(super) side: Player,
    pub(super) start: Option<Position>,
    pub(super) moves: String,
    pub(super) given: Option<usize>,
    /// The sides that took a hint.
    #[serde(default)]
    pub(super) hinted: Vec<Player>,
    /// The sides that took a move back.
    #[serde(default)]
    pub(super) undone: Vec<Player>,
    pub(super) clocks: Option<Clocks>,
    pub(super) touched_at: Option<i64>,
}

/// Its times are in milliseconds.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Clocks {
    pub(super) control: TimeControl,
    pub(super) after_moves: Vec<u32>,
    pub(super) spent: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Finished {
    #[serde(rename = "match")]
    pub(super) played: Match,
    pub(super) ended_at: i64,
    pub(super) owners: Vec<PlayerId>,
    #[serde(default)]
    pub(super) merged: bool,
    /// Only for a match that ended off the board.
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Ending {
    pub(super) outcome: Outcome,
    pub(super) cause: Cause,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Pair {
    pub(super) seats: [Seat; 2],
    pub(super) score: Score,
    pub(super) next_side: Option<Player>,
}

#[derive(Deserialize)]
pub(super) struct Departure {
    pub(super) id: PlayerId,
    pub(super) name: Name,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct TimeControl {
    pub(super) seconds: [u32; 2],
    pub(super) increment: u32,
}

#[derive(Deserialize)]
pub(super) struct Fault {
    kind: String,
    moves: Option<u8>,
}

impl Fault {
    /// `None` if it has no cause that can be seen.
    pub(super) fn theme(&self) -> Option<Theme> {
        Some(match self.kind.as_str() {
            "missedWin" | "allowsWin" if self.moves? > 4 => return None,
            "missedWin" => Theme::Finishing,
            "allowsWin" => Theme::Defence,
            "missedBoard" | "missedBoardLater" => Theme::WinningBoards,
            "missedBlock" => Theme::Blocking,
            "givesBoard" | "givesBoardLater" | "allowsBlock" => Theme::BadSend,
            "givesFreeMove" | "givesFreeMoveLater" | "missedFreeMove" => Theme::FreeMove,
            "spendsSafeCell" | "missedThreat" => Theme::SafeCells,
            "allowsTrap" | "missedTrap" => Theme::NoSafeMove,
            "givesKeyBoard" | "missedKeyBoard" | "winsIdleBoard" | "losesLastLine" => {
                Theme::BoardsThatMatter
            }
            "missedSacrifice" => Theme::Sacrifice,
            "allowsTwoThreats" | "missedTwoThreats" => Theme::TwoThreats,
            "takesTooSoon" => Theme::Waiting,
            "missedLastLine" => Theme::SavingDraw,
            _ => return None,
        })
    }
}

/// A new player's save, which a bad entry falls back on.
pub(super) fn blank() -> Value {
    let rating = json!({ "results": [], "settled": null });
    let person = json!({
        "id": FIRST_PERSON, "name": "", "colour": "green",
        "preferences": {
            "strength": 600, "matchMe": true, "side": "x", "takeTurns": false, "help": true,
            "confirmMoves": false, "showRating": true, "showValues": true,
        },
        "statistics": v1::blank_statistics(), "bestWin": null,
        "standing": { "rating": rating, "trail": [], "awaitsHistory": false },
        "progress": {
            "lessons": [], "strategy": [], "puzzles": [], "missed": [], "rating": rating,
            "dailies": [], "mistakes": [],
        },
        "lately": { "lastMatch": null, "moment": null, "begun": [], "day": 0 },
        "digests": [], "analysis": null, "links": [],
    });
    json!({
        "device": v1::blank_device(), "people": [person], "current": FIRST_PERSON,
        "lineup": { "seats": [{ "guest": "" }, { "guest": "" }], "help": [true, true], "clocks": null },
        "unfinished": [], "pairs": [], "departures": [], "finished": [], "unreviewed": [],
    })
}
