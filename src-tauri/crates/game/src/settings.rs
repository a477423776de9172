//! The settings as one list, wherever each is kept.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::device::settings::{DeviceSetting, DeviceSettings};
use crate::household::Household;
use crate::household::lineup::SeatChange;
use crate::matches::clocks::TimeControl;
use crate::matches::cpu::Cpu;
use crate::person::preferences::{Preference, Preferences};
use crate::refusal::Refusal;
use crate::series::FirstTo;
use crate::view::lineup::LineupView;

/// The choices in force.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Settings {
    #[serde(flatten)]
    pub(crate) device: DeviceSettings,
    /// The current person's.
    #[serde(flatten)]
    preferences: Preferences,
    /// What their opponent comes to in the next match.
    cpu: Cpu,
    lineup: LineupView,
}

/// A new value for one setting.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Setting {
    /// A seat of the line-up. A match that has begun has its own.
    Seat(SeatChange),
    /// The line-up's clocks.
    Clocks(Option<TimeControl>),
    /// Whether the line-up plays Quick matches.
    LineupQuick(bool),
    /// The line-up's series.
    Series(Option<FirstTo>),
    #[serde(untagged)]
    Device(DeviceSetting),
    #[serde(untagged)]
    Preference(Preference),
}

impl Settings {
    pub(crate) fn of(household: &Household) -> Self {
        Self {
            device: household.device.settings,
            preferences: household.me().preferences,
            cpu: household.me().next_cpu(),
            lineup: LineupView::of(household),
        }
    }
}

impl Setting {
    pub(crate) fn apply(self, household: &mut Household) -> Result<(), Refusal> {
        match self {
            Self::Seat(change) => household.change_lineup(change)?,
            Self::Clocks(Some(control)) if !control.is_possible() => {
                return Err(Refusal::NotAvailable);
            }
            Self::Clocks(control) => household.device.lineup.clocks = control,
            Self::LineupQuick(on) => household.device.lineup.quick = on,
            Self::Series(first_to) => household.device.lineup.series = first_to,
            Self::Device(setting) => household.device.settings.change(setting),
            Self::Preference(Preference::Look(Some(rival)))
                if !household.me().statistics.medals.contains(&rival) =>
            {
                return Err(Refusal::NotAvailable);
            }
            Self::Preference(preference) => household.prefer(preference),
        }
        Ok(())
    }
}
