//! What each first move is worth, and each reply to it.

use sttt_engine::{Analysis, Engine, Limits};
use sttt_rules::{Move, Player, Position, Symmetry};

use super::mean::Mean;
use super::{Args, expected, scored};
use crate::games::{NEVER_STOP, play_out};

/// How many times longer than another position a first move is searched.
const DEEPER: u64 = 200;

pub(super) fn report(args: &Args) {
    let (mut deep, mut quick) = (Engine::new(), Engine::with_hash(1));
    println!("X's share of the points, in percent");
    println!("first  search       games  by search after each reply, O's best first");
    for (mv, position) in distinct(&Position::START) {
        deep.clear();
        let limits = Limits::nodes(DEEPER.saturating_mul(args.nodes));
        let replies = deep.search_lines(&position, usize::MAX, limits, &NEVER_STOP, |_| {});
        let worth = |reply: &Analysis| 100.0 - expected(reply.score);
        let shown = replies.iter().filter(|it| distinct(&position).any(|(mv, _)| mv == it.best));
        let shown: Vec<_> = shown.map(|it| format!("{} {:.0}", it.best, worth(it))).collect();
        let ends =
            (0..args.games).map(|seed| play_out(&mut quick, position, |_| args.strength, seed));
        let games: Mean = ends.map(|game| scored(game.position(), Player::X)).collect();
        println!("{mv}    {:6.1}  {games:>10}  {}", worth(&replies[0]), shown.join(", "));
    }
}

/// The legal moves, without those that only mirror or turn an earlier one.
fn distinct(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.successors().filter(move |&(mv, _)| {
        let keeps = |&symmetry: &Symmetry| position.transformed(symmetry) == *position;
        Symmetry::ALL.into_iter().filter(keeps).all(|symmetry| mv <= mv.transformed(symmetry))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_fifteen_first_moves_and_two_replies_to_the_centre() {
        assert_eq!(distinct(&Position::START).count(), 15);
        assert_eq!(distinct(&Position::START.play("5-5".parse().unwrap()).unwrap()).count(), 2);
    }
}
