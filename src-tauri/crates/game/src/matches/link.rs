//! A match against a friend elsewhere, whose moves come and go as links.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use sttt_rules::notation::{MatchLink, Record, ToPlay};
use sttt_rules::{ByPlayer, Game, Move, Player};
use ts_rs::TS;

use super::ending::Ending;
use super::live::Live;
use super::seats::{Seat, Seats};
use super::{Match, Mode};
use crate::id::{MatchId, PlayerId, hash};
use crate::name::Name;
use crate::now::Now;
use crate::transcript;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LinkMatch {
    /// All that has been sent or received.
    #[serde(rename = "match")]
    pub(crate) current: Match,
    /// A move that can still be taken back.
    pub(crate) draft: Option<Move>,
    /// Whether the friend has yet to be sent an invitation or a resignation.
    pub(crate) is_unsent: bool,
    /// For a rematch, the links' id of the match before.
    pub(crate) previous: Option<MatchId>,
    pub(crate) has_rematch: bool,
    /// Who its links say they are from. It stays the same if its owner is joined with another person.
    pub(crate) signature: PlayerId,
    /// Those whose links have been taken for the friend's.
    pub(crate) trusted: Vec<Sender>,
    /// For the latest match of a live invitation, until a day after it has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) live: Option<Live>,
}

/// Who a link is from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Sender {
    Id(PlayerId),
    /// All that a link of version 1 can be told by.
    Name(Name),
}

impl Sender {
    pub(crate) fn is_signed(&self) -> bool {
        matches!(self, Self::Id(_))
    }
}

/// Matches are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LinkStage {
    /// A move has been made, and can be taken back until it is sent.
    Drafted,
    /// An invitation or a resignation has yet to be sent.
    Unsent,
    YourMove,
    Waiting,
    Over,
}

/// How a link's version of a match compares with the one that is kept.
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

/// Each side keeps a match under an id of its own, so that both can be on one device. X's is the
/// id in the links, and O's is that with its last bit flipped. Flipping again gives the links' id.
fn own_id(of_links: u64, side: Player) -> MatchId {
    MatchId(of_links ^ u64::from(side == Player::O))
}

impl Incoming {
    /// The id of its match on the side that sent it.
    pub(crate) fn id_as_sent(&self) -> MatchId {
        own_id(self.to_play.id, self.to_play.sender)
    }

    /// The id of its match on the side that it was sent to.
    pub(crate) fn id_as_received(&self) -> MatchId {
        own_id(self.to_play.id, self.to_play.sender.opponent())
    }

    /// For a rematch, its receiver's id of the match before, in which the sides were the other way round.
    pub(crate) fn id_of_previous(&self) -> Option<MatchId> {
        Some(own_id(self.to_play.previous?, self.to_play.sender))
    }

    pub(crate) fn name(&self, player: Player) -> Name {
        self.record.names[player].clone().and_then(|name| name.try_into().ok()).unwrap_or_default()
    }

    pub(crate) fn senders_name(&self) -> Name {
        self.name(self.to_play.sender)
    }

    /// Who it says it is from. A link of version 1 has none.
    pub(crate) fn signature(&self) -> Option<PlayerId> {
        self.to_play.sender_id.map(PlayerId)
    }

    pub(crate) fn sender(&self) -> Sender {
        self.signature().map_or_else(|| Sender::Name(self.senders_name()), Sender::Id)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(&self.record)
    }

    /// Its match before any move, between `players`, of whom the first has `side`.
    pub(crate) fn blank_match(&self, players: [PlayerId; 2], side: Player, now: Now) -> LinkMatch {
        let blank = LinkMatch::new(self.to_play.id, players, side, now.timestamp);
        LinkMatch { previous: self.to_play.previous.map(MatchId), ..blank }
    }

    /// `kept`, with the link's moves and ending. If it was live, it goes on by link.
    pub(crate) fn replacing(&self, kept: LinkMatch) -> LinkMatch {
        let (game, ending) = (self.record.game.clone(), self.ending());
        let current = Match { game, dealt: self.record.dealt, ending, ..kept.current };
        LinkMatch { current, draft: None, is_unsent: false, live: None, ..kept }
    }

    /// How many of its first moves are also those of `game`.
    pub(crate) fn shared_moves(&self, game: &Game) -> usize {
        transcript::shared_moves(&self.record.game, game)
    }

    /// Whether it brings a move or an ending that only `kept`'s own side could have chosen.
    pub(crate) fn acts_for(&self, kept: &LinkMatch) -> bool {
        let (game, side) = (&self.record.game, kept.side());
        let mut new_moves = self.shared_moves(&kept.current.game)..game.moves().len();
        let is_friends_own = |ending| {
            ending == Ending::resigned(side.opponent()) || game.position().outcome().is_some()
        };
        new_moves.any(|index| game.positions()[index].turn() == side)
            || self.ending().is_some_and(|ending| !is_friends_own(ending))
    }

