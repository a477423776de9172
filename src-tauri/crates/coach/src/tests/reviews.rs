use std::sync::atomic::{AtomicBool, Ordering};

use sttt_engine::{Engine, Score, Strength};
use sttt_rules::{ByPlayer, Game, Move, Outcome, Player, Position, Slot};

use super::oracle::{self, fault_is_true, is_vague, reason_is_true};
use super::{endgames, random_game, reviewed};
use crate::{Fault, Grade, MoveReview, Outlook, Reason, Stakes, moments, review, summarize};

#[test]
fn in_an_endgame_exactly_the_moves_that_throw_away_the_result_are_blamed() {
    let (mut engine, mut missed, mut allowed, mut stopped) = (Engine::new(), 0, 0, 0);
    let (mut defended, mut fought) = (0, 0);
    for game in endgames().take(60) {
        for (review, at) in reviewed(&mut engine, &game).iter().zip(game.positions().windows(2)) {
            let context = format!("{review:?} in {}", at[0]);
            let (before, after) = (oracle::result(&at[0]), oracle::result(&at[1]));
            assert_eq!([review.before.proven, review.after.proven], [Some(before), Some(after)]);
            assert_eq!(review.grade > Grade::Good, before != after, "{context}");
            assert_eq!(review.grade == Grade::Blunder, before != after, "{context}");
            let MoveReview { reason, refutation, best_line, .. } = review;
            assert_eq!([refutation[0], best_line[0]], [review.played, review.best], "{context}");
            if !is_vague(*reason) {
                assert!(reason_is_true(*reason, &at[0], best_line), "{context}");
                let is_shared = before != after && reason_is_true(*reason, &at[0], refutation);
                assert!(!is_shared, "{context}");
            }
            assert_eq!(review.fault.is_some(), before != after, "{context}");
            fought += u32::from(*reason == Reason::FightsOn);
            let stakes = match before == Outcome::Win(review.player) {
                true => Stakes::LostWin,
                false => Stakes::AllowedLoss,
            };
            assert_eq!(review.stakes(), (before != after).then_some(stakes), "{context}");
            if let Some(fault) = review.fault {
                assert!(fault_is_true(fault, &at[0], refutation, best_line), "{context}");
                let ends = |line: &[Move]| {
                    line.iter()
                        .try_fold(at[0], |at, &mv| at.play(mv))
                        .unwrap()
                        .winning_line()
                        .is_some()
                };
                match fault {
                    Fault::MissedWin { moves: ..5, .. } => assert!(ends(best_line), "{context}"),
                    Fault::AllowsWin { moves: ..5, .. } => assert!(ends(refutation), "{context}"),
                    _ => {}
                }
                missed += u32::from(matches!(fault, Fault::MissedWin { .. }));
                allowed += u32::from(matches!(fault, Fault::AllowsWin { .. }));
                defended += u32::from(*reason == Reason::OnlyDefence);
                stopped += u32::from(matches!(reason, Reason::StopsWin { .. }));
            }
        }
    }
    assert!(missed > 0 && allowed > 0 && stopped > 0 && defended > 0 && fought > 0);
}

#[test]
fn a_whole_game_gets_one_coherent_review() {
    let game = random_game(Position::START, 3);
    let moves = reviewed(&mut Engine::new(), &game);
    assert_eq!(moves.iter().map(|review| review.played).collect::<Vec<_>>(), game.moves());
    assert!(moves.windows(2).all(|pair| pair[0].after == pair[1].before));
    assert_eq!(moves.last().unwrap().after.proven, game.position().outcome());
    for (index, review) in moves.iter().enumerate() {
        let MoveReview { player, before, after, loss, .. } = *review;
        assert_eq!((review.index, player), (index, game.positions()[index].turn()));
        assert!(
            loss >= 0.0 && (before.chances(player) - after.chances(player) - loss).abs() < 1e-5
        );
        assert_eq!(review.grade == Grade::Best, review.best == review.played);
        if matches!(review.fault, Some(Fault::MissedWin { .. })) {
            assert!(matches!(review.reason, Reason::ForcesWin { .. } | Reason::WinsMatch));
        }
        let had_a_win = before.proven == Some(Outcome::Win(player));
        assert!(!had_a_win || after.proven == before.proven || review.grade >= Grade::Mistake);
    }
    let turning_points = summarize(&moves).turning_points;
    assert!((2..=3).contains(&turning_points.len()));
    assert!(turning_points.iter().all(|&index| moves[index].fault.is_some()));
}

