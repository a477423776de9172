//! The running score of each pair who have played.

use serde::{Deserialize, Serialize};
use sttt_rules::{Outcome, Player};
use ts_rs::TS;

use crate::id::PlayerId;
use crate::matches::PartOf;
use crate::person::statistics::add_one;
use crate::series::Series;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Score {
    /// In the order in which the two are named.
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
}

impl Score {
    /// The count of `outcome`, where the first of the two has `side`.
    pub(crate) fn count_of(&mut self, outcome: Outcome, side: Player) -> &mut u32 {
        match outcome {
            Outcome::Win(winner) => &mut self.wins[usize::from(winner != side)],
            Outcome::Draw => &mut self.draws,
        }
    }

    pub(crate) fn matches(self) -> u64 {
        [self.wins[0], self.wins[1], self.draws].map(u64::from).iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pair {
    pub(crate) players: [PlayerId; 2],
    pub(crate) score: Score,
    /// The first one's mark in their next match. `None` gives X to whoever then sits first.
    pub(crate) next_side: Option<Player>,
    /// The one that they last played in, over or not. A single match puts an end to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<Series>,
}

/// The same for two players, whichever sits first.
pub(crate) fn pair_key([one, other]: [PlayerId; 2]) -> [PlayerId; 2] {
    [one.min(other), one.max(other)]
}

impl Pair {
    pub(crate) fn new(players: [PlayerId; 2]) -> Self {
        Self { players, score: Score::default(), next_side: None, series: None }
    }

    /// With `first` named first.
    pub(crate) fn led_by(mut self, first: PlayerId) -> Self {
        if self.players[0] != first {
            self.players.reverse();
            self.score.wins.reverse();
            self.series.iter_mut().for_each(|series| series.score.wins.reverse());
            self.next_side = self.next_side.map(Player::opponent);
        }
        self
    }
}

/// The pair who played last come last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores(pub(crate) Vec<Pair>);

impl Scores {
    fn place_of(&self, players: [PlayerId; 2]) -> Option<usize> {
        self.0.iter().rposition(|pair| pair_key(pair.players) == pair_key(players))
    }

    /// In the order of `players`.
    pub(crate) fn between(&self, players: [PlayerId; 2]) -> Pair {
        self.place_of(players).map_or(Pair::new(players), |it| self.0[it].led_by(players[0]))
    }

    /// The pairs that `player` is in, latest first, each led by them.
    pub(crate) fn of(&self, player: PlayerId) -> impl Iterator<Item = Pair> {
        let theirs = self.0.iter().rev().filter(move |pair| pair.players.contains(&player));
        theirs.map(move |pair| pair.led_by(player))
    }

    /// Counts a match in which the first of `players` had `side`.
    pub(crate) fn add(
        &mut self,
        players: [PlayerId; 2],
        side: Player,
        outcome: Outcome,
        part_of: Option<PartOf>,
    ) {
        let known = self.place_of(players).map(|place| self.0.remove(place));
        let mut pair = known.map_or(Pair::new(players), |pair| pair.led_by(players[0]));
        add_one(pair.score.count_of(outcome, side));
        match part_of {
            Some(PartOf::Series(first_to)) => {
                let series = pair.series.insert(Series::after(pair.series, first_to));
                add_one(series.score.count_of(outcome, side));
            }
            Some(PartOf::Tournament { .. } | PartOf::Journey(_)) => {}
            None => pair.series = None,
        }
        self.0.push(Pair { next_side: Some(side.opponent()), ..pair });
    }
}
