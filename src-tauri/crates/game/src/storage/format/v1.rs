//! Version 1: one player, and matches that end on the board. Released, and so never to be edited.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sttt_coach::{Exercise, Lesson, PuzzleId};
use sttt_engine::Level;
use sttt_rules::{ByPlayer, Player, Position};

use crate::household::settings::{Channel, Language, Seating, Theme};
use crate::id::MatchId;
use crate::name::Name;

#[derive(Deserialize)]
pub(crate) struct Save {
    pub(super) settings: Settings,
    pub(super) unfinished: Vec<Match>,
    pub(super) statistics: Statistics,
    pub(super) pairs: Vec<Pair>,
    pub(super) progress: Progress,
    pub(super) unfiled: Vec<Finished>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Settings {
    pub(super) level: Level,
    pub(super) side: Player,
    pub(super) names: [Name; 2],
    pub(super) seating: Seating,
    pub(super) assists: bool,
    pub(super) confirm_moves: bool,
    pub(super) sound: Channel,
    pub(super) music: Channel,
    pub(super) haptics: bool,
    pub(super) theme: Theme,
    pub(super) language: Option<Language>,
}

#[derive(Deserialize)]
pub(super) struct Match {
    pub(super) id: MatchId,
    pub(super) setup: Setup,
    pub(super) start: Option<Position>,
    pub(super) moves: String,
    pub(super) help: Help,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    #[serde(flatten)]
    pub(super) played: Match,
    pub(super) ended_at: i64,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Setup {
    Cpu { level: Level, side: Player },
    TwoPlayer { names: [Name; 2], side: Player },
    Practice { level: Level, side: Player, given: usize },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Help {
    pub(super) hint: bool,
    pub(super) undo: bool,
}

#[derive(Deserialize)]
pub(super) struct Pair {
    pub(super) names: [Name; 2],
    pub(super) score: Score,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) wins: [u32; 2],
    pub(super) draws: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Statistics {
    pub(super) overall: Tally,
    pub(super) levels: BTreeMap<Level, Tally>,
    pub(super) two_player: TwoPlayerTally,
    pub(super) recent: Vec<Recent>,
    pub(super) points: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tally {
    pub(super) wins: u32,
    pub(super) draws: u32,
    pub(super) losses: u32,
    pub(super) assisted_wins: u32,
    pub(super) winning_streak: u32,
    pub(super) losing_streak: u32,
    pub(super) best_streak: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct TwoPlayerTally {
    pub(super) wins: ByPlayer<u32>,
    pub(super) draws: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Recent {
    pub(super) level: Level,
    pub(super) fate: Fate,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Fate {
    Win,
    Draw,
    Loss,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Progress {
    pub(super) lessons: BTreeSet<Lesson>,
    pub(super) puzzles: BTreeSet<PuzzleId>,
    pub(super) daily_solved: Option<i32>,
    pub(super) mistakes: Vec<Mistake>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Mistake {
    pub(super) exercise: Exercise,
    pub(super) solved: bool,
}

impl Save {
    /// A new player's, which a bad entry falls back on.
    pub(crate) fn blank() -> serde_json::Value {
        serde_json::json!({
            "settings": {
                "level": "easy", "side": "x", "names": ["", ""], "seating": "sideBySide",
                "assists": true, "confirmMoves": false, "haptics": true,
                "sound": { "on": true, "volume": 70 }, "music": { "on": true, "volume": 50 },
                "theme": "system", "language": null,
            },
            "statistics": Statistics::default(), "progress": Progress::default(),
            "unfinished": [], "pairs": [], "unfiled": [],
        })
    }
}
