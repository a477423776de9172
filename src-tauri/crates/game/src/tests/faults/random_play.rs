//! Random actions in every mode, with late answers, a slow archive and sudden kills.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sttt_coach::{Lesson, Theme};
use sttt_engine::Level;
use sttt_rules::notation::{MatchLink, Termination};
use sttt_rules::{Move, Outcome};

use super::legality::{checked_position, move_of};
use crate::job::Answer;
use crate::session::JobId;
use crate::tests::harness::{App, count, game, list, stand_in, text_of};

/// Each run starts from nothing, with a seed of its own.
const ACTIONS_PER_RUN: usize = 1_000;

#[test]
fn the_model_never_panics_sticks_or_shows_an_illegal_position() {
    let (mut seen, mut finished) = (BTreeMap::<String, usize>::new(), 0);
    for seed in 0..count("STTT_ACTIONS", 4_000).div_ceil(ACTIONS_PER_RUN) {
        let mut run = Run::new(seed as u64);
        while run.actions < ACTIONS_PER_RUN {
            run.step();
            *seen.entry(run.app.screen()["kind"].as_str().unwrap().into()).or_default() += 1;
        }
        run.kill();
        finished += run.finished;
    }
    println!("{finished} matches finished; frames of each screen: {seen:?}");
    assert!(finished > 0);
    assert!(
        ["match", "review", "lesson", "puzzle", "analysis", "editor", "link", "arrival"]
            .iter()
            .all(|&it| seen.contains_key(it))
    );
}

struct Run {
    seed: u64,
    random: Pcg64Mcg,
    app: App,
    /// The worker's job, and what it has yet to tell of it.
    working_on: Option<JobId>,
    untold: VecDeque<Answer>,
    /// Answers to jobs that were dropped.
    late: Vec<(JobId, Answer)>,
    /// What has been sent and received by link, and the last backup.
    links: Vec<MatchLink>,
    backup: Option<Value>,
    in_background: bool,
    actions: usize,
    finished: u64,
    /// Each person's matches that ended and counted: in all, and since their statistics were reset.
    counts: BTreeMap<String, (u64, u64)>,
}

