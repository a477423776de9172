//! The statistics of a match. The two games of an opening are not independent, so the unit is a pair.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};

/// What one player spent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Effort {
    pub(crate) moves: u64,
    pub(crate) micros: u64,
    pub(crate) nodes: u64,
}

/// One opening, played from both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pair {
    /// The first player's result in each game: 0 for a loss, 1 for a draw, 2 for a win.
    pub(crate) results: [u64; 2],
    pub(crate) efforts: [Effort; 2],
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.results[0], self.results[1])?;
        self.efforts.iter().try_for_each(|e| write!(f, " {} {} {}", e.moves, e.micros, e.nodes))
    }
}

impl FromStr for Pair {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let numbers = line.split(' ').map(str::parse).collect::<Result<Vec<u64>, _>>();
        let effort = |moves, micros, nodes| Effort { moves, micros, nodes };
        match numbers.as_deref() {
            Ok(&[x @ 0..=2, o @ 0..=2, a, b, c, d, e, f]) => {
                Ok(Self { results: [x, o], efforts: [effort(a, b, c), effort(d, e, f)] })
            }
            _ => bail!("{line:?} is not the result of two games"),
        }
    }
}

#[derive(Default)]
pub(crate) struct Tally(pub(crate) Vec<Pair>);

impl Tally {
    /// The first player's share of the points, and the variance of that estimate.
    pub(crate) fn score(&self) -> (f64, f64) {
        let count = self.0.len() as f64;
        let scores = || self.0.iter().map(|pair| (pair.results[0] + pair.results[1]) as f64 / 4.0);
        let mean = scores().sum::<f64>() / count;
        (mean, scores().map(|score| (score - mean).powi(2)).sum::<f64>() / count / count)
    }

    pub(crate) fn games(&self) -> usize {
        2 * self.0.len()
    }

    pub(crate) fn percent(&self) -> f64 {
        100.0 * self.score().0
    }

    /// The first player's lead in Elo: the low end of its 95% interval, the estimate, the high end.
    fn elo(&self) -> [f64; 3] {
        let (mean, variance) = self.score();
        let score = |sigmas: f64| (mean + sigmas * variance.sqrt()).clamp(0.0, 1.0);
        [-1.96, 0.0, 1.96].map(|sigmas| 400.0 * (score(sigmas) / (1.0 - score(sigmas))).log10())
    }

    /// Whether the lead is `elo[1]` and not `elo[0]`, once a sequential probability ratio test can
    /// tell with a 5% risk either way.
    pub(crate) fn verdict(&self, elo: [f64; 2]) -> Option<bool> {
        let (mean, variance) = self.score();
        let [low, high] = elo.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let log_ratio = (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        // The variance of a handful of pairs cannot be trusted.
        (self.0.len() >= 20 && log_ratio.abs() >= 19f64.ln()).then_some(log_ratio > 0.0)
    }

    /// The time and speed of the first player (0) or the second.
    pub(crate) fn effort(&self, player: usize) -> String {
        let total = |part: fn(&Effort) -> u64| {
            self.0.iter().map(|pair| part(&pair.efforts[player])).sum::<u64>() as f64
        };
        let micros = total(|effort| effort.micros);
        let (each, speed) =
            (micros / 1e3 / total(|effort| effort.moves), total(|effort| effort.nodes) / micros);
        format!("{each:.1} ms a move, {speed:.2}M nodes/s")
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = || self.0.iter().flat_map(|pair| pair.results);
        let [wins, draws, losses] =
            [2, 1, 0].map(|result| games().filter(|&r| r == result).count());
        let [low, elo, high] = self.elo();
        write!(
            f,
            "+{wins} ={draws} -{losses}, {:.1}%, {elo:+.0} Elo ({low:+.0} to {high:+.0})",
            self.percent()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(results: &[[u64; 2]], times: usize) -> Tally {
        Tally(
            results
                .repeat(times)
                .into_iter()
                .map(|results| Pair { results, ..Pair::default() })
                .collect(),
        )
    }

    #[test]
    fn elo_and_its_interval_match_a_worked_example() {
        // Pairs score 1 or a half: a mean of 0.75, and a standard error of 0.25 / sqrt(100).
        let text = tally(&[[2, 2], [2, 0]], 50).to_string();
        assert_eq!(text, "+150 =0 -50, 75.0%, +191 Elo (+148 to +240)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let (ahead, level) = ([[2, 2], [2, 0], [1, 0], [2, 1]], [[2, 1], [1, 0]]);
        assert_eq!(tally(&ahead, 5).verdict([0.0, 10.0]), None);
        assert_eq!(tally(&ahead, 100).verdict([0.0, 10.0]), Some(true));
        assert_eq!(tally(&level, 100).verdict([0.0, 10.0]), None);
        assert_eq!(tally(&level, 2_000).verdict([0.0, 10.0]), Some(false));
    }
}
