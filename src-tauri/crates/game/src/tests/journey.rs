//! The journey: its chapters, and where Continue leads.

mod followers;

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use sttt_coach::Theme;
use sttt_engine::{Engine, Limits, Score};
use sttt_rules::Player;

use super::fixture;
use super::harness::{App, each, list};
use crate::journey::Step;
use crate::journey::chapters::{CHAPTERS, Task, path};

impl App {
    fn onward(&mut self) -> Value {
        self.open("journey")["onward"].clone()
    }

    fn medals(&mut self) -> Value {
        each(&self.open("journey")["chapters"], "/medal")
    }
}

fn at(strength: u16) -> Value {
    json!({ "kind": "match", "of": strength })
}

fn lesson(theme: Theme) -> Value {
    json!(Step::Lesson(theme))
}

#[test]
fn each_chapter_has_six_to_ten_steps_that_rise_to_its_medal_and_every_lesson_is_in_one() {
    for chapter in &CHAPTERS {
        assert!((6..=10).contains(&chapter.steps.len()));
        assert_eq!(chapter.strengths().count(), 3);
        assert_eq!(chapter.steps.last().unwrap().medal(), Some(chapter.rival));
        assert!(chapter.steps.contains(&Step::Challenge(chapter.rival)));
    }
    assert!(CHAPTERS.iter().flat_map(|it| it.strengths()).is_sorted_by(|a, b| a < b));
    assert_eq!(path().collect::<BTreeSet<_>>().len(), path().count());
    assert!(Theme::ALL.iter().all(|&theme| path().any(|step| step == Step::Lesson(theme))));
}

#[test]
fn each_challenge_can_be_met_and_its_sentence_is_true_of_its_board() {
    for chapter in &CHAPTERS {
        let position = *chapter.challenge().position();
        let found =
            Engine::new().search(&position, Limits::nodes(3_000_000), &AtomicBool::new(false));
        let score = found.unwrap().score;
        let is_won = matches!(score, Score::Win { plies: 5.. });
        let [mine, theirs] = Player::ALL.map(|side| position.boards_won(side).len());
        let needs = Player::ALL.map(|side| !position.needed_boards(side).is_empty());
        let holds = match chapter.task {
            Task::OneMore => is_won && needs[0],
            Task::BoardDown => is_won && mine + 1 == theirs,
            Task::Race => is_won && needs == [true, true],
            Task::FightBack => is_won && needs == [false, true],
            Task::HoldTheDraw => score == Score::Draw && needs[1],
        };
        assert!(holds && position.turn() == Player::X, "{}: {score:?}", chapter.rival);
    }
}

#[test]
fn a_clear_win_skips_to_the_next_medal_and_a_loss_there_goes_back_to_the_path() {
    let mut app = App::new();
    assert_eq!(app.take(at(360)).finish("x").screen()["status"]["rewards"][0]["medal"], "beginner");
    assert_eq!(app.reopened().onward(), json!({ "step": at(600), "why": "skip" }));
    assert_eq!(app.start("onward").finish("o").screen()["journey"]["attempt"], "missed");
    assert_eq!(app.onward(), json!({ "step": lesson(Theme::BadSend), "why": null }));
}

#[test]
fn a_win_with_help_moves_on_and_the_medal_waits() {
    let mut app = App::new();
    app.take(at(600)).play("1-1").act("undo").finish("x");
    assert_eq!(app.onward(), json!({ "step": lesson(Theme::BoardsThatMatter), "why": null }));
    assert_eq!(app.medals()[1], false);
    app.refuses(json!({ "kind": "change", "setting": { "look": "easy" } }), "notAvailable");
    assert_eq!(app.take(at(600)).finish("x").set("look", "easy").medals()[1], true);
}

#[test]
fn resetting_the_statistics_leaves_the_journey_its_medals_and_their_looks() {
    let mut newcomer = App::new();
    newcomer.take(at(600)).finish("x");
    for mut app in [newcomer, App::on(fixture::disk("saves-1590a42"))] {
        let before = app.open("journey")["chapters"].clone();
        assert_eq!(app.medals()[1], true);
        let mut app = app.people("resetStatistics").reopened();
        assert_eq!(app.open("statistics")["empty"], true);
        assert_eq!(app.set("look", "easy").open("journey")["chapters"], before);
    }
}

