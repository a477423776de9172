//! A rating against the CPU or against puzzles, on the scale of the CPU's strengths.
//! docs/rating.md has the method.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sttt_engine::Strength;
use ts_rs::TS;

use crate::matches::ending::MatchResult;

/// Just under Easy, so that a child wins early.
const FIRST_OPPONENT: u16 = 550;
/// While a rating is provisional, Match me goes at most this far past the strongest met so far.
const LARGEST_RISE: u16 = 250;

/// A rating is shown once it has this many results.
pub(crate) const RESULTS_TO_SHOW: usize = 5;
/// A win or a draw proves a rating up to this far above the opponent, and no further.
const PROVEN_LEAD: u16 = 300;

/// What is supposed of a newcomer: a wide bell, cut off at the ends of `RATINGS`.
const PRIOR_MEAN: f64 = 700.0;
const PRIOR_DEVIATION: f64 = 800.0;
const RATINGS: std::ops::RangeInclusive<u16> = 100..=2_600;

/// The fit has settled once it is this sure, or has this many results that tell.
const SETTLED_DEVIATION: f64 = 100.0;
const PROVISIONAL_LIMIT: usize = 20;
/// Half as much again as Glicko-2's usual, since children improve quickly.
const FIRST_VOLATILITY: f64 = 0.09;

/// What the results so far say of a person's strength.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Rating {
    /// The results so far, to be fitted as a whole: Glicko-2 is too slow to find a strong newcomer.
    Provisional(Vec<(Strength, MatchResult)>),
    /// Followed by Glicko-2.
    Settled(Glicko),
}

/// Glicko-2's three numbers, in millionths, so that a saved one comes back exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glicko {
    pub(crate) rating: u32,
    pub(crate) deviation: u32,
    pub(crate) volatility: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct RatingChange {
    before: Option<u16>,
    after: u16,
    provisional: bool,
}

impl Default for Rating {
    fn default() -> Self {
        Self::Provisional(Vec::new())
    }
}

impl Rating {
    /// The number to show, once there are enough results.
    pub fn value(&self) -> Option<u16> {
        match self {
            Self::Provisional(results) if results.len() < RESULTS_TO_SHOW => None,
            Self::Provisional(results) => Some(self.estimate()?.min(proven(results))),
            Self::Settled(_) => self.estimate(),
        }
    }

    /// The best guess, which swings widely at first. `None` before the first result.
    pub(crate) fn estimate(&self) -> Option<u16> {
        let estimate = match self {
            Self::Provisional(results) if results.is_empty() => return None,
            Self::Provisional(results) => fit(results).rating,
            Self::Settled(glicko) => Glicko2Rating::from(*glicko).rating,
        };
        Some(estimate.round() as u16)
    }

    pub(crate) fn is_provisional(&self) -> bool {
        matches!(self, Self::Provisional(_))
    }

    /// `None` if no result has counted since, or there is no number to show.
    pub(crate) fn change_from(&self, before: &Self) -> Option<RatingChange> {
        let (after, provisional) =
            (self.value().filter(|_| self != before)?, self.is_provisional());
        Some(RatingChange { before: before.value(), after, provisional })
    }

    /// The strength that Match me plays at next.
    pub fn opponent(&self) -> Strength {
        self.strength_below(FIRST_OPPONENT, 0)
    }

    /// A strength that is `margin` below the estimate, or below `guess` until there is one.
    pub(crate) fn strength_below(&self, guess: u16, margin: u16) -> Strength {
        let strongest_met = match self {
            Self::Provisional(results) => results.iter().map(|&(strength, _)| strength).max(),
            Self::Settled(_) => None,
        };
        let ceiling = strongest_met.map_or(u16::MAX, |it| it.get() + LARGEST_RISE);
        let rounded = self.estimate().map_or(guess, |it| (it + 5) / 10 * 10).saturating_sub(margin);
        let number = rounded.min(ceiling).clamp(Strength::MIN.get(), Strength::MAX.get());
        Strength::new(number).expect("it is on the scale")
    }

