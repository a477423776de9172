//! A disk of limited size.

use serde_json::json;

use super::script::{Script, state, was_refused};
use super::{give_up, idle, is_unsaved, well_used_disk};
use crate::tests::harness::{App, Fault};

#[track_caller]
fn assert_all_is_saved(app: &mut App) {
    // The model's own alarms, for midnight or the relay, are no retries.
    let retry = app.alarm().filter(|&at| Some(at) != app.model().deadline());
    assert_eq!((app.notices(), retry), (&json!([]), None));
}

#[test]
fn a_disk_that_fills_at_any_write_loses_nothing_and_saving_goes_on_by_itself() {
    for script in Script::all() {
        for &(at, size) in &script.writes {
            for room in [0, size / 2, size - 1] {
                let case = format!("operation {at}, with room for {room} of {size} bytes");
                let (mut app, mut done) = script.until(|at| Fault::FillsAt(at, room), at);
                // The next few steps show how it copes.
                for more in (0..3).rev() {
                    done -= usize::from(was_refused(&app));
                    let oldest = if is_unsaved(&app) { 0 } else { done };
                    assert!(script.states[oldest..=done].contains(&state(&app)), "{case}");
                    let Some(step) = script.steps.get(done).filter(|_| more > 0) else { break };
                    step(&mut app);
                    done += 1;
                }
                app.disk.suffer(Fault::None);
                idle(&mut app);
                assert_all_is_saved(&mut app);
                script.finish(&mut app, done);
                assert!(Some(&state(&app)) == script.states.last(), "{case}");
            }
        }
        println!("{} full disks", 3 * script.writes.len());
    }
}

#[test]
fn a_chunk_that_does_not_fit_leaves_room_for_play() {
    let mut app = App::new();
    give_up(&mut app, 120);
    app.disk.suffer(Fault::Size(app.disk.used() + app.disk.bytes("g1-facts-0.json").len()));
    give_up(&mut app, 12);
    app.start("twoPlayer").play("5-5 5-1");
    assert_all_is_saved(&mut app);
    let mut app = app.reopened();
    assert_eq!((app.resume("twoPlayer").marks(), app.history_ids().len()), (2, 132));
}

#[test]
fn what_a_crash_has_left_is_removed_to_make_room() {
    for leftover in ["g1-facts-0.new.json", "g2-facts-0.json"] {
        let disk = well_used_disk();
        disk.put(leftover, vec![b'['; 10_000]);
        disk.suffer(Fault::Size(disk.used()));
        let mut app = App::on(disk);
        assert_all_is_saved(app.resume("twoPlayer").play("3-3"));
        assert_eq!(app.reopened().resume("twoPlayer").marks(), 4);
    }
}

#[test]
fn a_restore_that_would_leave_no_room_to_play_is_undone() {
    let backup = App::on(well_used_disk()).back_up();
    let mut roomy = App::launch(Default::default(), Default::default(), 1);
    let (before, empty) = (roomy.disk.copy(), roomy.disk.used());
    roomy.restore(&backup);

    before.suffer(Fault::Size(empty + roomy.disk.used() + 100));
    let mut app = App::on(before);
    let files = app.disk.files();
    app.inspect(backup).send(json!({ "kind": "restore", "action": { "kind": "confirm" } }));
    assert_eq!(app.cues(), [json!({ "kind": "refused", "reason": { "kind": "noRoom" } })]);
    assert!(app.disk.files() == files);
    assert_all_is_saved(app.start("twoPlayer").play("5-5"));
}
