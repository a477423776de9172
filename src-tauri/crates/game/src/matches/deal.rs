//! Quick matches, whose first moves are dealt. Those moves are nobody's own.

use sttt_rules::{Game, deal};

use super::Match;

impl Match {
    /// A new match, begun from the deal for a random `number`.
    pub(crate) fn with_deal(self, number: u64) -> Self {
        self.begun_from(deal::pick(number))
    }

    /// A new match, begun as `last` was.
    pub(crate) fn with_deal_of(self, last: &Self) -> Self {
        Self { is_return: last.is_return, ..self.begun_from(last.deal()) }
    }

    /// A new match that follows `last` with the sides swapped. Each deal is played once from
    /// either side, and then comes the one for `number`.
    pub(crate) fn with_deal_after(self, last: &Self, number: u64) -> Self {
        // A link may say that the whole of its game was dealt.
        if !last.is_quick() || last.is_return || last.deal().position().outcome().is_some() {
            return self.with_deal(number);
        }
        Self { is_return: true, ..self.begun_from(last.deal()) }
    }

    fn begun_from(self, deal: Game) -> Self {
        Self { dealt: deal.moves().len(), game: deal, ..self }
    }

    fn deal(&self) -> Game {
        let mut deal = self.game.clone();
        deal.truncate(self.dealt);
        deal
    }

    pub(crate) fn is_quick(&self) -> bool {
        self.dealt > 0
    }

    /// How many moves have been made since the deal, or in all if there was none.
    pub(crate) fn moves_made(&self) -> usize {
        self.game.moves().len() - self.dealt
    }
}
