//! Who meets whom, on which side, and when.

use super::{Pairing, Tournament};

/// Every pair once. Each entrant is X as often as O, or once more or less.
pub(super) fn pairings(entrants: usize) -> impl Iterator<Item = Pairing> {
    (0..entrants).flat_map(move |first| {
        (first + 1..entrants).map(move |second| match (first + second) % 2 {
            1 => Pairing { x: first, o: second },
            _ => Pairing { x: second, o: first },
        })
    })
}

impl Tournament {
    /// Whoever has sat out longest, against the one of their opponents who has. `None` at the end.
    pub(crate) fn next(&self) -> Option<Pairing> {
        let last_match_of = |place| {
            self.played.iter().rposition(|it| it.pairing.x == place || it.pairing.o == place)
        };
        self.to_play().min_by_key(|pairing| {
            let (x, o) = (last_match_of(pairing.x), last_match_of(pairing.o));
            (x.min(o), x.max(o))
        })
    }
}
