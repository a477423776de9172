//! What the player has chosen.

use serde::{Deserialize, Serialize};
use sttt_engine::Level;
use sttt_rules::Player;
use ts_rs::TS;

use super::name::Name;
use crate::refusal::Refusal;

/// The player's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub(crate) level: Level,
    pub(crate) side: Player,
    pub(crate) names: [Name; 2],
    pub(crate) seating: Seating,
    /// Whether two players may use hints and undo.
    pub(crate) assists: bool,
    pub(crate) confirm_moves: bool,
    pub(crate) sound: Channel,
    pub(crate) music: Channel,
    /// Whether cues are felt as well as heard.
    pub haptics: bool,
    /// Light or dark.
    pub theme: Theme,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    /// Whichever the device uses.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Language {
    En,
    Es,
    Pt,
    Fr,
    De,
    Ja,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Seating {
    SideBySide,
    FaceToFace,
}

/// A source of sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Channel {
    on: bool,
    volume: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
struct Percent(u8);

impl TryFrom<u8> for Percent {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        if value <= 100 { Ok(Self(value)) } else { Err("a volume is at most 100") }
    }
}

/// A new value for one setting.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Setting {
    Level(Level),
    Side(Player),
    FirstName(String),
    SecondName(String),
    Seating(Seating),
    Assists(bool),
    ConfirmMoves(bool),
    Sound(Channel),
    Music(Channel),
    Haptics(bool),
    Theme(Theme),
    Language(Option<Language>),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::Easy,
            side: Player::X,
            names: Default::default(),
            seating: Seating::SideBySide,
            assists: true,
            confirm_moves: false,
            sound: Channel { on: true, volume: Percent(70) },
            music: Channel { on: true, volume: Percent(50) },
            haptics: true,
            theme: Theme::System,
            language: None,
        }
    }
}

impl Settings {
    pub(crate) fn change(&mut self, setting: Setting) -> Result<(), Refusal> {
        let name =
            |text: String| text.try_into().map_err(|_| Refusal::NameTooLong { limit: Name::LIMIT });
        match setting {
            Setting::Level(level) => self.level = level,
            Setting::Side(side) => self.side = side,
            Setting::FirstName(text) => self.names[0] = name(text)?,
            Setting::SecondName(text) => self.names[1] = name(text)?,
            Setting::Seating(seating) => self.seating = seating,
            Setting::Assists(on) => self.assists = on,
            Setting::ConfirmMoves(on) => self.confirm_moves = on,
            Setting::Sound(channel) => self.sound = channel,
            Setting::Music(channel) => self.music = channel,
            Setting::Haptics(on) => self.haptics = on,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
        }
        Ok(())
    }
}
