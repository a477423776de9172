//! Which move to advise: a little strength is traded for a reason that can be seen.

use sttt_engine::Score;
use sttt_rules::{Move, Position};

use super::price::tempting;
use super::{Price, Remark};
use crate::outlook::points;
use crate::searcher::ScoredMove;
use crate::tactics::Play;
use crate::{Grade, Reason};

/// Two moves that differ by less than this many expected points are as good as each other.
const ALIKE: f32 = 0.02;

/// The expected points that one step of [obscurity](Choice::obscurity) is worth.
const STEP: f32 = 0.01;

/// What it counts for to win a ply later, or to lose a ply sooner.
const PLY: f32 = 0.005;

/// An end within this many plies can be seen, so nothing less will do.
const IN_SIGHT: u8 = 4;

/// A move that could be advised, and what there is to say of it.
pub(super) struct Choice {
    pub(super) play: Play,
    pub(super) point: Option<Reason>,
    /// A worse move, of which the point is false.
    foil: Option<Play>,
    /// The moves that rank below it, the worst first.
    worse: Vec<Play>,
}

impl Choice {
    /// `ranked` has every legal move, the best first. Failing a point that is false of the worst,
    /// one that is false of any other says what to avoid.
    pub(super) fn among(position: &Position, ranked: &[ScoredMove]) -> Option<Self> {
        let costs = ranked.iter().enumerate().filter_map(|(place, it)| {
            let loss = loss(&ranked[0], it).filter(|&loss| Grade::of_loss(loss) <= Grade::Good)?;
            let choice = Self::new(position, &ranked[place..])?;
            Some((loss + STEP * f32::from(choice.obscurity()), choice))
        });
        let (_, mut choice) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
        if choice.point.is_none() {
            let contrast = |&foil| Some((Reason::point(&choice.play, &[foil])?, foil));
            if let Some((point, foil)) = choice.worse.iter().find_map(contrast) {
                (choice.point, choice.foil) = (Some(point), Some(foil));
            }
        }
        Some(choice)
    }

    /// The first of `ranked`, against the rest.
    fn new(position: &Position, ranked: &[ScoredMove]) -> Option<Self> {
        let (own, rest) = ranked.split_first()?;
        let play = Play::new(position, own.mv)?;
        let worse: Vec<_> = rest.iter().rev().filter_map(|it| Play::new(position, it.mv)).collect();
        // A deeper search might find any of the lowest moves to be the worst.
        let least = points(ranked.last()?.score);
        let margin = ALIKE.max((points(own.score) - least) / 3.0);
        let is_low = |it: &&ScoredMove| points(it.score) - least < margin;
        let lowest = &worse[..rest.iter().rev().take_while(is_low).count()];
        let foil = worse.first().copied();
        // A player who can win a board wants to know why not.
        let point = foil.and_then(|foil| {
            Reason::point(&play, &[lowest, &tempting(&play)].concat())
                .or_else(|| Reason::point(&play, lowest))
                .or_else(|| Reason::point(&play, &[foil]))
        });
        Some(Self { play, point, foil, worse })
    }

    /// The move to warn of, if `reason` is about where the opponent is sent. One that wins a board
    /// at a plain cost is the likeliest to be played, and a board given away outweighs a small point.
    pub(super) fn foil(&self, reason: Reason) -> Option<Play> {
        let spurned = Price::all(&self.play).find_map(|price| match price {
            Price::WinningFrees { board } | Price::WinningGives { board, .. } => Some(board),
            _ => None,
        });
        let is_safe = self.play.sends_safely() && reason.is_about_the_send(self.play.mv);
        let mut wins = tempting(&self.play).into_iter();
        let gift = self.worse.iter().find(|it| it.threat_sent_to().is_some());
        let gift = gift.filter(|_| is_safe && reason.is_small());
        wins.find(|it| is_safe && Some(it.mv.board) == spurned).or(gift.copied()).or(self.foil)
    }

    /// How hard it is to explain: by how little it does, and how much seems to speak against it.
    fn obscurity(&self) -> u8 {
        let play = &self.play;
        let slightness = self.point.map_or(6, |point| match point {
            Reason::TakesCentre { board } if board != play.mv.cell => 3,
            _ if point.is_small() => 2,
            Reason::Traps { .. } | Reason::WinsBoardSafely { .. } => 0,
            _ => u8::from(point.is_about_the_send(play.mv)),
        });
        let prices = Price::all(play).map(|price| match price.is_plain() {
            true => 1,
            false if play.wins_board() => 5,
            // A gift that only the search can justify is the last resort.
            false => 16,
        });
        let blocks = |other: Play| other.mv.board == play.mv.board && other.blocks_board();
        let leaves_block =
            !play.blocks_board() && !play.wins_board() && Play::all(&play.before).any(blocks);
        let needed = play.after.needed_boards(play.after.turn());
        let opens_needed = !(needed & play.after.playable_boards()).is_empty();
        slightness + prices.sum::<u8>() + u8::from(leaves_block) + u8::from(opens_needed)
    }

    /// The others of `ranked` that are as good as the best, and share `reason`.
    pub(super) fn as_good(&self, reason: Reason, ranked: &[ScoredMove]) -> Vec<Move> {
        let shares = |other: &Play| match reason {
            Reason::OneOfSeveral => true,
            Reason::KeepsOut { .. } | Reason::KeepsFromCentre => {
                Price::all(&self.play).chain(Price::all(other)).next().is_none()
                    && reason.fits(other)
            }
            _ => false,
        };
        let alike = ranked.iter().filter(|it| loss(&ranked[0], it).is_some_and(|it| it < ALIKE));
        let others = alike.filter_map(|it| Play::new(&self.play.before, it.mv));
        others.filter(|it| it.mv != self.play.mv && shares(it)).map(|it| it.mv).collect()
    }

    /// The worse moves that `remarks` warn of. With a free move, they are those of one board.
    pub(super) fn avoid(&self, remarks: &[Remark]) -> Vec<Move> {
        let is_warned = |other: &&Play| remarks.iter().any(|remark| remark.warns_of(other));
        let warned: Vec<_> = self.worse.iter().filter(is_warned).map(|it| it.mv).collect();
        let board =
            warned.iter().min_by_key(|it| it.board != self.play.mv.board).map(|it| it.board);
        warned.into_iter().filter(|it| Some(it.board) == board).collect()
    }
}

/// What `other` gives up beside `best`. `None` if it may change a proved result.
fn loss(best: &ScoredMove, other: &ScoredMove) -> Option<f32> {
    let plies = |more: u8, fewer: u8| {
        (more <= fewer || fewer > IN_SIGHT).then(|| PLY * f32::from(more.saturating_sub(fewer)))
    };
    match (best.score, other.score) {
        (Score::Win { plies: ..=IN_SIGHT }, _) => (other.mv == best.mv).then_some(0.0),
        (Score::Win { plies: soonest }, Score::Win { plies: its }) => plies(its, soonest),
        (Score::Loss { plies: latest }, Score::Loss { plies: its }) => plies(latest, its),
        (Score::Draw, Score::Draw) => Some(0.0),
        (Score::Estimate { .. }, score) if !other.loses() => {
            Some((points(best.score) - points(score)).max(0.0))
        }
        _ => None,
    }
}