    pub(crate) fn compare(&self, kept: &Match) -> Version {
        let (game, ending) = (&self.record.game, self.ending());
        let (ours, theirs) = (kept.game.moves().len(), game.moves().len());
        let agree = self.shared_moves(&kept.game) == ours.min(theirs)
            && (kept.game.start(), kept.dealt) == (game.start(), self.record.dealt);
        match theirs.cmp(&ours) {
            _ if !agree => Version::Forked,
            Ordering::Equal if kept.ending == ending => Version::Same,
            // Each resigned before hearing that the other had.
            _ if kept.ending.zip(ending).is_some_and(|(a, b)| a.outcome != b.outcome) => {
                Version::Forked
            }
            _ if kept.is_over() => Version::Older,
            Ordering::Equal | Ordering::Greater => Version::Newer,
            Ordering::Less if ending.is_none() => Version::Older,
            // A resignation has crossed with the latest move.
            Ordering::Less if theirs + 1 == ours => Version::Newer,
            Ordering::Less => Version::Forked,
        }
    }
}

impl LinkMatch {
    /// `id` is that of its links.
    pub(crate) fn new(id: u64, [owner, friend]: [PlayerId; 2], side: Player, now: i64) -> Self {
        let seats = Seats { pair: [Seat::Local(owner), Seat::Friend(friend)], side };
        Self {
            current: Match::new(own_id(id, side), seats, now),
            draft: None,
            is_unsent: side == Player::O,
            previous: None,
            has_rematch: false,
            signature: owner,
            trusted: Vec::new(),
            live: None,
        }
    }

    /// A new match, made a Quick match.
    pub(crate) fn with_deal(self) -> Self {
        let number = self.id_of_links();
        Self { current: self.current.with_deal(number), ..self }
    }

    pub(crate) fn side(&self) -> Player {
        self.current.seats.side
    }

    pub(crate) fn owner(&self) -> PlayerId {
        self.current.owner().unwrap_or_default()
    }

    pub(crate) fn friend(&self) -> PlayerId {
        self.current.seats.pair[1].id().unwrap_or_default()
    }

    pub(crate) fn id_of_links(&self) -> u64 {
        own_id(self.current.id.0, self.side()).0
    }

    /// Both ends work out the same, so if both ask for a rematch they get one match.
    pub(crate) fn id_of_rematch(&self) -> u64 {
        hash(self.id_of_links().to_be_bytes())
    }

    /// Whether it is the same person's rematch of `earlier`.
    pub(crate) fn is_rematch_of(&self, earlier: &Self) -> bool {
        self.previous == Some(MatchId(earlier.id_of_links())) && self.owner() == earlier.owner()
    }

    /// The next match, with the sides swapped and `id` in its links.
    pub(crate) fn rematch(&self, id: u64, now: Now) -> Self {
        let players = [self.owner(), self.friend()];
        let mut next = Self::new(id, players, self.side().opponent(), now.timestamp);
        if self.current.is_quick() {
            next.current = next.current.with_deal_after(&self.current, id);
            next.is_unsent = next.current.to_move() != next.side();
        }
        Self {
            previous: Some(MatchId(self.id_of_links())),
            signature: self.signature,
            trusted: self.trusted.iter().filter(|it| it.is_signed()).cloned().collect(),
            ..next
        }
    }

    /// How many moves there are up to the friend's first, that included.
    pub(crate) fn moves_to_first_answer(&self) -> usize {
        let Match { game, dealt, .. } = &self.current;
        dealt + if game.positions()[*dealt].turn() == self.side() { 2 } else { 1 }
    }

    pub(crate) fn stage(&self) -> LinkStage {
        match self {
            Self { draft: Some(_), .. } => LinkStage::Drafted,
            Self { is_unsent: true, .. } => LinkStage::Unsent,
            _ if self.current.is_over() => LinkStage::Over,
            Self { live: Some(live), .. } if !live.can_move() => LinkStage::Waiting,
            _ if self.current.to_move() == self.side() => LinkStage::YourMove,
            _ => LinkStage::Waiting,
        }
    }

    pub(crate) fn has_resigned(&self) -> bool {
        self.current.ending == Some(Ending::resigned(self.side()))
    }

    /// The game with the draft, or the one that is watched.
    pub(crate) fn showing(&self) -> Game {
        if let Some(table) = self.watched() {
            return table.standing().game;
        }
        let mut game = self.current.game.clone();
        if let Some(mv) = self.draft {
            game.play(mv).expect("a draft is legal");
        }
        game
    }

    /// The link to send to the friend.
    pub(crate) fn link(&self, own_name: &Name, friends_name: &Name) -> MatchLink {
        let (sender, mut record) = (self.side(), Record::new(self.showing()));
        record.dealt = self.current.dealt;
        record.names =
            ByPlayer::from_fn(|side| if side == sender { own_name } else { friends_name }.given());
        if let Some(ending) = self.current.ending {
            ending.write_to(&mut record);
        }
        let to_play = ToPlay {
            id: self.id_of_links(),
            previous: self.previous.map(|id| id.0),
            sender,
            sender_id: Some(self.signature.0),
        };
        MatchLink { record, to_play: Some(to_play), live: None }
    }

    /// Whether play could have led to it. Saved files are checked with this.
    pub(crate) fn is_possible(&self) -> bool {
        let Self { current, draft, .. } = self;
        let can_draft = |mv| {
            let is_own_turn = !current.is_over() && current.to_move() == self.side();
            is_own_turn && self.live.is_none() && current.game.position().play(mv).is_ok()
        };
        current.mode() == Mode::Link && current.is_possible() && draft.is_none_or(can_draft)
    }
}
