//! Variations in brackets, read and written.

use proptest::prelude::*;
use proptest::sample::Index;
use sttt_rules::notation::{Record, read, read_tree, write_tree};
use sttt_rules::{Game, Move};

use crate::support::{game, moves, seeded, whole_game};

#[test]
fn nested_and_neighbouring_brackets_are_read_in_order() {
    let text = "1. 5-5 (1. 1-1) 5-1 2. 1-9 (2. 1-5 5-9 (2... 5-8 3. 8-1)) (2. 1-2) 9-3";
    let lines = ["1-1", "5-5 5-1 1-5 5-9", "5-5 5-1 1-5 5-8 8-1", "5-5 5-1 1-2"].map(moves);
    let main = Record::new(game("5-5 5-1 1-9 9-3"));
    assert_eq!(read_tree(text), Ok((main.clone(), lines.to_vec())));
    assert_eq!(write_tree(&main, &lines), text);
    assert_eq!(read(text), Ok(main));
}

#[test]
fn a_variation_needs_no_numbers_and_may_be_wrapped() {
    for text in
        ["5-5 5-1 (5-2 2-5) 1-9", "Look: 5-5 5-1\n> ( 1... 5-2!\n> 2. 2-5 {good} )\n> 2. 1-9"]
    {
        let expected = (Record::new(game("5-5 5-1 1-9")), vec![moves("5-5 5-2 2-5")]);
        assert_eq!(read_tree(text), Ok(expected), "{text}");
    }
}

#[test]
fn a_score_or_the_game_itself_in_brackets_is_no_variation() {
    for text in ["5-5 5-1 1-9 (2-1)", "It is 2-1 (1. 5-5 5-1 2. 1-9)"] {
        assert_eq!(read_tree(text), Ok((Record::new(game("5-5 5-1 1-9")), vec![])), "{text}");
    }
}

#[test]
fn a_broken_variation_is_refused() {
    let illegal = read("1. 5-5 5-1 2. 1-9 (2. 1-5 4-9) 9-3").unwrap_err();
    assert_eq!(illegal.to_string(), "Line 1: 4-9 cannot be played in its variation");
    for rest in ["(2. 1-5 5-9 9-3", "2. 1-5 5-9) 9-3", "(2. 1-5 5-) 9-3", &"(1-2 ".repeat(10_000)] {
        assert!(read(&format!("1. 5-5 5-1 2. 1-9 {rest}")).is_err(), "{rest}");
    }
}

/// Leaves `line` at some move, or at its end, and plays on.
fn branch(line: &Game, at: Index, choices: &[Index]) -> Game {
    let mut branch = line.clone();
    branch.truncate(at.index(line.positions().len()));
    for choice in choices {
        if branch.position().outcome().is_none() {
            branch.play(*choice.get(&branch.position().legal_moves())).unwrap();
        }
    }
    branch
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_tree_round_trips(
        whole in whole_game(),
        [from, length]: [Index; 2],
        branches in prop::collection::vec(any::<(Index, Index, [Index; 3])>(), 0..8),
    ) {
        let from = from.index(whole.moves().len()) / 2;
        let moves = whole.moves()[from..].iter().copied().take(1 + length.index(12));
        let mut games = vec![Game::replay(whole.positions()[from], moves).unwrap()];
        for (parent, at, choices) in branches {
            let new = branch(parent.get(&games), at, &choices);
            if !games.iter().any(|old| old.moves().starts_with(new.moves())) {
                games.push(new);
            }
        }
        let main = Record::new(games.remove(0));
        let mut lines: Vec<Vec<Move>> = games.iter().map(|it| it.moves().to_vec()).collect();

        let text = write_tree(&main, &lines);
        let (record, mut found) = read_tree(&text).expect(&text);
        prop_assert_eq!(write_tree(&record, &found), text.as_str());
        found.sort();
        lines.sort();
        prop_assert!(record == main && found == lines, "{text}");
    }
}
