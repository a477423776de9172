//! Every stated fact is true. Each test counts the kinds that it met, so that none goes unchecked.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;
use sttt_engine::{Engine, Score};
use sttt_rules::Position;

use super::oracle::{self, fault_is_true, reason_is_true};
use super::{GO, STOP, endgames, random_game};
use crate::fault::Shortfall;
use crate::tactics::Play;
use crate::{Fault, Reason, advise};

const UNPROVEN: Score = Score::Estimate { centi: 0 };

fn positions() -> impl Iterator<Item = Position> {
    (0..100).flat_map(|seed| random_game(Position::START, seed).positions().to_vec())
}

#[test]
fn the_reason_for_any_move_is_true_and_lights_it() {
    let mut kinds = HashSet::new();
    for play in positions().flat_map(|position| Play::all(&position)) {
        let (reason, highlight) = Reason::find(&play, UNPROVEN, false);
        let context = || format!("{reason:?} for {} in {}", play.mv, play.before);
        assert!(reason_is_true(reason, &play.before, play.mv), "{}", context());
        assert!(highlight.cells.contains(&play.mv), "{}", context());
        let named = serde_json::to_value(reason).unwrap();
        for board in ["board", "target", "to"].iter().filter_map(|field| named.get(field)) {
            assert!(highlight.boards.iter().any(|lit| board == lit.number()), "{}", context());
        }
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), 10, "all but the four that need a search");
}

#[test]
fn the_fault_of_any_move_against_any_other_is_true() {
    let (mut kinds, mut rng) = (HashSet::new(), Pcg32::seed_from_u64(1));
    for position in positions() {
        let [played, best] = Play::all(&position).choose_multiple(&mut rng, 2)[..] else {
            continue;
        };
        let reply = played.after.legal_moves().into_iter().choose(&mut rng);
        let (fault, highlight) =
            Shortfall { played, played_score: UNPROVEN, best, best_score: UNPROVEN, reply }
                .explain();
        let context = || format!("{fault:?} for {} against {} in {position}", played.mv, best.mv);
        assert!(fault_is_true(fault, &position, played.mv, best.mv), "{}", context());
        if let Fault::GivesBoard { board }
        | Fault::GivesFreeMove { board }
        | Fault::MissedBoard { board }
        | Fault::MissedBlock { board } = fault
        {
            assert_eq!(highlight.boards, [board], "{}", context());
        }
        assert!(!highlight.cells.is_empty(), "{}", context());
        kinds.insert(discriminant(&fault));
    }
    assert_eq!(kinds.len(), 5, "all but the two that need a search");
}

#[test]
fn advice_in_an_endgame_is_perfect_and_true() {
    let (mut engine, mut kinds) = (Engine::new(), HashSet::new());
    for game in endgames().take(40) {
        for position in &game.positions()[..game.moves().len()] {
            let advice = advise(&mut engine, position, &GO).unwrap();
            let (result, context) = (oracle::result(position), format!("{advice:?} in {position}"));
            assert!(reason_is_true(advice.reason, position, advice.best), "{context}");
            assert_eq!(advice.outlook.proven, Some(result), "{context}");
            assert_eq!(oracle::result(&position.play(advice.best).unwrap()), result, "{context}");
            kinds.insert(discriminant(&advice.reason));
        }
    }
    assert_eq!(kinds.len(), 6, "every reason that comes before the visible ones");
}

#[test]
fn there_is_no_advice_once_stopped_or_once_the_game_is_over() {
    let mut engine = Engine::new();
    assert_eq!(advise(&mut engine, &Position::START, &STOP), None);
    assert_eq!(advise(&mut engine, random_game(Position::START, 0).position(), &GO), None);
}
