//! Some play, during which each storage operation can be made to go wrong in turn.

use serde_json::{Value, json};

use crate::tests::harness::{App, Disk, Fault, count, game};

pub(super) type Step = Box<dyn Fn(&mut App)>;

/// Ends a match of each counted mode, which closes a volume, then removes a person and restores
/// a backup.
pub(super) struct Journey {
    start: Disk,
    pub(super) steps: Vec<Step>,
    /// What a relaunch finds before the first step, and after each.
    pub(super) states: Vec<Value>,
    pub(super) operations: usize,
    /// The number and size of each write.
    pub(super) writes: Vec<(usize, usize)>,
}

impl Journey {
    pub(super) fn new() -> Self {
        let mut app = App::new();
        let first = app.me();
        (0..12).for_each(|_| _ = app.act("startCpu").act("resign"));
        let second = app.add_person("Bo");
        (0..12).for_each(|_| _ = app.act("startCpu").act("resign"));
        let backup = app.act("backUp").cues()[0]["text"].clone();
        app.switch_to(&first);
        let mut steps: Vec<Step> = Vec::new();
        for (action, mode, result) in
            [("startCpu", "cpu", "o"), ("startTwoPlayer", "twoPlayer", "x")]
        {
            let moves = game(result).moves().to_vec();
            let (done, left) = moves.split_at(moves.len().saturating_sub(count("STTT_MOVES", 2)));
            app.act(action).play_all(done);
            steps.push(step(move |app| app.resume(mode)));
            steps.extend(left.iter().map(|&mv| step(move |app| app.play_all(&[mv]))));
        }
        steps.push(step(|app| app.act("playAgain")));
        steps.push(step(|app| app.set("theme", "dark")));
        steps.push(step(move |app| app.send(json!({ "kind": "removePerson", "id": second }))));
        steps.push(step(move |app| app.send(json!({ "kind": "restore", "text": backup }))));

        let start = app.disk.copy();
        let mut app = App::on(start.copy());
        let mut states = vec![app.reopened().everything()];
        for step in &steps {
            step(&mut app);
            states.push(app.reopened().everything());
        }
        Self { start, steps, states, operations: app.disk.operations(), writes: app.disk.writes() }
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
}

fn step(work: impl Fn(&mut App) -> &mut App + 'static) -> Step {
    Box::new(move |app| _ = work(app))
}
