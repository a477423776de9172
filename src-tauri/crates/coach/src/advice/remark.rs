//! The sentences of a hint: what the move does or avoids, and then the first doubt about it.

use serde::{Deserialize, Serialize};
use sttt_rules::Slot;
use ts_rs::TS;

use super::Price;
use super::price::tempting;
use crate::tactics::{Play, can_set_up};
use crate::{Finish, Highlight, Idea, Reason, Worth};

/// One sentence of a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "fact", rename_all = "camelCase")]
pub enum Remark {
    /// What the move does.
    Reason(Reason),
    /// Where not to send the opponent. It says more than that the move does not.
    Warning(Idea),
    /// What the move seems to cost.
    Price(Price),
    /// Why its board matters.
    Worth(Worth),
    /// Where it sends the opponent.
    Landing(Landing),
}

/// How little the opponent can do in the board that a move sends them to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Landing {
    /// "This move sends O to board {to}, where O has no mark yet."
    Unmarked { to: Slot },
    /// "This move sends O to board {to}, where O cannot make two in a row."
    Blocked { to: Slot },
    /// "This move sends O to board {to}, which O cannot win in one move."
    Unready { to: Slot },
}

impl Landing {
    fn of(play: &Play) -> Option<Self> {
        let (after, opponent, to) = (&play.after, play.after.turn(), play.mv.cell);
        play.sends_safely().then(|| match can_set_up(after, opponent, to) {
            _ if after.marks(opponent, to).is_empty() => Self::Unmarked { to },
            false => Self::Blocked { to },
            true => Self::Unready { to },
        })
    }
}

impl Remark {
    /// What is said of `play`, which has `reason`, and `idea` behind that.
    pub(crate) fn all(reason: Reason, idea: Idea, play: &Play, is_only_defence: bool) -> Vec<Self> {
        let is_whole = matches!(
            reason,
            Reason::WinsMatch
                | Reason::ForcesWin { finish: Some(Finish::Trap { .. }), .. }
                | Reason::OnlyMove
                | Reason::Trapped
                | Reason::NoLineLeft
                | Reason::OneOfSeveral
        );
        // A move that both gives a board and leaves one raises two doubts, and has room for no more.
        let of_two = Price::all(play).nth(1).filter(|_| !is_whole);
        // A warning that does not speak against winning a board would seem to be why it is left.
        let is_aside = idea.is_warning() && !tempting(play).iter().all(|win| idea.warns_of(win));
        let leaving = Price::all(play).next().filter(|_| is_aside);
        let first = match Price::all(play).find(|price| price.repeats(idea)).or(of_two).or(leaving)
        {
            Some(price) => Self::Price(price),
            None if idea.is_warning() => Self::Warning(idea),
            None => Self::Reason(reason),
        };
        // A swap is a story of its own.
        let is_full =
            is_whole || matches!(idea, Idea::Sacrifice) && matches!(first, Self::Price(_));
        let price = Price::all(play).find(|&it| Self::Price(it) != first && !is_full);
        // That every other move loses answers a doubt better than the search's opinion does.
        let defence = price
            .filter(|it| is_only_defence && reason != Reason::OnlyDefence && !it.is_plain())
            .map(|_| Self::Reason(Reason::OnlyDefence));
        let answer = defence.or(price.map(Self::Price));
        let is_reason = first == Self::Reason(reason);
        let looks_risky = play.after.needed_boards(play.after.turn()).contains(play.mv.cell);
        let worth = reason.worth(&play.before, play.mv).filter(|_| is_reason && !looks_risky);
        let is_told = is_whole || is_reason && reason.is_about_the_send(play.mv);
        let landing = Landing::of(play).filter(|_| !is_told);
        let second = answer.or(worth.map(Self::Worth)).or(landing.map(Self::Landing));
        [first].into_iter().chain(second).collect()
    }

    /// Whether it speaks against playing `other`.
    pub(super) fn warns_of(self, other: &Play) -> bool {
        match self {
            Self::Warning(idea) => idea.warns_of(other),
            Self::Price(price) => other.wins_board() && price.spurns() == Some(other.mv.board),
            _ => false,
        }
    }

    /// Adds what it mentions to what the reason or idea of `play` has lit.
    pub(super) fn light(self, play: &Play, highlight: &mut Highlight) {
        match self {
            Self::Reason(_) | Self::Warning(_) => {}
            Self::Price(price) => price.light(play, highlight),
            Self::Worth(worth) => worth.light(highlight),
            Self::Landing(
                Landing::Unmarked { to } | Landing::Blocked { to } | Landing::Unready { to },
            ) => highlight.add_boards(to.into()),
        }
    }
}
