use sttt_engine::{Engine, Level, Limits};
use sttt_rules::{ByPlayer, Game, Outcome, Player, Position};

use super::oracle::reason_is_true;
use super::reviews::won_by_x;
use super::{GO, reviewed};
use crate::outlook::points;
use crate::{Gist, MoveReview, Outlook, Stakes, Story, deciding_move, story};

const X_WINS: Option<Outcome> = Some(Outcome::Win(Player::X));

fn told_to(listeners: &[Player], moves: &[MoveReview], result: Option<Outcome>) -> Story {
    let strength = |side| listeners.contains(&side).then_some(Level::Hard.strength());
    story(moves, result, ByPlayer::from_fn(strength))
}

fn game_of(text: &str) -> Game {
    Game::replay(Position::START, text.split(' ').map(|mv| mv.parse().unwrap())).unwrap()
}

/// A game in which X has these chances, in percent: at the start, and after each move.
fn with_chances(percents: &[u8]) -> Vec<MoveReview> {
    let outlook =
        |percent| Outlook { x_chances: f32::from(percent) / 100.0, proven: None, win_within: None };
    let mut moves = won_by_x(&vec![0.0; percents.len() - 1]);
    for (review, pair) in moves.iter_mut().zip(percents.windows(2)) {
        (review.before, review.after, review.praise) = (outlook(pair[0]), outlook(pair[1]), None);
    }
    moves
}

#[test]
fn two_players_hear_of_the_losers_mistakes() {
    let text = "3-4 4-2 2-7 7-9 9-9 9-5 5-7 7-6 6-1 1-5 5-9 9-3 3-7 7-7 7-5 5-8 8-3 3-8 8-4 4-7 7-1 \
        1-8 8-9 9-7 7-4 4-9 6-5 5-3 3-1 1-2 2-5 5-2 2-3 5-1";
    let game = game_of(text);
    let moves = reviewed(&mut Engine::new(), &game);
    let told = told_to(&Player::ALL, &moves, game.position().outcome());
    assert_eq!((told.deciding_move, told.mistake), (Some(30), Some(12)));

    // The winner threw away a win, which taking a board too soon is too small to explain.
    assert!(matches!(moves[29].stakes(), Some(Stakes::LostWin | Stakes::LostLead)));
    assert!(moves[29].fault.unwrap().is_large(&game.positions()[29]));
}

#[test]
fn the_winner_is_praised_for_a_move_that_leads_most_of_the_others() {
    let whole = game_of(
        "1-1 1-4 4-6 6-9 9-2 2-3 3-3 3-1 1-8 8-8 8-3 3-7 7-6 6-1 1-9 9-4 4-8 8-9 9-1 1-7 7-5 5-8 8-7 \
        7-2 2-1 1-5 5-7 7-3 3-2 2-9 9-3 3-4 4-4 4-5 5-5 5-3 7-4 4-2 2-8 8-5 5-4 4-1 1-6 6-5 5-1 1-3 \
        4-7 2-6",
    );
    let game = Game::replay(whole.positions()[40], whole.moves()[40..].to_vec()).unwrap();
    let mut engine = Engine::new();
    let moves = reviewed(&mut engine, &game);
    let told = told_to(&Player::ALL, &moves, game.position().outcome());
    let best = &moves[told.best_move.unwrap()];
    let (praise, before) = (best.praise.as_ref().unwrap(), &game.positions()[best.index]);
    assert!(best.player == Player::O && reason_is_true(praise.reason, before, &praise.line));
    let ranked = engine.search_lines(before, usize::MAX, Limits::nodes(500_000), &GO, |_| {});
    let own = points(ranked.iter().find(|line| line.best == best.played).unwrap().score);
    let trailing = ranked.iter().filter(|line| own - points(line.score) >= 0.15);
    assert!(2 * trailing.count() > ranked.len());
}

#[test]
fn the_deciding_move_is_the_losers_last_from_a_fair_chance_and_needs_no_cause() {
    let moves = with_chances(&[50, 50, 90, 40, 80, 80, 99]);
    assert_eq!(deciding_move(&moves, X_WINS), Some(3));
    assert_eq!(told_to(&[Player::O], &moves, X_WINS).deciding_move, Some(3));
    assert_eq!(told_to(&[Player::X], &moves, X_WINS).deciding_move, None);
    assert_eq!(deciding_move(&moves, Some(Outcome::Draw)), None);
    assert_eq!(deciding_move(&moves, None), None);
    // O resigns with a fair chance left.
    assert_eq!(deciding_move(&moves[..3], X_WINS), None);
}

#[test]
fn the_gist_is_what_the_listener_most_needs_to_hear() {
    let (x, o) = (Player::X, Player::O);
    let moves = with_chances(&[50, 10, 50, 15, 20, 20, 90, 90]);
    let told = told_to(&[o], &moves, X_WINS);
    assert_eq!((told.gist, told.lost_win), (Gist::WasWinning { player: o, times: 2 }, Some(5)));
    let told = told_to(&[x], &moves, X_WINS);
    assert_eq!((told.gist, told.lost_win), (Gist::CameBack { player: x }, None));

    let moves = with_chances(&[50, 50, 70, 60, 75, 75, 99]);
    assert_eq!(told_to(&[o], &moves, X_WINS).gist, Gist::Led { player: x, from: 4 });
    assert_eq!(told_to(&[x, o], &moves[..3], Some(Outcome::Draw)).gist, Gist::Close);
}
