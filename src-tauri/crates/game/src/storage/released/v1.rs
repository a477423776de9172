//! Format 1: one player, and matches that end on the board. Released, so what it reads never changes.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};
use sttt_rules::{Move, Player, Position};

use crate::device::settings;
use crate::id::MatchId;
use crate::matches::ending::MatchResult;
use crate::name::Name;

spelt!(Level for sttt_engine::Level: Beginner Easy Medium Hard Expert Master);
spelt!(Lesson: NineBoards Sending WinningBoard FreeMove BadSend Draws WinningMatch);
spelt!(Fate for MatchResult: Win Draw Loss);
spelt!(Seating for settings::Seating: SideBySide FaceToFace);
spelt!(Appearance for settings::Appearance: System Light Dark);
spelt!(Language for settings::Language: En Es Pt Fr De Ja);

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
    pub(super) assists: bool,
    pub(super) confirm_moves: bool,
    #[serde(flatten)]
    pub(super) device: Device,
}

#[derive(Deserialize)]
pub(super) struct Device {
    pub(super) seating: Seating,
    pub(super) sound: Channel,
    pub(super) music: Channel,
    pub(super) haptics: bool,
    pub(super) theme: Appearance,
    pub(super) language: Option<Language>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub(super) on: bool,
    pub(super) volume: u8,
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
pub(super) struct Finished {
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

#[derive(Deserialize)]
pub(super) struct Help {
    pub(super) hint: bool,
    pub(super) undo: bool,
}

#[derive(Deserialize)]
pub(super) struct Pair {
    pub(super) names: [Name; 2],
    pub(super) score: Score,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Score {
    pub(super) wins: [u32; 2],
    pub(super) draws: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Statistics {
    pub(super) overall: Tally,
    /// A match counted under the level nearest to its strength.
    pub(super) levels: BTreeMap<Level, Tally>,
    pub(super) two_player: TwoPlayerTally,
    pub(super) recent: Vec<Recent>,
    pub(super) points: u32,
}

#[derive(Clone, Copy, Deserialize)]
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

#[derive(Deserialize)]
pub(super) struct TwoPlayerTally {
    pub(super) wins: BySide<u32>,
    pub(super) draws: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct BySide<T> {
    pub(super) x: T,
    pub(super) o: T,
}

#[derive(Deserialize)]
pub(super) struct Recent {
    pub(super) level: Level,
    pub(super) fate: Fate,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Progress {
    pub(super) lessons: BTreeSet<Lesson>,
    pub(super) puzzles: BTreeSet<u32>,
    pub(super) daily_solved: Option<i32>,
    pub(super) mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
pub(super) struct Mistake {
    pub(super) exercise: Exercise,
    pub(super) solved: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Exercise {
    pub(super) position: Position,
    pub(super) last_move: Option<Move>,
    pub(super) played: Move,
    pub(super) best: Move,
}

/// A new player's save, which a bad entry falls back on.
pub(super) fn blank() -> Value {
    let mut settings = blank_device();
    let own = json!({ "level": "easy", "side": "x", "names": ["", ""], "assists": true, "confirmMoves": false });
    own.as_object().into_iter().flatten().for_each(|(key, value)| settings[key] = value.clone());
    json!({
        "settings": settings, "statistics": blank_statistics(),
        "progress": { "lessons": [], "puzzles": [], "dailySolved": null, "mistakes": [] },
        "unfinished": [], "pairs": [], "unfiled": [],
    })
}

pub(super) fn blank_device() -> Value {
    json!({
        "seating": "sideBySide", "haptics": true, "theme": "system", "language": null,
        "sound": { "on": true, "volume": 70 }, "music": { "on": true, "volume": 50 },
    })
}

pub(super) fn blank_statistics() -> Value {
    json!({
        "overall": {
            "wins": 0, "draws": 0, "losses": 0, "assistedWins": 0,
            "winningStreak": 0, "losingStreak": 0, "bestStreak": 0,
        },
        "levels": {}, "twoPlayer": { "wins": { "x": 0, "o": 0 }, "draws": 0 }, "recent": [], "points": 0,
    })
}
