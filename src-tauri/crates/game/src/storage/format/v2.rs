//! Version 2: people, seats, endings, clocks, ratings, reviews, the analysis board, practice
//! and matches by link. What it has not changed is version 1's.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sttt_coach::{self as coach, Exercise, Fault, Lesson, PuzzleId};
use sttt_engine::Strength;
use sttt_rules::{ByPlayer, Move, Outcome, Player, Position};

use super::v1::{Fate, Score, Statistics};
use crate::household::next_step::Activity;
use crate::household::person::Colour;
use crate::household::settings::{Channel, Language, Seating, Theme};
use crate::id::{MatchId, PersonId};
use crate::matches::clocks::TimeControl;
use crate::name::Name;

#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    pub(super) device: Device,
    pub(super) lineup: Lineup,
    pub(super) people: Vec<Person>,
    pub(super) current: PersonId,
    pub(super) unfinished: Vec<Match>,
    pub(super) pairs: Vec<Pair>,
    pub(super) departures: Vec<Departure>,
    pub(super) finished: Vec<Finished>,
    pub(super) unreviewed: Vec<Finished>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Device {
    pub(super) seating: Seating,
    pub(super) sound: Channel,
    pub(super) music: Channel,
    pub(super) haptics: bool,
    pub(super) theme: Theme,
    pub(super) language: Option<Language>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Lineup {
    pub(super) seats: [Seat; 2],
    pub(super) help: [bool; 2],
    pub(super) clocks: Option<TimeControl>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Person {
    pub(super) id: PersonId,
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

#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) lessons: BTreeSet<Lesson>,
    pub(super) strategy: BTreeSet<coach::Theme>,
    pub(super) puzzles: BTreeSet<PuzzleId>,
    pub(super) missed: Vec<(PuzzleId, Repetition)>,
    pub(super) rating: Rating,
    pub(super) dailies: BTreeSet<i32>,
    pub(super) mistakes: Vec<Mistake>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Mistake {
    pub(super) exercise: Exercise,
    pub(super) solved: bool,
    pub(super) repetition: Repetition,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Repetition {
    pub(super) since: i32,
    pub(super) streak: u8,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Lately {
    pub(super) last_match: Option<MatchId>,
    /// The index of the move, and its exercise.
    pub(super) moment: Option<(usize, Exercise)>,
    pub(super) begun: BTreeSet<Activity>,
    pub(super) day: i32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Digest {
    pub(super) id: MatchId,
    pub(super) accuracy: ByPlayer<Option<u8>>,
    pub(super) moments: Vec<usize>,
    pub(super) faults: Vec<Fault>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Analysis {
    pub(super) start: Position,
    /// The moves from the start to each leaf. Wherever lines part, the earliest is the main one.
    pub(super) lines: Vec<String>,
    /// The line that is being followed, and how many of its moves are on the board.
    pub(super) place: [usize; 2],
    pub(super) own_work: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Rating {
    /// Each result so far, until the rating has settled.
    pub(super) results: Vec<(Strength, Fate)>,
    /// From then on, Glicko-2's rating, deviation and volatility, in millionths.
    pub(super) settled: Option<[u32; 3]>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Standing {
    pub(super) rating: Rating,
    /// A time, the rating then, and whether it was provisional.
    pub(super) trail: Vec<(i64, u16, bool)>,
    pub(super) awaits_history: bool,
}

#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Seat {
    Person(PersonId),
    Guest(Name),
    Cpu(Strength),
    /// The CPU, at a strength that Match me chose.
    Matched(Strength),
    Remote(Name),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Match {
    pub(super) id: MatchId,
    pub(super) seats: [Seat; 2],
    pub(super) side: Player,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<Position>,
    pub(super) moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) given: Option<usize>,
    /// The sides that took a hint.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) hinted: Vec<Player>,
    /// The sides that took a move back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) undone: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) clocks: Option<Clocks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) touched_at: Option<i64>,
}

/// Its times are in milliseconds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Clocks {
    pub(super) control: TimeControl,
    pub(super) after_moves: Vec<u32>,
    pub(super) spent: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    #[serde(rename = "match")]
    pub(super) played: Match,
    pub(super) ended_at: i64,
    pub(super) owners: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) merged: bool,
    /// Only for a match that ended off the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ending: Option<Ending>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ending {
    pub(super) outcome: Outcome,
    pub(super) cause: Cause,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Cause {
    NoLineLeft,
    Agreement,
    Resignation,
    Time,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Pair {
    pub(super) seats: [Seat; 2],
    pub(super) score: Score,
    pub(super) next_side: Option<Player>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Departure {
    pub(super) id: PersonId,
    pub(super) name: Name,
}
