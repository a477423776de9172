//! A match that is over, as History keeps it.

use serde::{Deserialize, Serialize};
use sttt_rules::{ByPlayer, Outcome, Player};

use super::clocks::Clocks;
use super::ending::{Cause, Ending};
use super::seats::Seats;
use super::{Help, Match, PartOf, is_default};
use crate::id::{FactId, MatchId, PlayerId, hash};
use crate::transcript::Transcript;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finished {
    pub(crate) id: MatchId,
    /// When it ended, in seconds since 1970. It is only for showing.
    pub(crate) at: i64,
    /// Whose history it is in: the people seated or, with guests alone, whoever was current.
    pub(crate) owners: Vec<PlayerId>,
    pub(crate) seats: Seats,
    pub(crate) game: Transcript,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dealt: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) help: ByPlayer<Help>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) clocks: Option<Box<Clocks>>,
    pub(crate) ending: Ending,
    /// Which sides had the safety net.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) nets: ByPlayer<bool>,
    /// Whether its result offered the net to the loser.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) offered_net: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) part_of: Option<PartOf>,
}

/// One id for one match, wherever it was finished so. With no `ending`, it was abandoned.
pub(crate) fn fact_id(id: MatchId, game: &Transcript, ending: Option<Ending>) -> FactId {
    let ending = ending.map_or([0, 0], |Ending { outcome, cause }| {
        let outcome = match outcome {
            Outcome::Win(Player::X) => 1,
            Outcome::Win(Player::O) => 2,
            Outcome::Draw => 3,
        };
        let cause = match cause {
            Cause::Line | Cause::AllClosed => 0,
            Cause::NoLineLeft | Cause::Agreement => 1,
            Cause::Resignation => 2,
            Cause::Time => 3,
        };
        [outcome, cause]
    });
    let moves = game.moves().iter().map(|mv| mv.index() as u8);
    FactId(hash(id.0.to_be_bytes().into_iter().chain(ending).chain(moves).collect::<Vec<_>>()))
}

impl Match {
    /// That of the fact of its having ended, or been abandoned, as it stands.
    pub(crate) fn fact_id(&self) -> FactId {
        fact_id(self.id, &Transcript::of(&self.game), self.ending)
    }
}

impl Finished {
    /// `None` unless the match is over, and is not practice.
    pub(crate) fn new(ended: &Match, at: i64, owners: Vec<PlayerId>) -> Option<Self> {
        Some(Self {
            id: ended.id,
            at,
            owners,
            seats: ended.seats,
            game: Transcript::of(&ended.game),
            dealt: ended.dealt,
            help: ended.help,
            clocks: ended.clocks.clone().map(Box::new),
            ending: ended.ending.filter(|_| ended.given.is_none())?,
            nets: ByPlayer::default(),
            offered_net: false,
            part_of: ended.part_of,
        })
    }

    pub(crate) fn fact_id(&self) -> FactId {
        fact_id(self.id, &self.game, Some(self.ending))
    }

    /// How many moves were made, and not dealt.
    pub(crate) fn moves_made(&self) -> usize {
        self.game.moves().len().saturating_sub(self.dealt)
    }

    pub(crate) fn replay(&self) -> Match {
        self.try_replay().expect("a finished match is checked as it is loaded")
    }

    fn try_replay(&self) -> Option<Match> {
        Some(Match {
            game: self.game.replay().ok()?,
            dealt: self.dealt,
            help: self.help,
            clocks: self.clocks.as_deref().cloned(),
            ending: Some(self.ending),
            part_of: self.part_of,
            ..Match::new(self.id, self.seats, self.at)
        })
    }

    pub(crate) fn is_possible(&self) -> bool {
        !self.owners.is_empty() && self.try_replay().is_some_and(|ended| ended.is_possible())
    }
}