    /// Takes in a result against the CPU, whose own rating is certain.
    pub fn add(&mut self, against: Strength, result: MatchResult) {
        match self {
            Self::Provisional(results) => {
                results.push((against, result));
                if let Some(settled) = settle(results) {
                    *self = Self::Settled(settled);
                }
            }
            Self::Settled(glicko) => {
                let before = Glicko2Rating::from(*glicko);
                let ceiling = f64::from(against.get() + PROVEN_LEAD);
                if result == MatchResult::Win && before.rating >= ceiling {
                    return;
                }
                let rating = against.get().into();
                let cpu = Glicko2Rating { rating, deviation: 0.0, volatility: FIRST_VOLATILITY };
                let outcome = match result {
                    MatchResult::Win => Outcomes::WIN,
                    MatchResult::Draw => Outcomes::DRAW,
                    MatchResult::Loss => Outcomes::LOSS,
                };
                let after = glicko2(&before, &cpu, &outcome, &Glicko2Config::new()).0;
                *glicko = at_most(after, ceiling.max(before.rating)).into();
            }
        }
    }

    /// Finds what play could never have led to, and what Glicko-2 could not work with.
    pub(crate) fn is_possible(&self) -> bool {
        match self {
            Self::Provisional(results) => results.len() < PROVISIONAL_LIMIT,
            Self::Settled(glicko) => *glicko == Glicko2Rating::from(*glicko).into(),
        }
    }
}

/// The rating, if it can settle. If the list is full, a win over a far weaker opponent makes room.
fn settle(results: &mut Vec<(Strength, MatchResult)>) -> Option<Glicko> {
    let fitted = fit(results);
    let is_sure = fitted.deviation <= SETTLED_DEVIATION && results.len() > RESULTS_TO_SHOW;
    if !is_sure && results.len() < PROVISIONAL_LIMIT {
        return None;
    }
    let is_easy_win = |&place: &usize| {
        let (against, result) = results[place];
        result == MatchResult::Win && f64::from(against.get() + PROVEN_LEAD) < fitted.rating
    };
    match (0..results.len()).filter(is_easy_win).min_by_key(|&place| results[place].0) {
        Some(easiest) if !is_sure => {
            results.remove(easiest);
            None
        }
        _ => Some(at_most(fitted, proven(results).into()).into()),
    }
}

/// The highest rating that these results prove.
fn proven(results: &[(Strength, MatchResult)]) -> u16 {
    let held = results.iter().filter(|&&(_, result)| result != MatchResult::Loss);
    held.map(|&(against, _)| against).max().unwrap_or(Strength::MIN).get() + PROVEN_LEAD
}

fn at_most(glicko: Glicko2Rating, ceiling: f64) -> Glicko2Rating {
    Glicko2Rating { rating: glicko.rating.min(ceiling), ..glicko }
}

/// The mean and deviation of the ratings that could have given these results.
fn fit(results: &[(Strength, MatchResult)]) -> Glicko2Rating {
    let weight = |rating: f64| {
        let likelihoods = results.iter().map(|&(against, result)| {
            let wins = 1.0 / (1.0 + 10_f64.powf((f64::from(against.get()) - rating) / 400.0));
            match result {
                MatchResult::Win => wins,
                MatchResult::Draw => (wins * (1.0 - wins)).sqrt(),
                MatchResult::Loss => 1.0 - wins,
            }
        });
        let prior = (-((rating - PRIOR_MEAN) / PRIOR_DEVIATION).powi(2) / 2.0).exp();
        prior * likelihoods.product::<f64>()
    };
    let weights: Vec<_> = RATINGS.step_by(25).map(f64::from).map(|it| (it, weight(it))).collect();
    let sum_of = |power| weights.iter().map(|(it, weight)| it.powi(power) * weight).sum::<f64>();
    let rating = sum_of(1) / sum_of(0);
    let deviation = (sum_of(2) / sum_of(0) - rating * rating).sqrt();
    Glicko2Rating { rating, deviation, volatility: FIRST_VOLATILITY }
}

const MILLION: f64 = 1e6;

impl From<Glicko2Rating> for Glicko {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        let millionths = |number: f64| (number * MILLION).round() as u32;
        Self {
            rating: millionths(rating.clamp((*RATINGS.start()).into(), (*RATINGS.end()).into())),
            deviation: millionths(deviation.clamp(30.0, 350.0)),
            volatility: millionths(volatility.clamp(0.01, 0.3)),
        }
    }
}

impl From<Glicko> for Glicko2Rating {
    fn from(Glicko { rating, deviation, volatility }: Glicko) -> Self {
        let [rating, deviation, volatility] =
            [rating, deviation, volatility].map(|it| f64::from(it) / MILLION);
        Self { rating, deviation, volatility }
    }
}
