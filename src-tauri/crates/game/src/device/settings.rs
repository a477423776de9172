//! The choices that hold for everyone on a device.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct DeviceSettings {
    pub(crate) seating: Seating,
    pub(crate) sound: Channel,
    pub(crate) music: Channel,
    pub(crate) haptics: bool,
    pub(crate) appearance: Appearance,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
}

/// A new value for one of the [`DeviceSettings`].
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum DeviceSetting {
    Seating(Seating),
    Sound(Channel),
    Music(Channel),
    Haptics(bool),
    Appearance(Appearance),
    Language(Option<Language>),
}

impl Default for DeviceSettings {
    fn default() -> Self {
        Self {
            seating: Seating::SideBySide,
            sound: Channel { on: true, volume: Percent(70) },
            music: Channel { on: true, volume: Percent(50) },
            haptics: true,
            appearance: Appearance::System,
            language: None,
        }
    }
}

impl DeviceSettings {
    pub(crate) fn change(&mut self, setting: DeviceSetting) {
        match setting {
            DeviceSetting::Seating(seating) => self.seating = seating,
            DeviceSetting::Sound(channel) => self.sound = channel,
            DeviceSetting::Music(channel) => self.music = channel,
            DeviceSetting::Haptics(on) => self.haptics = on,
            DeviceSetting::Appearance(appearance) => self.appearance = appearance,
            DeviceSetting::Language(language) => self.language = language,
        }
    }
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Appearance {
    /// Whichever the device uses.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Language {
    En,
    Es,
    Pt,
    Fr,
    De,
    Ja,
}

/// How two players sit at the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Seating {
    /// Both look at it the same way up.
    SideBySide,
    /// It lies between them.
    FaceToFace,
}

/// A source of sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct Channel {
    pub(crate) on: bool,
    pub(crate) volume: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub(crate) struct Percent(u8);

impl TryFrom<u8> for Percent {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        if value <= 100 { Ok(Self(value)) } else { Err("a volume is at most 100") }
    }
}