#[test]
fn two_misses_bring_the_lesson_for_the_fault_and_then_the_net() {
    let mut app = App::new();
    let why = |app: &mut App| app.start("onward").finish("o").onward()["why"].clone();
    app.take(at(2_000)).play("1-1").act("undo").finish("x");
    assert_eq!(why(&mut app), Value::Null);
    while app.job().is_some() {
        app.guess();
    }
    assert_eq!(why(&mut app), "fault");
    assert_eq!(app.onward()["step"], lesson(Theme::FreeMove));
    app.start("onward").act("next").solve().act("next").solve().act("next").solve();
    assert_eq!(app.onward(), json!({ "step": at(2_200), "why": "net" }));
    assert_eq!(app.start("onward").act("restart").screen()["net"]["sides"]["x"], true);
    assert_eq!(app.view()["settings"]["cpuNet"], false);
}

#[test]
fn a_challenge_is_not_rated_and_no_match_from_the_menu_replaces_one_of_the_journey() {
    let (mut app, challenge) = (App::new(), json!({ "kind": "challenge", "of": "easy" }));
    let moves = app.take(challenge.clone()).potter(1).screen()["moves"].clone();
    app.take(at(520)).play("5-5").start("cpu").play("1-1").start("cpu").import("5-5 5-1", "playOn");
    let mut app = app.reopened();
    assert_eq!(app.take(at(520)).screen()["moves"], json!(["5-5"]));
    assert_eq!(app.take(challenge).screen()["moves"], moves);
    assert_eq!(app.act("resign").screen()["journey"]["attempt"], "missed");
    assert_eq!(app.counted(), 0);
}

#[test]
fn a_round_of_puzzles_is_passed_by_reaching_its_end() {
    let (mut app, step) = (App::new(), json!(Step::Puzzles(Theme::BadSend)));
    let is_passed = |app: &App| app.reopened().open("journey")["chapters"][1]["steps"][3].clone();
    app.take(step.clone()).act("next").act("next").act("next").act("next");
    assert_eq!((&is_passed(&app)["step"], &is_passed(&app)["isPassed"]), (&step, &json!(false)));
    assert_eq!(is_passed(app.solve())["isPassed"], true);
}

#[test]
fn a_draw_with_the_king_at_his_best_ends_the_journey() {
    let mut app = App::new();
    assert_eq!(app.take(at(2_000)).finish("draw").onward()["step"], at(2_200));
    app.start("onward").play("1-1").act("undo").finish("draw");
    assert_eq!(app.onward()["step"], at(2_200), "with help, the medal waits");
    assert_eq!(app.start("onward").finish("draw").onward(), Value::Null);
    assert_eq!(
        (app.medals()[5].clone(), &app.start("onward").screen()["kind"]),
        (json!(true), &json!("journey"))
    );
}

#[test]
fn progress_is_each_persons_own_and_adds_up_across_devices() {
    let mut app = App::new();
    let ann = app.name_me("Ann").me();
    let mut other = App::launch(app.disk.copy(), Default::default(), 1_900_000_000);
    app.take(at(520)).finish("x").add_person("Bo");
    assert_eq!(app.onward()["step"]["kind"], "firstMinute");
    other.start("onward").follow_the_pulse();
    app.restore(&other.back_up());
    let chapters = app.switch_to(&ann).open("journey")["chapters"].clone();
    assert_eq!(
        [&chapters[0]["steps"][0]["isPassed"], &chapters[1]["steps"][4]["isPassed"]],
        [true, true]
    );
}

#[test]
fn a_veteran_of_format_2_finds_their_medals_and_lessons_on_it() {
    let (mut app, shown) =
        (App::on(fixture::disk("saves-1590a42")), fixture::shown("saves-1590a42"));
    let (id, then) = (app.view()["people"][0]["id"].clone(), &shown["people"][0]);
    let journey = app.switch_to(&id).open("journey").clone();
    let chapters = list(&journey["chapters"]).iter();
    let medals: Vec<_> =
        chapters.clone().filter(|it| it["medal"] == true).map(|it| &it["rival"]).collect();
    assert!(!medals.is_empty() && json!(medals) == then["medals"]);
    let passed = chapters.flat_map(|it| list(&it["steps"])).filter(|it| it["isPassed"] == true);
    let lessons = passed.filter(|it| it["step"]["kind"] == "lesson").count();
    assert_eq!(lessons, list(&then["strategy"]).len());
    assert_ne!(journey["onward"]["step"]["kind"], "firstMinute");
}
