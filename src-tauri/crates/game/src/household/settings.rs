//! What the players have chosen: for the device, for the line-up, and each for themselves.

use serde::{Deserialize, Serialize};
use sttt_engine::{Level, Strength};
use sttt_rules::Player;
use ts_rs::TS;

use super::Household;
use crate::id::PersonId;
use crate::matches::clocks::TimeControl;
use crate::matches::seats::{Cpu, Seat};
use crate::name::Name;
use crate::refusal::Refusal;

/// The choices in force: the current person's, the two-player line-up's and the device's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    /// The nearest to `strength`.
    level: Level,
    /// The CPU's in the next match, whether Match me chose it or not.
    strength: Strength,
    match_me: bool,
    /// Whether the CPU is that very level.
    named: bool,
    /// The current person's mark in that match.
    side: Player,
    take_turns: bool,
    /// Whether the current person has hints and undo against the CPU.
    cpu_help: bool,
    confirm_moves: bool,
    show_rating: bool,
    show_values: bool,

    names: [Name; 2],
    /// The person in each seat. `None` is a guest.
    seated: [Option<PersonId>; 2],
    /// Whether each seat has hints and undo.
    seat_help: [bool; 2],
    /// Whether either has.
    assists: bool,
    clocks: Option<TimeControl>,

    seating: Seating,
    sound: Channel,
    music: Channel,
    /// Whether cues are felt as well as heard.
    pub haptics: bool,
    /// Light or dark.
    pub theme: Theme,
    /// `None` follows the system.
    language: Option<Language>,
}

/// The choices that hold for everyone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DeviceSettings {
    pub(crate) seating: Seating,
    pub(crate) sound: Channel,
    pub(crate) music: Channel,
    pub(crate) haptics: bool,
    pub(crate) theme: Theme,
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

/// A language of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are ISO 639-1 codes")]
pub enum Language {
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
#[non_exhaustive]
pub enum Seating {
    /// Both look at it the same way up.
    SideBySide,
    /// It lies between them.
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
    /// The current person's opponent. It turns Match me off.
    Level(Level),
    /// The current person's mark against the CPU, in every match.
    Side(Player),
    /// Gives the first seat to the person who has this name, or else to a guest.
    FirstName(String),
    /// The same for the second seat.
    SecondName(String),
    /// How two players sit.
    Seating(Seating),
    /// Gives both seats hints and undo, or neither.
    Assists(bool),
    /// Whether the current person's moves take a second tap.
    ConfirmMoves(bool),
    /// The sound effects.
    Sound(Channel),
    /// The music.
    Music(Channel),
    /// Whether cues are felt as well as heard.
    Haptics(bool),
    /// Light or dark.
    Theme(Theme),
    /// `None` follows the system.
    Language(Option<Language>),
    /// Gives the first seat to a person. If they are in the other, the two change places.
    FirstPerson(PersonId),
    /// The same for the second seat.
    SecondPerson(PersonId),
    /// Whether each seat has hints and undo.
    SeatHelp([bool; 2]),
    /// Whether the current person has them against the CPU.
    CpuHelp(bool),
    /// The clocks of two-player matches, from the next one on.
    Clocks(Option<TimeControl>),
    /// Like `Level`, at any strength.
    Strength(Strength),
    /// Whether the CPU's strength follows the current person's rating.
    MatchMe(bool),
    /// Whether they and the CPU take turns to start.
    TakeTurns(bool),
    /// Whether their rating is shown. It is kept either way.
    ShowRating(bool),
    /// Whether Analyse shows them what the engine thinks.
    ShowValues(bool),
}

impl Setting {
    pub(crate) fn is_a_seat(&self) -> bool {
        use Setting::*;
        matches!(self, FirstName(_) | SecondName(_) | FirstPerson(_) | SecondPerson(_))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Household::default().settings()
    }
}

impl Default for DeviceSettings {
    fn default() -> Self {
        Self {
            seating: Seating::SideBySide,
            sound: Channel { on: true, volume: Percent(70) },
            music: Channel { on: true, volume: Percent(50) },
            haptics: true,
            theme: Theme::System,
            language: None,
        }
    }
}

impl Household {
    pub(crate) fn settings(&self) -> Settings {
        let DeviceSettings { seating, sound, music, haptics, theme, language } = self.device;
        let (mine, pair) = (self.me().preferences, self.next_pair());
        let cpu @ Cpu { strength, .. } = self.me().opponent();
        Settings {
            level: strength.nearest_level(),
            strength,
            match_me: mine.match_me,
            named: cpu.named().is_some(),
            side: mine.side,
            take_turns: mine.take_turns,
            cpu_help: mine.help,
            confirm_moves: mine.confirm_moves,
            show_rating: mine.show_rating,
            show_values: mine.show_values,
            names: pair.each_ref().map(|seat| self.name_of(seat)),
            seated: pair.each_ref().map(Seat::person),
            seat_help: self.lineup.help,
            assists: self.lineup.help.contains(&true),
            clocks: self.lineup.clocks,
            seating,
            sound,
            music,
            haptics,
            theme,
            language,
        }
    }

    pub(crate) fn change(&mut self, setting: Setting) -> Result<(), Refusal> {
        let mine = &mut self.me_mut().preferences;
        match setting {
            Setting::Level(level) => mine.choose(level.strength()),
            Setting::Strength(strength) => mine.choose(strength),
            Setting::MatchMe(on) => mine.match_me = on,
            Setting::Side(side) => (mine.side, mine.take_turns) = (side, false),
            Setting::TakeTurns(on) => mine.take_turns = on,
            Setting::CpuHelp(on) => mine.help = on,
            Setting::ConfirmMoves(on) => mine.confirm_moves = on,
            Setting::ShowRating(on) => mine.show_rating = on,
            Setting::ShowValues(on) => mine.show_values = on,

            Setting::FirstName(text) => self.lineup.seats[0] = self.seat_for(&text.try_into()?),
            Setting::SecondName(text) => self.lineup.seats[1] = self.seat_for(&text.try_into()?),
            Setting::FirstPerson(id) => self.seat_person(0, id)?,
            Setting::SecondPerson(id) => self.seat_person(1, id)?,
            Setting::Assists(on) => self.lineup.help = [on; 2],
            Setting::SeatHelp(help) => self.lineup.help = help,
            Setting::Clocks(Some(control)) if !control.is_possible() => {
                return Err(Refusal::NotAvailable);
            }
            Setting::Clocks(control) => self.lineup.clocks = control,

            Setting::Seating(seating) => self.device.seating = seating,
            Setting::Sound(channel) => self.device.sound = channel,
            Setting::Music(channel) => self.device.music = channel,
            Setting::Haptics(on) => self.device.haptics = on,
            Setting::Theme(theme) => self.device.theme = theme,
            Setting::Language(language) => self.device.language = language,
        }
        Ok(())
    }

    fn seat_person(&mut self, place: usize, id: PersonId) -> Result<(), Refusal> {
        let seat = Seat::Person(self.person(id).ok_or(Refusal::NotAvailable)?.id);
        self.lineup.seats = self.next_pair();
        if self.lineup.seats[1 - place] == seat {
            self.lineup.seats.reverse();
            self.lineup.help.reverse();
            self.lineup.clocks.iter_mut().for_each(|control| control.seconds.reverse());
        }
        self.lineup.seats[place] = seat;
        Ok(())
    }
}