impl Drop for Run {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("seed {}, action {}: {}", self.seed, self.actions, self.app.screen());
        }
    }
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut app = App::new();
        // Until something is saved, each launch gives the first person another id.
        app.set("theme", "dark");
        app.slow_archive = true;
        Self {
            seed,
            random: Pcg64Mcg::seed_from_u64(seed),
            app,
            working_on: None,
            untold: VecDeque::new(),
            late: Vec::new(),
            links: Vec::new(),
            backup: None,
            in_background: false,
            actions: 0,
            finished: 0,
            counts: BTreeMap::new(),
        }
    }

    fn step(&mut self) {
        // Some runs are patient enough to finish matches; others never stay on one screen.
        let is_calm = self.random.random_bool([0.95, 0.8, 0.9, 0.3][self.seed as usize % 4]);
        match self.random.random_range(0..500) {
            0 => self.kill(),
            1..25 => self.app.file(),
            25..50 => self.tell_late(),
            50..60 => self.wait(),
            60 => self.back_up_or_restore(),
            61..75 => self.hear_from_a_friend(),
            _ if is_calm && !self.untold.is_empty() => self.tell(),
            _ => {
                let action = is_calm.then(|| self.sensible_action()).flatten();
                let action = action.unwrap_or_else(|| self.any_action());
                self.send(action);
            }
        }
        self.follow_job();
        self.check();
    }

    fn send(&mut self, action: Value) {
        let (view, operations) = (self.app.view().clone(), self.app.disk.operations());
        self.actions += 1;
        if action["kind"] != "hold" {
            self.in_background = action["kind"] == "suspend";
        }
        if action["kind"] == "removePerson" && list(&view["people"]).len() > 1 {
            self.counts.remove(&action["id"].to_string());
        }
        if action["kind"] == "resetStatistics" {
            self.counts.entry(self.app.me().to_string()).or_default().1 = 0;
        }
        if let Some(payload) =
            self.app.screen()["payload"].as_str().filter(|_| action["kind"] == "send")
        {
            self.links.extend(MatchLink::find(&format!("sttt://match#m={payload}")).unwrap());
        }
        if self.app.send(action).cue_kinds().contains(&"refused") {
            assert_eq!(self.app.view(), &view);
            assert!(self.app.disk.operations() == operations || !self.app.slow_archive);
        }
        self.count_result();
    }

    /// Any link so far comes again, or is answered: with luck in time, and otherwise as a fork.
    fn hear_from_a_friend(&mut self) {
        let from = if self.random.random() { 0 } else { self.links.len().saturating_sub(1) };
        let Some(mut link) = self.links[from..].choose(&mut self.random).cloned() else { return };
        let (position, to_play) = (*link.record.game.position(), link.to_play.as_mut().unwrap());
        let is_open = position.outcome().is_none() && link.record.termination().is_none();
        if is_open && self.random.random_bool(0.8) {
            to_play.sender = position.turn();
            if self.random.random_bool(0.2) {
                link.record
                    .terminate(Outcome::Win(position.turn().opponent()), Termination::Resignation);
            } else {
                link.record
                    .game
                    .play(*position.legal_moves().choose(&mut self.random).unwrap())
                    .unwrap();
            }
        }
        let text = format!("sttt://match#m={}", link.payload());
        self.links.push(link);
        self.at_once(json!({ "kind": "import", "text": text, "purpose": "review" }));
    }

    /// A restore may bring back people and matches, and takes none away.
    fn back_up_or_restore(&mut self) {
        let Some(text) = self.backup.take() else {
            self.at_once(json!({ "kind": "backUp" }));
            self.backup = Some(self.app.cues()[0]["text"].clone());
            return;
        };
        self.at_once(json!({ "kind": "restore", "text": text }));
        assert_eq!(self.app.cue_kinds(), ["restored"]);
        let mut copy = self.app.reopened();
        for person in list(&self.app.view()["people"]) {
            let counts = self.counts.entry(person["id"].to_string()).or_default();
            let now = (copy.switch_to(&person["id"]).history_ids().len() as u64, copy.counted());
            assert!(now.0 >= counts.0);
            *counts = now;
        }
    }

    /// For an action that waits for the history.
    fn at_once(&mut self, action: Value) {
        self.app.slow_archive = false;
        self.app.act("wake");
        self.send(action);
        self.app.slow_archive = true;
    }

    fn tell(&mut self) {
        let mut answer = self.untold.pop_front().unwrap();
        if self.random.random_bool(0.005) {
            self.untold.clear();
            answer = Answer::Failed;
        }
        // A review in the background may have nothing to show until it is whole.
        let may_be_silent = matches!(answer, Answer::Reviewed(_));
        if self.app.deliver(self.working_on.unwrap(), answer) {
            self.count_result();
        } else {
            assert!(may_be_silent);
            let showing = self.app.view().clone();
            self.app.reload_page();
            assert_eq!(self.app.view(), &showing, "a change was kept from the page");
        }
    }

    fn wait(&mut self) {
        let was_over = self.app.status() == "over";
        self.app.wait(Duration::from_secs(self.random.random_range(0..15)));
        if !was_over {
            self.count_result();
        }
        // So that the view has the clocks as they now stand.
        self.app.reload_page();
    }

    fn tell_late(&mut self) {
        if let Some((id, answer)) = self.late.choose(&mut self.random).cloned() {
            assert!(!self.app.deliver(id, answer));
        }
    }

    fn count_result(&mut self) {
        let is_an_ending = |cue: &&str| matches!(*cue, "won" | "lost" | "drawn");
        if self.app.status() == "over" && self.app.cue_kinds().iter().any(is_an_ending) {
            self.finished += u64::from(self.app.screen()["setup"]["kind"] != "practice");
            for owner in list(&self.app.screen()["status"]["rewards"]) {
                let (finished, counted) = self.counts.entry(owner[0].to_string()).or_default();
                (*finished, *counted) = (*finished + 1, *counted + 1);
            }
        }
    }

    fn kill(&mut self) {
        let mut reopened = self.app.reopened();
        self.app.slow_archive = false;
        assert_eq!(reopened.everything(), self.app.everything());
        assert_eq!(reopened.notices(), &json!([]));
        for person in list(&self.app.view()["people"]) {
            let counts = self.counts.get(&person["id"].to_string()).copied().unwrap_or_default();
            let finished = reopened.switch_to(&person["id"]).history_ids().len() as u64;
            assert_eq!((finished, reopened.counted()), counts);
        }
        reopened.slow_archive = true;
        (self.app, self.working_on, self.in_background) = (reopened, None, false);
        self.untold.clear();
        self.late.clear();
    }

    /// Does as the real worker would: a job is begun once, when its id first appears.
    fn follow_job(&mut self) {
        let job = self.app.job();
        let id = job.as_ref().map(|&(id, _)| id);
        if id != self.working_on {
            self.late.extend(self.working_on.zip(self.untold.pop_front()));
            self.working_on = id;
            self.untold = job.iter().flat_map(|(_, job)| stand_in::answers(job)).collect();
        }
    }

    fn check(&self) {
        assert_eq!(self.working_on.is_some(), !self.untold.is_empty(), "a job will never end");
        let status = self.app.status();
        if matches!(status, "cpuThinking" | "findingHint" | "judging") {
            assert!(self.working_on.is_some() || self.in_background, "nobody is thinking");
        }
        assert!(!(self.in_background && self.working_on.is_some()));

        let board = self.app.board();
        if board.is_null() {
            return;
        }
        let position = checked_position(self.app.screen());
        let is_own_turn = self.app.screen()["stage"].as_str().is_none_or(|it| it == "yourMove");
        if is_own_turn && matches!(status, "waiting" | "trying" | "slipped" | "hint" | "hinted") {
            assert!(!list(&board["choices"]).is_empty(), "the player has no move");
        }
        if matches!(status, "hint" | "hinted") {
            assert!(position.play(move_of(&board["suggestion"]).unwrap()).is_ok());
        }
    }

    /// What somebody who wants to get on would do, if it is plain.
    fn sensible_action(&mut self) -> Option<Value> {
        let (app, random) = (&self.app, &mut self.random);
        let kind = match app.status() {
            _ if matches!(app.screen()["stage"].as_str(), Some("drafted" | "unsent")) => "send",
            "paused" => "resume",
            "wrong" | "slower" | "better" => "undo",
            "over" => ["review", "playAgain"].choose(random)?,
            "example" | "stepDone" | "lessonDone" | "solved" => ["next", "back"].choose(random)?,
            "hint" | "hinted" => return Some(app.tap(&app.board()["suggestion"])),
            "" if app.screen()["kind"] == "analysis" && random.random_bool(0.3) => {
                ["edit", "promote", "deleteMove"].choose(random)?
            }
            "trying" if random.random() => "hint",
            _ => return Some(app.tap(&app.board()["choices"].as_array()?.choose(random)?["move"])),
        };
        Some(json!({ "kind": kind }))
    }

    fn any_action(&mut self) -> Value {
        let (app, random) = (&self.app, &mut self.random);
        let mut one_of =
            |words: &'static str| *words.split(' ').collect::<Vec<_>>().choose(random).unwrap();
        let kind = one_of(
            "open back back menu change dismiss suspend wake startCpu startTwoPlayer continue \
             continue continue play undo hint pause resume restart playAgain export import review \
             reviewPast seek seek tryAgain playOn startLesson startPuzzle next turnTo \
             resetStatistics resetPairScore resign agreeDraw hold addPerson switchPerson \
             switchPerson editPerson removePerson nudge analyse analyse goTo exportLine promote \
             deleteMove edit place place setTurn setBoard finishEditing takeStep takeStep \
             startLink startLink continueLink removeLink send claimLink joinAs chooseVersion",
        );
        let fields = match kind {
            "open" => {
                json!({ "page": one_of("settings statistics history guide learn puzzles opponents links") })
            }
            "continue" => json!({ "mode": one_of("cpu twoPlayer practice") }),
            "goTo" => {
                let path = app.screen()["tree"]["path"].as_array().cloned().unwrap_or_default();
                json!({ "path": path[..random.random_range(0..=path.len())] })
            }
            "place" => {
                let mark = [Some("x"), Some("o"), None].choose(random).unwrap();
                json!({ "move": Move::from_index(random.random_range(0..81)), "mark": mark })
            }
            "setTurn" => json!({ "player": one_of("x o") }),
            "setBoard" => json!({ "board": random.random_range(1..=9) }),
            "export" | "exportLine" => json!({ "format": one_of("game position utttAi") }),
            "hold" => json!({ "on": false }),
            "startLink" => json!({ "side": one_of("x o"), "friend": one_of("Ana Di ") }),
            "chooseVersion" => json!({ "arrived": random.random_bool(0.5) }),
            "addPerson" | "editPerson" | "switchPerson" | "removePerson" | "joinAs" => json!({
                "name": one_of("Ana ana Bo さくら"), "colour": "teal",
                "id": list(&app.view()["people"]).choose(random).unwrap()["id"],
            }),
            "dismiss" => json!({ "notice": { "kind": "engineFailed" } }),
            "play" => {
                let is_outdated = random.random_bool(0.25);
                let turn = app.board()["turn"].as_u64().filter(|_| !is_outdated).unwrap_or(0);
                json!({ "move": Move::from_index(random.random_range(0..81)), "turn": turn })
            }
            "change" => json!({ "setting": ([
                json!({ "side": one_of("x o") }),
                json!({ "firstName": one_of("Ana さくら") }),
                json!({ "secondName": one_of("ANA Bo Cy") }),
                json!({ "clocks": { "seconds": [600, 20], "increment": 0 } }),
                json!({ "clocks": null }),
                json!({ "seatHelp": [true, false] }),
                json!({ "level": Level::ALL.choose(random) }),
                json!({ "matchMe": true }),
                json!({ "strength": random.random_range(300..=2_000) }),
                json!({ "takeTurns": true }),
                json!({ "assists": random.random_bool(0.7) }),
            ].choose(random)) }),
            "import" => {
                let (purpose, game) = (one_of("review playOn analyse"), game(one_of("x o")));
                let moves = &game.moves()[..random.random_range(0..=game.moves().len())];
                json!({ "text": text_of(moves), "purpose": purpose })
            }
            "startPuzzle" => json!({ "puzzle": {
                "kind": one_of("daily set mistakes day due rated theme lesson moment"),
                "winIn": random.random_range(1..9), "theme": Theme::ALL.choose(random),
                "day": app.now.today - random.random_range(-1..9),
            } }),
            "playAgain" => json!({ "level": Level::ALL.get(random.random_range(0..12)) }),
            "reviewPast" | "continueLink" | "removeLink" => {
                json!({ "id": app.screen()["matches"][0]["id"].as_str().unwrap_or("0") })
            }
            "seek" => json!({ "moves": random.random_range(0..70) }),
            "tryAgain" => json!({ "index": random.random_range(0..10) * stand_in::BLUNDER_EVERY }),
            "startLesson" => json!({ "lesson": Lesson::ALL.choose(random) }),
            "turnTo" => json!({ "page": random.random_range(0..2) }),
            _ => json!({}),
        };
        let mut action = fields;
        action["kind"] = json!(kind);
        action
    }
}
