//! Some play, during which each storage operation can be made to go wrong in turn.

use serde_json::{Value, json};

use super::give_up;
use crate::tests::harness::{App, Disk, Fault, count, game};

pub(super) type Step = Box<dyn Fn(&mut App)>;

/// Ends a match of each counted mode, which moves the recent facts to a chunk. Then it removes a
/// person, restores a backup and resets the statistics, each of which writes a new generation.
pub(super) struct Journey {
    start: Disk,
    pub(super) steps: Vec<Step>,
    /// What a relaunch finds before the first step, and after each.
    pub(super) states: Vec<Value>,
    /// How many operations the launch takes, and how many the whole journey.
    pub(super) launch: usize,
    pub(super) operations: usize,
    /// The number and size of each write.
    pub(super) writes: Vec<(usize, usize)>,
}

impl Journey {
    pub(super) fn new() -> Self {
        let mut app = App::new();
        let first = app.me();
        give_up(&mut app, 32);
        let second = app.add_person("Bo");
        give_up(&mut app, 28);
        let backup = app.back_up();
        app.switch_to(&first);
        let mut steps: Vec<Step> = Vec::new();
        for (mode, result) in [("cpu", "o"), ("twoPlayer", "x")] {
            let moves = game(result).moves().to_vec();
            let left = count("STTT_MOVES", 2).min(moves.len() - 1);
            let (done, left) = moves.split_at(moves.len() - left);
            app.start(mode).play_all(done);
            steps.push(step(move |app| app.resume(mode)));
            steps.extend(left.iter().map(|&mv| step(move |app| app.play_all(&[mv]))));
        }
        steps.push(step(|app| app.act("playAgain").play("5-5")));
        steps.push(step(|app| app.set("appearance", "dark")));
        let people = |action: Value| json!({ "kind": "people", "action": action });
        steps.push(step(move |app| app.send(people(json!({ "kind": "remove", "id": second })))));
        steps.push(step(move |app| match app.inspect(backup.as_str()).cue_kinds()[..] {
            ["refused"] => app,
            _ => app.send(json!({ "kind": "restore", "action": { "kind": "confirm" } })),
        }));
        steps.push(step(move |app| app.send(people(json!({ "kind": "resetScore" })))));

        let start = app.disk.copy();
        let mut app = App::on(start.copy());
        let (launch, mut states) = (app.disk.operations(), vec![state(&app)]);
        let chunk = app.disk.bytes("g1-facts-0.json");
        for (number, step) in steps.iter().enumerate() {
            step(&mut app);
            states.push(state(&app));
            assert!(number + 4 != steps.len() || app.disk.bytes("g1-facts-0.json") != chunk);
        }
        let (operations, writes) = (app.disk.operations(), app.disk.writes());
        Self { start, steps, states, launch, operations, writes }
    }

    /// Goes as far as the step in which operation `at` suffers, and says how many steps that took.
    pub(super) fn until(&self, fault: impl Fn(usize) -> Fault, at: usize) -> (App, usize) {
        let disk = self.start.copy();
        disk.suffer(fault(at));
        let (mut app, mut taken) = (App::on(disk), 0);
        while app.disk.operations() <= at {
            self.steps[taken](&mut app);
            taken += 1;
        }
        (app, taken)
    }

    /// Takes the steps from this one on.
    pub(super) fn finish(&self, app: &mut App, from: usize) {
        for step in &self.steps[from..] {
            step(app);
            assert!(!was_refused(app), "{:?}", app.cues());
        }
    }
}

pub(super) fn was_refused(app: &App) -> bool {
    app.cue_kinds().contains(&"refused")
}

/// What a relaunch finds.
pub(super) fn state(app: &App) -> Value {
    lasting(&mut app.reopened())
}

/// Less the dates, which a repeated step moves on, and what the menu's card is chosen by.
pub(super) fn lasting(app: &mut App) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(fields) => {
                fields.retain(|key, _| !["at", "touchedAt", "activity"].contains(&key.as_str()));
                fields.values_mut().for_each(strip);
            }
            _ => {}
        }
    }
    let records: Value = serde_json::from_str(&app.back_up()).unwrap();
    let mut everything = json!([records, app.view()["people"].clone(), app.open("statistics")]);
    strip(&mut everything);
    everything
}

fn step(work: impl Fn(&mut App) -> &mut App + 'static) -> Step {
    Box::new(move |app| _ = work(app))
}
