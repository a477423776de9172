//! A review in at most four steps.

use serde::Serialize;
use sttt_engine::Strength;
use sttt_rules::{ByPlayer, Outcome, Player};
use ts_rs::TS;

use super::MoveReview;
use super::moments::seen_mistakes;
use crate::outlook::{AHEAD, FAIR, WINNING};
use crate::{Deed, Fault, Finish};

/// A whole match in one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sentence names its fields")]
pub enum Gist {
    /// "{player} was winning {times} times", and did not win.
    WasWinning { player: Player, times: usize },
    /// "{player} came back from a losing position", to win or draw.
    CameBack { player: Player },
    /// "{player} was ahead from move {from} on." Moves count from 1.
    Led { player: Player, from: usize },
    /// "It was close at the end."
    Close,
}

/// What there is to tell of a match. Each move is given by its [`MoveReview::index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    /// The first step.
    pub gist: Gist,
    /// The second: a move that has [praise](MoveReview::praise).
    pub best_move: Option<usize>,
    /// The third: the move that lost the match.
    pub deciding_move: Option<usize>,
    /// The fourth: one more mistake that its player could have seen.
    pub mistake: Option<usize>,
    /// In a match that a listener did not win: their last move in a winning position.
    pub lost_win: Option<usize>,
}

/// Tells of the `moves` of one review, which are in game order, and led to `result`.
///
/// It is told to the sides that have a strength, and its moves are theirs. Of two, it praises the
/// winner first, and blames the loser first.
pub fn story(
    moves: &[MoveReview],
    result: Option<Outcome>,
    strengths: ByPlayer<Option<Strength>>,
) -> Story {
    let winner = winner(moves, result);
    let mut listeners: Vec<_> =
        Player::ALL.into_iter().filter(|&side| strengths[side].is_some()).collect();
    listeners.sort_by_key(|&side| Some(side) != winner);
    let is_told = |&index: &usize| {
        moves.iter().any(|review| review.index == index && listeners.contains(&review.player))
    };
    let deciding_move = deciding_move(moves, result).filter(is_told);
    let mistakes = seen_mistakes(moves, strengths)
        .filter(|(review, _)| Some(review.index) != deciding_move && is_plain(review))
        .filter(|&(review, excess)| excess == 0 || Some(review.player) != winner);
    let mistake = mistakes.min_by_key(|&(review, excess)| (Some(review.player) == winner, excess));
    let gist = gist(moves, result, &listeners);
    let lost_win = match gist {
        Gist::WasWinning { player, .. } => {
            moves.iter().rfind(|it| it.player == player && it.before.chances(player) >= WINNING)
        }
        _ => None,
    };
    Story {
        gist,
        best_move: listeners.iter().find_map(|&side| best_moves(moves)[side]),
        deciding_move,
        mistake: mistake.map(|(review, _)| review.index),
        lost_win: lost_win.map(|review| review.index),
    }
}

/// Whether its cause can be seen in a picture of the move and the reply.
fn is_plain(review: &MoveReview) -> bool {
    review.fault.is_some_and(|fault| match fault {
        Fault::MissedWin { finish, .. } | Fault::AllowsWin { finish, .. } => {
            matches!(finish, Some(Finish::Board { .. }))
        }
        Fault::GivesKeyBoard { .. } | Fault::AllowsTwoThreats { .. } => {
            review.refutation.len() <= 2
        }
        Fault::GivesBoard { .. }
        | Fault::GivesFreeMove { then: Some(Deed::Wins { .. } | Deed::Blocks { .. }), .. }
        | Fault::SendsToThreat { .. }
        | Fault::OpensNeededBoard { .. }
        | Fault::MissedBoard { .. }
        | Fault::MissedBlock { .. }
        | Fault::AllowsBlock { .. } => true,
        _ => false,
    })
}

/// Each side's move that led the others by most, of those that have praise.
pub fn best_moves(moves: &[MoveReview]) -> ByPlayer<Option<usize>> {
    ByPlayer::from_fn(|player| {
        let own = moves.iter().filter(|review| review.player == player);
        let leads = own.filter_map(|review| Some((review.praise.as_ref()?.lead, review.index)));
        leads.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    })
}

/// The loser's last move from a position with a fair chance. `None` if they still had one when the
/// match ended.
pub fn deciding_move(moves: &[MoveReview], result: Option<Outcome>) -> Option<usize> {
    let loser = winner(moves, result)?.opponent();
    let last = moves.iter().rfind(|it| it.player == loser && it.before.chances(loser) >= FAIR)?;
    (moves.last()?.after.chances(loser) < FAIR).then_some(last.index)
}

/// With no `result`, the side that is proved to win.
fn winner(moves: &[MoveReview], result: Option<Outcome>) -> Option<Player> {
    match result.or(moves.last()?.after.proven)? {
        Outcome::Win(winner) => Some(winner),
        Outcome::Draw => None,
    }
}

fn gist(moves: &[MoveReview], result: Option<Outcome>, listeners: &[Player]) -> Gist {
    let winner = winner(moves, result);
    let mut missed = listeners.iter().filter(|&&side| result.is_some() && Some(side) != winner);
    if let Some(&player) = missed.find(|&&side| spells(moves, side) > 0) {
        return Gist::WasWinning { player, times: spells(moves, player) };
    }
    let mut unbeaten = listeners.iter().filter(|side| Some(side.opponent()) != winner);
    if let Some(&player) = unbeaten.find(|it| result.is_some() && spells(moves, it.opponent()) > 0)
    {
        return Gist::CameBack { player };
    }
    let led = |player| {
        let ahead = moves.iter().rev().take_while(|review| review.after.chances(player) >= AHEAD);
        Some(Gist::Led { player, from: ahead.last()?.index + 1 })
    };
    Player::ALL.into_iter().find_map(led).unwrap_or(Gist::Close)
}

/// How many separate times `player` was winning, with the move.
fn spells(moves: &[MoveReview], player: Player) -> usize {
    let own: Vec<_> = moves.iter().filter(|review| review.player == player).collect();
    let leads = own.split_inclusive(|review| review.after.chances(player) < AHEAD);
    leads.filter(|lead| lead.iter().any(|review| review.before.chances(player) >= WINNING)).count()
}
