//! Rounds, the puzzle rating, what comes back, and the strategy lessons.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sttt_coach::{Puzzle, Theme};

use super::harness::{App, each, list};
use crate::board::fingerprint_of;
use crate::job::{Answer, Job};

impl App {
    /// The shipped puzzle that has just been opened.
    pub(super) fn puzzle(&self) -> &'static Puzzle {
        Puzzle::all()
            .iter()
            .find(|it| self.board()["fingerprint"] == fingerprint_of(&it.position))
            .unwrap()
    }

    /// Solves that puzzle with no help.
    fn know(&mut self) -> &mut Self {
        for (_, mv) in self.puzzle().steps() {
            self.play_all(&[mv]).guess();
        }
        assert_eq!(self.status(), "solved");
        self
    }

    fn due_after(&mut self, days: i32) -> Value {
        self.now.today += days;
        *self = self.reopened();
        self.open("puzzles")["again"].clone()
    }
}

#[test]
fn a_round_is_five_different_puzzles_and_says_how_each_went() {
    let (mut app, mut seen) = (App::new(), Vec::new());
    app.start_puzzle("rated");
    assert_eq!(app.puzzle().rating, 300, "a newcomer starts with the easiest");
    for number in 1..=5 {
        assert!(!seen.contains(&app.puzzle().id));
        seen.push(app.puzzle().id);
        assert_eq!(app.screen()["round"]["number"], number);
        let (trick, lit) = app.puzzle().trick();
        assert!(app.screen()["trick"].is_null());
        if number == 2 {
            app.solve()
        } else {
            app.know()
        };
        assert_eq!(
            (&app.screen()["trick"], &app.board()["highlight"]),
            (&json!(trick), &json!(lit))
        );
        if number < 5 {
            app.act("next");
        }
    }
    assert_eq!(app.screen()["round"]["results"], json!([true, false, true, true, true]));
    assert_eq!(app.screen()["hasNext"], false);
}

#[test]
fn every_puzzle_of_a_round_can_be_skipped() {
    let mut app = App::new();
    app.open("puzzles");
    app.start_puzzle("rated");
    for _ in 0..5 {
        assert_eq!(app.screen()["canSkip"], true);
        app.act("next");
    }
    assert_eq!(app.screen()["kind"], "puzzles");
}

#[test]
fn a_strategy_lesson_is_taken_up_at_the_step_where_it_was_left() {
    let (mut app, lesson) = (App::new(), json!({ "kind": "lesson", "theme": Theme::Blocking }));
    app.start_puzzle(lesson.clone()).act("next").solve().act("next").solve().act("next");
    let mut app = app.reopened();
    assert_eq!(app.start_puzzle(lesson.clone()).screen()["round"]["number"], 4);
    assert_eq!(app.solve().start_puzzle(lesson).status(), "example");
}

#[test]
fn only_the_first_attempt_at_a_puzzle_is_rated_and_apart_from_matches() {
    let mut app = App::new();
    for _ in 0..4 {
        assert!(app.menu().start_puzzle("rated").know().screen()["rating"].is_null());
    }
    assert!(app.open("puzzles")["rating"].is_null());
    let change = app.start_puzzle("daily").act("hint").screen()["rating"].clone();
    assert!(change["before"].is_null() && change["after"].is_u64());
    assert!(app.solve().start_puzzle("daily").know().screen()["rating"].is_null());

    let mut app = app.reopened();
    assert_eq!(app.open("puzzles")["rating"]["value"], change["after"]);
    assert!(app.open("statistics")["rating"].is_null());
    assert!(app.set("showRating", false).open("puzzles")["rating"].is_null());
}

#[test]
fn at_my_strength_three_in_four_are_solved() {
    let (mut solved, mut tried) = (0, 0);
    for (seed, strength) in [(1, 650.0), (2, 1_000.0), (3, 1_400.0)] {
        let (mut app, mut random) = (App::new(), Pcg64Mcg::seed_from_u64(seed));
        for count in 0..80 {
            let rating = f64::from(app.menu().start_puzzle("rated").puzzle().rating);
            let knows = random.random_bool(1.0 / (1.0 + 10_f64.powf((rating - strength) / 400.0)));
            if knows {
                app.know()
            } else {
                app.act("hint")
            };
            if count >= 15 {
                (solved, tried) = (solved + u32::from(knows), tried + 1);
            }
        }
    }
    let share = f64::from(solved) / f64::from(tried);
    assert!((0.67..=0.83).contains(&share), "{share}");
}

#[test]
fn a_missed_puzzle_comes_back_after_a_growing_gap_until_it_is_solved_twice_running() {
    let mut app = App::new();
    let missed = app.start_puzzle("rated").puzzle();
    app.solve();
    app.refuses(app.puzzle_action("again"), "notAvailable");
    assert_eq!(app.due_after(1), 1);
    assert_eq!(app.start_puzzle("again").puzzle(), missed);
    app.know();
    assert_eq!([app.due_after(3), app.due_after(1)], [0, 1]);

    app.start_puzzle("again").solve();
    assert_eq!([app.due_after(0), app.due_after(1)], [0, 1], "a miss starts it again");
    app.start_puzzle("again").know().due_after(4);
    assert_eq!(app.start_puzzle("again").know().due_after(100), 0);
}

#[test]
fn ones_own_mistakes_come_back_too() {
    let mut app = App::new();
    app.start("cpu").finish("o").guess();
    assert_eq!([app.due_after(0), app.due_after(1)], [3, 3]);
    let know_all = |app: &mut App| {
        app.start_puzzle("again");
        for _ in 0..3 {
            let Some((_, Job::JudgeExercise { exercise, .. })) =
                app.act(app.tap(&app.board()["choices"][0]["move"])).job()
            else {
                panic!("it is a mistake of theirs");
            };
            app.answer(Answer::Failed).play_all(&[exercise.best()]).guess();
            app.send(app.whole("next"));
        }
    };
    know_all(&mut app);
    assert_eq!([app.due_after(3), app.due_after(1)], [0, 3]);
    know_all(&mut app);
    assert_eq!(app.due_after(100), 0);
}

#[test]
fn the_wins_in_one_are_a_set() {
    let mut app = App::new();
    app.start_puzzle(json!({ "kind": "length", "winIn": 1 })).know();
    assert_eq!(app.act("next").screen()["goal"], json!({ "kind": "win", "moves": 1, "left": 1 }));
    assert_eq!(app.open("puzzles")["lengths"][0][1]["solved"], 1);
}

#[test]
fn each_strategy_lesson_shows_its_idea_and_sets_three_positions() {
    let mut app = App::new();
    let is_done =
        |app: &App, theme| app.reopened().model().household.me().progress.strategy.contains(&theme);
    for &theme in Theme::ALL {
        let lesson = theme.lesson();
        app.start_puzzle(json!({ "kind": "lesson", "theme": theme }))
            .refuses("hint", "notAvailable");
        assert_eq!((app.status(), &app.board()["choices"]), ("example", &json!([])));
        assert_eq!(each(&app.screen()["line"]["plies"], "/move"), json!(lesson[0].solution));
        assert!(lesson.len() >= 4);
        for &position in &lesson[1..] {
            assert_eq!(app.act("next").puzzle(), position);
            assert!(!is_done(&app, theme));
            app.refuses("next", "notAvailable").solve();
        }
        assert!(is_done(&app, theme) && app.screen()["hasNext"] == false);
    }
    assert_eq!(app.due_after(1), 0, "going wrong in a lesson is free");
    assert!(app.screen()["rating"].is_null());
    assert_eq!(list(&app.screen()["themes"]).len(), Theme::ALL.len());
}
