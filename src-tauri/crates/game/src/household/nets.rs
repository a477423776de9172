//! Who has the safety net in a match, and switching it on and off for them.

use sttt_coach::Margin;
use sttt_rules::Player;

use super::Household;
use super::lineup::{SeatChange, SeatSetting};
use crate::matches::{Match, Mode};
use crate::person::preferences::Preference;

impl Household {
    /// That of `side`'s net in `open`, if they have one.
    pub(crate) fn margin(&self, open: &Match, side: Player) -> Option<Margin> {
        let has_net = match open.mode() {
            Mode::Cpu | Mode::Practice => {
                side == open.seats.side && (open.has_net[0] || self.me().preferences.cpu_net)
            }
            Mode::TwoPlayer => open.has_net[open.seats.place_of(side)],
            Mode::Link => false,
        };
        has_net.then(|| self.totals.nets.margin(&self.totals.resolve_seats(open.seats), side))
    }

    /// For the matches that follow `last`.
    pub(crate) fn set_net(&mut self, last: &mut Match, side: Player, on: bool) {
        if last.seats.cpu().is_some() {
            return self.prefer(Preference::CpuNet(on));
        }
        let change = SeatChange { place: last.seats.place_of(side), set: SeatSetting::Net(on) };
        self.change_seat(last, change).expect("a seat's net can always be switched");
    }
}
