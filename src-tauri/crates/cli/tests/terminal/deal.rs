use sttt_rules::{Move, notation};

use crate::succeeds;

#[test]
fn a_deal_is_a_game_whose_every_move_was_dealt() {
    let text = succeeds(&["deal", "--seed", "3"], "");
    let record = notation::read(&text).unwrap();
    assert!(record.dealt > 0 && record.dealt == record.game.moves().len());
    assert_eq!(succeeds(&["deal", "--seed", "3"], ""), text);
    assert_ne!(succeeds(&["deal", "--seed", "4"], ""), text);
    assert!(succeeds(&["deal"], "").starts_with("[Dealt "));
}

#[test]
fn a_quick_match_goes_on_from_the_deal_of_its_seed_and_says_so_in_its_record() {
    let deal = notation::read(&succeeds(&["deal", "--seed", "3"], "")).unwrap();
    let input = Move::all().map(|mv| format!("{mv}\n")).collect::<String>().repeat(41);
    for cpu in [&[][..], &["--cpu", "easy", "--side", "o"]] {
        let output = succeeds(&[&["play", "--quick", "--seed", "3"], cpu].concat(), &input);
        let (_, end) = output.split_once("[Result").unwrap();
        let paragraphs: Vec<_> = end.split("\n\n").take(2).collect();
        let played = notation::read(&format!("[Result{}", paragraphs.join("\n"))).unwrap();
        assert!(played.game.moves().starts_with(deal.game.moves()));
        assert!(played.dealt == deal.dealt && played.game.position().outcome().is_some());
    }
}
