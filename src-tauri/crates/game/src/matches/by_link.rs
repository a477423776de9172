//! A match against a friend elsewhere, whose moves come and go as links.

use std::cmp::Ordering;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Serialize;
use sttt_rules::notation::{MatchLink, Record, ToPlay};
use sttt_rules::{ByPlayer, Game, Move, Player};
use ts_rs::TS;

use super::Match;
use super::ending::Ending;
use super::seats::{Seat, Seats};
use crate::id::{MatchId, PersonId};
use crate::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LinkMatch {
    /// All that has been sent or received. The friend sits second.
    pub(crate) current: Match,
    /// A move that can still be taken back.
    pub(crate) draft: Option<Move>,
    /// Whether the friend has yet to be sent an invitation or a resignation.
    pub(crate) is_unsent: bool,
    /// For a rematch, the links' id of the match before.
    pub(crate) previous: Option<MatchId>,
    pub(crate) has_rematch: bool,
}

/// In the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LinkStage")]
pub(crate) enum Stage {
    /// A move has been made, and can be taken back until it is sent.
    Drafted,
    /// An invitation or a resignation has yet to be sent.
    Unsent,
    YourMove,
    Waiting,
    Over,
}

/// How another version of a match stands to the one that is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Version {
    Same,
    Older,
    Newer,
    Forked,
}

/// A link to play, as it arrived.
#[derive(Clone, Debug)]
pub(crate) struct Incoming {
    pub(crate) record: Record,
    pub(crate) to_play: ToPlay,
}

/// Each side has an id of its own for a match, so that both can be in one device's history. X's is
/// that of the links, and O's has the last bit flipped, so this also turns either back.
pub(crate) fn own_id(of_links: u64, side: Player) -> MatchId {
    MatchId(of_links ^ u64::from(side == Player::O))
}

/// The friend's id for the same match.
pub(crate) fn friends_id(id: MatchId) -> MatchId {
    own_id(id.0, Player::O)
}

/// Whether `id` is either side's, for the match that has this id in its links.
pub(crate) fn is_named_by(id: MatchId, of_links: u64) -> bool {
    Player::ALL.iter().any(|&side| own_id(of_links, side) == id)
}

impl Incoming {
    pub(crate) fn name(&self, player: Player) -> Name {
        self.record.names[player].clone().and_then(|name| name.try_into().ok()).unwrap_or_default()
    }

    /// The match as `person` would keep it on `side`.
    pub(crate) fn seating(&self, person: PersonId, side: Player, now: i64) -> LinkMatch {
        let ToPlay { id, previous, .. } = self.to_play;
        let begun = LinkMatch::new(id, person, side, self.name(side.opponent()), now);
        let (game, ending) = (self.record.game.clone(), Ending::of(&self.record));
        let current = Match { game, ending, ..begun.current };
        LinkMatch { current, is_unsent: false, previous: previous.map(MatchId), ..begun }
    }
}

impl LinkMatch {
    pub(crate) fn new(id: u64, person: PersonId, side: Player, friend: Name, now: i64) -> Self {
        let seats = Seats { pair: [Seat::Person(person), Seat::Remote(friend)], side };
        Self {
            current: Match { touched_at: now, ..Match::new(own_id(id, side), seats) },
            draft: None,
            is_unsent: side == Player::O,
            previous: None,
            has_rematch: false,
        }
    }

    pub(crate) fn side(&self) -> Player {
        self.current.seats.side
    }

    pub(crate) fn friend(&self) -> Name {
        self.current.seats.pair[1].remote().cloned().unwrap_or_default()
    }

    pub(crate) fn id_of_links(&self) -> u64 {
        own_id(self.current.id.0, self.side()).0
    }

    /// Both ends work out the same, so if both ask for a rematch they get one match.
    pub(crate) fn id_of_rematch(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.id_of_links().to_be_bytes());
        hasher.finish()
    }

    pub(crate) fn stage(&self) -> Stage {
        match self {
            Self { draft: Some(_), .. } => Stage::Drafted,
            Self { is_unsent: true, .. } => Stage::Unsent,
            _ if self.current.is_over() => Stage::Over,
            _ if self.current.to_move() == self.side() => Stage::YourMove,
            _ => Stage::Waiting,
        }
    }

    /// With the draft.
    pub(crate) fn showing(&self) -> Game {
        let mut game = self.current.game.clone();
        self.draft.into_iter().for_each(|mv| game.play(mv).expect("a draft is legal"));
        game
    }

    /// What Send gives.
    pub(crate) fn link(&self, own_name: &Name) -> MatchLink {
        let (sender, mut record) = (self.side(), Record::new(self.showing()));
        record.names =
            ByPlayer::from_fn(
                |it| if it == sender { own_name.given() } else { self.friend().given() },
            );
        self.current.ending.into_iter().for_each(|ending| ending.write_to(&mut record));
        let previous = self.previous.map(|id| id.0);
        let to_play = ToPlay { id: self.id_of_links(), previous, sender, sender_id: None };
        MatchLink { record, to_play: Some(to_play) }
    }

    pub(crate) fn compare(&self, other: &Match) -> Version {
        let (kept, theirs) = (self.current.game.moves(), other.game.moves());
        let agree = kept.iter().zip(theirs).all(|(kept, theirs)| kept == theirs);
        let outcome = |version: &Match| version.ending.map(|ending| ending.outcome);
        match theirs.len().cmp(&kept.len()) {
            _ if !agree || self.current.game.start() != other.game.start() => Version::Forked,
            Ordering::Equal if self.current.ending == other.ending => Version::Same,
            // Each resigned before hearing that the other had.
            _ if outcome(&self.current).zip(outcome(other)).is_some_and(|(a, b)| a != b) => {
                Version::Forked
            }
            _ if self.current.is_over() => Version::Older,
            Ordering::Equal | Ordering::Greater => Version::Newer,
            Ordering::Less if !other.is_over() => Version::Older,
            // A resignation has crossed with the latest move.
            Ordering::Less if theirs.len() + 1 == kept.len() => Version::Newer,
            Ordering::Less => Version::Forked,
        }
    }

    /// Finds what play could never have led to.
    pub(crate) fn is_possible(&self) -> bool {
        let Self { current, draft, .. } = self;
        let can_draft = |mv| {
            let is_own_turn = !current.is_over() && current.to_move() == self.side();
            is_own_turn && current.game.position().play(mv).is_ok()
        };
        current.is_by_link() && current.is_possible() && draft.is_none_or(can_draft)
    }
}
