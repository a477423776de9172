//! A tournament's table: points first, and then boards won.

use serde::Serialize;
use sttt_rules::{Outcome, Player};
use ts_rs::TS;

use super::Tournament;

#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TournamentStanding")]
pub(crate) struct Standing {
    /// Their place in the list of entrants.
    pub(crate) entrant: usize,
    /// From 1. Those who are level share it.
    rank: usize,
    played: usize,
    /// Two for a win, and one for a draw.
    half_points: u32,
    boards: u32,
    has_left: bool,
}

impl Standing {
    fn merit(&self) -> (u32, u32) {
        (self.half_points, self.boards)
    }
}

impl Tournament {
    /// The leader first.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let blank =
            |entrant| Standing { entrant, has_left: self.has_left(entrant), ..<_>::default() };
        let mut table: Vec<_> = (0..self.entrants.len()).map(blank).collect();
        for side in Player::ALL {
            for played in &self.played {
                let standing = &mut table[played.pairing[side]];
                standing.played += 1;
                standing.boards += u32::from(played.boards[side]);
                standing.half_points += match played.outcome {
                    Outcome::Win(winner) if winner == side => 2,
                    Outcome::Win(_) => 0,
                    Outcome::Draw => 1,
                };
            }
            // A leaver's unplayed matches go to the opponents, who lose no chance of points.
            for pairing in self.unplayed() {
                if self.has_left(pairing[side.opponent()]) && !self.has_left(pairing[side]) {
                    table[pairing[side]].half_points += 2;
                }
            }
        }
        let rank_of = |it: &Standing| 1 + table.iter().filter(|o| o.merit() > it.merit()).count();
        let mut ranked: Vec<_> =
            table.iter().map(|it| Standing { rank: rank_of(it), ..*it }).collect();
        ranked.sort_by_key(|it| (it.rank, it.has_left));
        ranked
    }
}
