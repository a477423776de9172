//! The Elo ratings that best explain a set of matches: the Bradley-Terry model, with a draw as half
//! a win, fitted by Zermelo's iteration.

/// Far more than a few dozen players need to settle to within a point.
const ITERATIONS: usize = 20_000;

pub(super) struct Pairing {
    pub(super) players: [usize; 2],
    pub(super) games: f64,
    /// The first player's.
    pub(super) points: f64,
}

/// Each player's lead over the first.
pub(super) fn fit(players: usize, pairings: &[Pairing]) -> Vec<f64> {
    // A player's odds against another are the ratio of their powers.
    let mut powers = vec![1.0; players];
    for _ in 0..ITERATIONS {
        let (mut scored, mut expected) = (vec![0.0; players], vec![0.0; players]);
        for &Pairing { players: [first, second], games, points } in pairings {
            for (player, points) in [(first, points), (second, games - points)] {
                scored[player] += points;
                expected[player] += games * powers[player] / (powers[first] + powers[second]);
            }
        }
        (0..players).for_each(|player| powers[player] *= scored[player] / expected[player]);
    }
    powers.iter().map(|power| 400.0 * (power / powers[0]).log10()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recovers_the_ratings_of_a_long_ladder_from_its_expected_scores() {
        let truth: Vec<f64> = (0..20).map(|rung| f64::from(rung * (80 + rung))).collect();
        let pairing = |(first, second): (usize, usize)| {
            let share = 1.0 / (1.0 + 10f64.powf((truth[second] - truth[first]) / 400.0));
            let games = if second - first <= 3 { 200.0 } else { 10.0 };
            Pairing { players: [first, second], games, points: games * share }
        };
        let pairs = (0..20).flat_map(|second| (0..second).map(move |first| (first, second)));
        let fitted = fit(20, &pairs.map(pairing).collect::<Vec<_>>());
        assert_eq!(fitted.into_iter().map(f64::round).collect::<Vec<_>>(), truth);
    }
}
