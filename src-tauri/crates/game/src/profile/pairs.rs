//! The running score of each pair who have played on this device.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::name::Name;
use super::statistics::{Fate, add_one};

/// Past this many pairs, the one that played longest ago is forgotten.
const LIMIT: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct PairScore {
    /// In the order of the names.
    wins: [u32; 2],
    draws: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pair {
    names: [Name; 2],
    score: PairScore,
}

impl Pair {
    /// Its score, if it is these two people, whichever is named first.
    fn score_of(&self, [first, second]: &[Name; 2]) -> Option<PairScore> {
        let [a, b] = &self.names;
        let [a_wins, b_wins] = self.score.wins;
        if (a, b) == (first, second) {
            Some(self.score)
        } else {
            ((b, a) == (first, second))
                .then_some(PairScore { wins: [b_wins, a_wins], ..self.score })
        }
    }
}

/// Latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairs(Vec<Pair>);

impl Pairs {
    pub(crate) fn score(&self, names: &[Name; 2]) -> PairScore {
        self.0.iter().find_map(|pair| pair.score_of(names)).unwrap_or_default()
    }

    /// Counts a match that went this way for the first of `names`.
    pub(crate) fn count(&mut self, names: &[Name; 2], fate: Fate) {
        let mut score = self.score(names);
        add_one(match fate {
            Fate::Win => &mut score.wins[0],
            Fate::Loss => &mut score.wins[1],
            Fate::Draw => &mut score.draws,
        });
        self.forget(names);
        self.0.insert(0, Pair { names: names.clone(), score });
        self.0.truncate(LIMIT);
    }

    pub(crate) fn forget(&mut self, names: &[Name; 2]) {
        self.0.retain(|pair| pair.score_of(names).is_none());
    }
}