#[test]
fn an_unfinished_game_gets_the_same_review_whatever_was_searched_before() {
    let whole = random_game(Position::START, 5);
    let game = Game::replay(whole.positions()[20], [whole.moves()[20]]).unwrap();
    let mut engine = Engine::new();
    let first = reviewed(&mut engine, &game);
    assert_eq!(first.len(), 1);
    assert_eq!(reviewed(&mut engine, &game), first);
    assert_eq!(reviewed(&mut engine, &Game::default()), []);
}

#[test]
fn nothing_arrives_after_a_stop() {
    let (game, stop) = (random_game(Position::START, 3), AtomicBool::new(false));
    let mut arrived = Vec::new();
    review(&mut Engine::new(), &game, &stop, |review| {
        arrived.push(review.index);
        stop.store(true, Ordering::Relaxed);
    });
    assert_eq!(arrived, [game.moves().len() - 1]);
}

/// A game that X wins, in which the moves, X's first, lose these expected points.
pub(super) fn won_by_x(losses: &[f32]) -> Vec<MoveReview> {
    let model = reviewed(&mut Engine::new(), &endgames().next().unwrap()).remove(0);
    let review = |(index, &loss): (usize, &f32)| MoveReview {
        index,
        player: Player::ALL[index % 2],
        forced: false,
        loss,
        grade: Grade::of_loss(loss),
        fault: (loss > 0.0).then_some(Fault::NoCrispFault),
        before: Outlook::new(Score::Estimate { centi: 0 }, Player::X),
        after: Outlook::new(Score::Win { plies: 1 }, Player::X),
        ..model.clone()
    };
    losses.iter().enumerate().map(review).collect()
}

#[test]
fn turning_points_are_the_costliest_moves_and_where_the_loser_lost() {
    let turning_points = |losses: &[f32]| summarize(&won_by_x(losses)).turning_points;
    assert_eq!(turning_points(&[0.1, 0.2, 0.0, 0.5, 0.3]), [1, 3, 4]);
    assert_eq!(turning_points(&[0.3, 0.01, 0.4, 0.02, 0.5]), [2, 3, 4]);
    assert_eq!(turning_points(&[0.8, 0.9, 0.7, 0.6, 0.0, 0.2]), [0, 1, 5]);
    assert_eq!(turning_points(&[0.01, 0.02, 0.0, 0.5]), [1, 3]);
    assert_eq!(turning_points(&[0.0, 0.0]), [0; 0]);
}

#[test]
fn accuracy_counts_only_choices_that_mattered() {
    let mut moves = won_by_x(&[0.0, 0.1, 0.0, 0.2, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(summarize(&moves).accuracy, ByPlayer { x: Some(100), o: Some(75) });
    moves[5].forced = true;
    moves[7].before = moves[7].after;
    assert_eq!(summarize(&moves).accuracy.o, Some(58));
    assert_eq!(summarize(&moves[..1]).accuracy.o, None);
}

#[test]
fn moments_are_the_costliest_mistakes_within_budget_and_one_of_the_losers() {
    let moments_of = |mistakes: &[(f32, u32)], players| {
        let mut moves = won_by_x(&mistakes.iter().map(|(loss, _)| *loss).collect::<Vec<_>>());
        for (review, &(_, nodes)) in moves.iter_mut().zip(mistakes) {
            // With no search to see it, it has no cause either.
            review.seen_with = vec![nodes.max(30)];
            if nodes > 0 {
                review.fault = Some(Fault::GivesBoard { board: Slot::ALL[0] });
            }
        }
        moments(&moves, players)
    };
    let both = |rating| ByPlayer::from_fn(|_| Strength::new(rating).ok());
    let game = [(0.5, 30), (0.1, 30), (0.4, 300), (0.6, 3_000), (0.3, 30), (0.9, 0), (0.2, 30)];
    assert_eq!(moments_of(&game, both(500)), [0, 1, 4]);
    assert_eq!(moments_of(&game, both(1_200)), [0, 1, 2]);
    assert_eq!(moments_of(&game, both(1_500)), [0, 2, 3]);
    assert_eq!(moments_of(&game, ByPlayer { o: None, ..both(500) }), [0, 4, 6]);
    let subtle = [(0.5, 3_000), (0.2, 3_000), (0.0, 0), (0.4, 30_000)];
    assert_eq!(moments_of(&subtle, both(500)), [1]);
}
