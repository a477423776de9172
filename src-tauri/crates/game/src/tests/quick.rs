//! Quick matches, which begin from a deal.

use std::time::Duration;

use serde_json::{Value, json};
use sttt_rules::notation;

use super::harness::{App, each, list};

impl App {
    pub(super) fn quick(&mut self, mode: &str) -> &mut Self {
        self.set(if mode == "cpu" { "quick" } else { "lineupQuick" }, true).start(mode)
    }

    /// The dealt moves of the match that is showing.
    pub(super) fn deal(&self) -> Vec<Value> {
        list(&self.screen()["moves"])[..self.screen()["dealt"].as_u64().unwrap() as usize].to_vec()
    }

    /// Makes so many moves, for both sides, none of which wins a board if that can be helped.
    pub(super) fn potter(&mut self, moves: usize) -> &mut Self {
        for _ in 0..moves {
            let closes_least = |(_, next): &(_, sttt_rules::Position)| next.open_boards().len();
            let (mv, _) = self.position().successors().max_by_key(closes_least).unwrap();
            self.play_all(&[mv]);
        }
        self
    }
}

#[test]
fn it_begins_from_a_deal_only_where_that_was_chosen() {
    for (mode, other) in [("cpu", "twoPlayer"), ("twoPlayer", "cpu")] {
        let mut app = App::new();
        assert_eq!(app.quick(mode).cue_kinds(), ["dealt"]);
        assert_eq!((app.marks(), app.terms()[0].clone()), (app.deal().len(), json!(mode)));
        assert!(app.marks() > 0);
        assert_eq!(app.start(other).marks(), 0);
        assert!(app.reopened().start(mode).marks() > 0);
    }
}

#[test]
fn a_deal_alone_is_nothing_to_resume_or_to_count() {
    let mut app = App::new();
    assert_eq!(app.quick("cpu").screen()["started"], false);
    assert_eq!(app.reopened().open("menu")["unfinished"], json!([]));
    assert_eq!(app.act("resign").counted(), 0);
}

#[test]
fn undo_stops_at_the_deal_also_after_a_kill() {
    for (mode, side, moves, left) in
        [("cpu", "x", 2, 0), ("cpu", "o", 3, 1), ("twoPlayer", "x", 1, 0)]
    {
        let mut app = App::new();
        let deal = app.set("side", side).quick(mode).deal();
        let mut app = app.potter(moves).reopened();
        assert_eq!(app.open("menu")["unfinished"][0]["moves"], moves);
        assert_eq!(app.resume(mode).act("undo").marks(), deal.len() + left);
        assert_eq!(app.refuses("undo", "nothingToUndo").deal(), deal);
    }
}

#[test]
fn it_is_rated_and_its_deal_counts_towards_neither_a_rated_loss_nor_points() {
    let mut app = App::new();
    assert_eq!(app.quick("cpu").potter(2).screen()["ratedLoss"], false);
    for _ in 0..4 {
        app.act("resign").quick("cpu").potter(2);
    }
    let reward = &app.act("resign").screen()["status"]["rewards"][0];
    assert!(reward["rating"]["after"].is_u64());
    let points = |moves| {
        App::new().quick("twoPlayer").potter(moves).act("resign").screen()["status"]["rewards"][0]
            ["points"]
            .clone()
    };
    assert_eq!(points(9), 0);
    assert_ne!(points(10), 0);
}

#[test]
fn two_players_play_each_deal_from_both_sides_and_a_restart_keeps_it() {
    let mut app = App::new();
    app.quick("twoPlayer");
    let mut played = Vec::new();
    for _ in 0..4 {
        let deal = app.deal();
        assert_eq!(app.potter(1).act("restart").deal(), deal);
        played.push((deal, app.terms()[2].clone()));
        app = app.potter(1).reopened();
        app.resume("twoPlayer").act("resign").act("playAgain");
    }
    let (deals, sides): (Vec<_>, Vec<_>) = played.into_iter().unzip();
    assert_eq!(sides, ["x", "o", "x", "o"]);
    assert!(deals[0] == deals[1] && deals[1] != deals[2] && deals[2] == deals[3]);
    assert_eq!(app.set("lineupQuick", false).act("restart").marks(), 0);
}

#[test]
fn against_the_cpu_a_restart_keeps_the_deal_and_a_rematch_has_a_new_one() {
    let mut app = App::new();
    let deal = app.quick("cpu").deal();
    assert_eq!(app.potter(2).act("restart").deal(), deal);
    let next = app.potter(2).act("resign").act("playAgain").deal();
    assert!(next != deal && !next.is_empty());
}

#[test]
fn clocks_start_with_the_first_move_that_is_made() {
    let mut app = App::new();
    app.set("clocks", json!({ "seconds": [60, 60], "increment": 0 })).quick("twoPlayer");
    assert_eq!(app.alarm(), None);
    app.potter(1).wait(Duration::from_secs(5));
    let left = json!({ "x": 60_000, "o": 55_000 });
    assert_eq!(app.potter(1).reopened().resume("twoPlayer").screen()["clocks"]["left"], left);
    assert_eq!(app.act("undo").act("undo").alarm(), None);
}

#[test]
fn history_a_backup_and_a_copied_game_all_keep_the_deal() {
    let mut app = App::new();
    let dealt = app.quick("cpu").deal().len();
    let backup = app.potter(3).act("resign").back_up();
    let mut other = App::new();
    other.restore(&backup);
    let listed = other.open("history")["matches"].clone();
    assert_eq!(
        (each(&listed, "/players/quick"), each(&listed, "/moves")),
        (json!([true]), json!([3]))
    );
    other.act(json!({ "kind": "review", "id": listed[0]["id"] }));
    for format in ["game", "link"] {
        let copied = other.export(format);
        assert_eq!(notation::read(&copied).unwrap().dealt, dealt);
        assert_eq!(app.import(&copied, "review").export(format), copied);
    }
}
