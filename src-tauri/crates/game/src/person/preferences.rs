//! What each person has chosen for themselves.

use serde::{Deserialize, Serialize};
use sttt_engine::Level;
use sttt_rules::Player;
use ts_rs::TS;

use crate::matches::cpu::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Preferences {
    pub(crate) opponent: Opponent,
    /// Their mark in the next match against the CPU.
    pub(crate) side: Player,
    /// Whether that changes after each match.
    pub(crate) take_turns: bool,
    /// Whether their next match against the CPU is a Quick match.
    pub(crate) quick: bool,
    /// Whether they have hints and undo against the CPU.
    pub(crate) cpu_help: bool,
    /// Whether they have the safety net against it.
    pub(crate) cpu_net: bool,
    /// Whether their moves take a second tap.
    pub(crate) confirm_moves: bool,
    /// Their rating is kept either way.
    pub(crate) show_rating: bool,
    /// Whether Analyse shows what the engine thinks.
    pub(crate) show_values: bool,
    /// The rival whose medal brought the board's look. With none, it is the first look.
    pub(crate) look: Option<Level>,
}

/// A new value for one of the [`Preferences`].
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Preference {
    Opponent(Opponent),
    /// It also ends taking turns.
    Side(Player),
    TakeTurns(bool),
    Quick(bool),
    CpuHelp(bool),
    CpuNet(bool),
    ConfirmMoves(bool),
    ShowRating(bool),
    ShowValues(bool),
    Look(Option<Level>),
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            opponent: Opponent::MatchMe,
            side: Player::X,
            take_turns: false,
            quick: false,
            cpu_help: true,
            cpu_net: false,
            confirm_moves: false,
            show_rating: true,
            show_values: true,
            look: None,
        }
    }
}

impl Preferences {
    pub(crate) fn with(mut self, preference: Preference) -> Self {
        match preference {
            Preference::Opponent(opponent) => self.opponent = opponent,
            Preference::Side(side) => (self.side, self.take_turns) = (side, false),
            Preference::TakeTurns(on) => self.take_turns = on,
            Preference::Quick(on) => self.quick = on,
            Preference::CpuHelp(on) => self.cpu_help = on,
            Preference::CpuNet(on) => self.cpu_net = on,
            Preference::ConfirmMoves(on) => self.confirm_moves = on,
            Preference::ShowRating(on) => self.show_rating = on,
            Preference::ShowValues(on) => self.show_values = on,
            Preference::Look(look) => self.look = look,
        }
        self
    }
}
