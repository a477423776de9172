//! Some play, during which each storage operation can be made to go wrong in turn.

use serde_json::{Value, json};
use sttt_rules::Game;

use super::give_up;
use crate::tests::harness::{App, Disk, Fault, LiveFriend, count, game, link_to, tournament_of};

pub(super) type Step = Box<dyn Fn(&mut App)>;

pub(super) struct Script {
    start: Disk,
    pub(super) steps: Vec<Step>,
    /// What a relaunch finds before the first step, and after each.
    pub(super) states: Vec<Value>,
    /// How many operations the launch takes, and how many the whole script.
    pub(super) launch: usize,
    pub(super) operations: usize,
    /// The number and size of each write.
    pub(super) writes: Vec<(usize, usize)>,
}

impl Script {
    pub(super) fn all() -> [Self; 2] {
        [Self::of_rewrites(), Self::of_ways_to_play()]
    }

    /// Ends a match of each counted mode, which moves the recent facts to a chunk. Then it removes
    /// a person, restores a backup and resets a score, each of which writes a new generation.
    pub(super) fn of_rewrites() -> Self {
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

        let (script, chunk) = (Self::of(app.disk.copy(), steps), "g1-facts-0.json");
        let mut played = App::on(app.disk.copy());
        script.steps[..script.steps.len() - 3].iter().for_each(|step| step(&mut played));
        assert!(played.disk.bytes(chunk) != app.disk.bytes(chunk));
        script
    }

    /// Plays and ends a match of the journey, one of a tournament with the net, and a live rematch.
    fn of_ways_to_play() -> Self {
        let (mut app, mut friend) = (App::new(), LiveFriend::default());
        app.invite("o", true, [1; 32]);
        let joined = link_to(friend.hear(&app.table()));
        let theirs = friend.hear(&app.import(&joined, "review").act("resign").table());
        theirs.ask_rematch(&Game::default()).unwrap();
        app.import(&link_to(theirs), "review").act("rematch");

        let reply = move |app: &mut App| {
            let mut theirs = friend.clone().hear(&app.table()).clone();
            theirs.play(theirs.standing().game.position().legal_moves()[0]).unwrap();
            link_to(&theirs)
        };
        let leave = json!({ "kind": "leave", "entrant": 3 });
        let steps = vec![
            step(|app| app.take(json!({ "kind": "match", "of": 520 })).play("5-5")),
            step(|app| app.act("resign")),
            step(|app| standings(app).act(tournament_of(&["Ann", "Bo", "Cy", "Di"], false))),
            step(|app| app.act("playNext").slip().insist()),
            step(|app| app.act("resign")),
            step(|app| app.act("playAgain").act("playNext").play("5-5")),
            step(move |app| standings(app).act(leave.clone())),
            step(|app| app.resume_live().potter(1)),
            step(move |app| {
                let link = reply(app);
                app.import(&link, "review")
            }),
            step(|app| app.act("resign")),
        ];
        let script = Self::of(app.disk.copy(), steps);
        let last = script.states.last().unwrap().to_string();
        for done in ["journeyed", "played", "left", "nets", "isReturn", "table"] {
            assert!(last.contains(&format!("\"{done}\":")), "{done}");
        }
        script
    }

    fn of(start: Disk, steps: Vec<Step>) -> Self {
        let mut app = App::on(start.copy());
        let (launch, mut states) = (app.disk.operations(), vec![state(&app)]);
        for step in &steps {
            step(&mut app);
            states.push(state(&app));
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

fn standings(app: &mut App) -> &mut App {
    app.act(json!({ "kind": "open", "page": "tournament" }))
}

fn step(work: impl Fn(&mut App) -> &mut App + 'static) -> Step {
    Box::new(move |app| _ = work(app))
}
