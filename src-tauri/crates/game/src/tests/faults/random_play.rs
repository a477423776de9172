//! Random actions in every mode, with late answers and sudden kills.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sttt_coach::Theme;
use sttt_engine::Level;
use sttt_rules::notation::{MatchLink, Termination};
use sttt_rules::{Move, Outcome};

use super::legality::{checked_position, move_of};
use crate::job::Answer;
use crate::journey::chapters::path;
use crate::tests::harness::{
    App, LiveFriend, Reached, count, game, link_to, list, stand_in, text_of, tournament_of,
};

/// Each run starts from nothing, with a seed of its own.
const ACTIONS_PER_RUN: usize = 1_000;

/// The screens that the runs must reach between them, and what must happen there.
const CASES: [&str; 19] = [
    "match",
    "review",
    "firstMinute",
    "puzzle",
    "analyse",
    "editor",
    "link",
    "arrival",
    "tournament",
    "journey: match ended",
    "journey: killed in a match",
    "tournament: match ended",
    "tournament: killed in one",
    "net: warned",
    "net: killed with one",
    "live: moved",
    "live: heard from the relay",
    "live: match ended",
    "live: killed in a match",
];

#[test]
fn the_model_never_panics_sticks_or_shows_an_illegal_position() {
    let mut reached = Reached::default();
    let runs = count("STTT_ACTIONS", 4_000).div_ceil(ACTIONS_PER_RUN);
    for seed in (count("STTT_SEED", 0)..).take(runs) {
        let mut run = Run::new(seed as u64, &mut reached);
        while run.actions < ACTIONS_PER_RUN {
            run.step();
        }
        run.kill();
    }
    reached.assert_has(&CASES);
}

struct Run<'a> {
    seed: u64,
    random: Pcg64Mcg,
    app: App,
    /// The worker's job, and what it has yet to tell of it.
    working_on: Option<u64>,
    untold: VecDeque<Answer>,
    /// Answers to jobs that were dropped.
    late: Vec<(u64, Answer)>,
    /// What has been sent and received by link, and the last backup.
    links: Vec<MatchLink>,
    backup: Option<String>,
    live_friend: LiveFriend,
    in_background: bool,
    actions: usize,
    reached: &'a mut Reached,
    /// Each person's matches that ended and counted: in all, and since their statistics were reset.
    counts: BTreeMap<String, (u64, u64)>,
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("seed {}, action {}: {}", self.seed, self.actions, self.app.screen());
        }
    }
}

impl<'a> Run<'a> {
    fn new(seed: u64, reached: &'a mut Reached) -> Self {
        Self {
            seed,
            random: Pcg64Mcg::seed_from_u64(seed),
            app: App::new(),
            working_on: None,
            untold: VecDeque::new(),
            late: Vec::new(),
            links: Vec::new(),
            backup: None,
            live_friend: LiveFriend::default(),
            in_background: false,
            actions: 0,
            reached,
            counts: BTreeMap::new(),
        }
    }

    fn step(&mut self) {
        // Some runs are patient enough to finish matches; others never stay on one screen.
        let is_calm = self.random.random_bool([0.95, 0.8, 0.9, 0.3][self.seed as usize % 4]);
        let screen = self.app.screen();
        let is_waiting_live = screen["live"].is_object() && screen["stage"] == "waiting";
        match self.random.random_range(0..500) {
            0 => self.kill(),
            1..25 => self.tell_late(),
            25..35 => self.wait(),
            35 => self.back_up_or_restore(),
            36..50 => self.hear_from_a_friend(),
            50..62 => self.begin_something(),
            62..66 => self.hear_live(),
            66..250 if is_waiting_live => self.hear_live(),
            _ if is_calm && !self.untold.is_empty() => self.tell(),
            _ => {
                let action = is_calm.then(|| self.sensible_action()).flatten();
                let action = action.unwrap_or_else(|| self.any_action());
                self.send(action);
            }
        }
        self.follow_job();
        self.check();
        self.reached.add(self.app.screen()["kind"].as_str().unwrap());
    }

    /// What takes more actions in a row than chance would often bring.
    fn begin_something(&mut self) {
        let start = |what| json!({ "kind": "start", "what": what });
        let (quick, side) = (self.random.random::<bool>(), one_of("x o", &mut self.random));
        match self.random.random_range(0..3) {
            0 => {
                let step = json!({ "kind": "match", "of": if quick { 300 } else { 520 } });
                self.send(start(json!({ "kind": "step", "step": step })));
            }
            1 => {
                self.send(json!({ "kind": "open", "page": "tournament" }));
                self.send(self.app.whole(tournament_of(&["Ana", "Bo", "Cy", "Di"], quick)));
            }
            _ => {
                let live: [u8; 32] = self.random.random();
                self.send(start(
                    json!({ "kind": "link", "side": side, "friend": "", "quick": quick, "live": live }),
                ));
            }
        }
    }

    /// In the live match that is showing, or else in any: through the relay, or by hand.
    fn hear_live(&mut self) {
        let shown = self.app.screen()["id"].clone();
        let all: Vec<_> = self.app.model().household.live_matches().collect();
        let showing = all.iter().find(|(link, _)| json!(link.current.id) == shown);
        let Some((_, ours)) = showing.or_else(|| all.choose(&mut self.random)) else { return };
        let theirs = self.live_friend.answer(&ours.table, &mut self.random).clone();
        let (id, files) = (self.app.view()["relay"]["listen"]["id"].clone(), self.app.disk.files());
        if id.is_null() || self.random.random() {
            return self
                .send(json!({ "kind": "import", "text": link_to(&theirs), "purpose": "review" }));
        }
        let event =
            json!({ "event": "message", "topic": theirs.topic(), "message": theirs.message() });
        let heard = json!({ "kind": "heard", "id": id, "data": event.to_string() });
        self.app.send(json!({ "kind": "relay", "report": heard })).reload_page();
        if self.app.disk.files() != files {
            self.reached.add("live: heard from the relay");
            self.recount();
        }
    }

    fn send(&mut self, action: Value) {
        // Keys that have passed to a rematch are erased by the next event, even a refused action.
        if self.app.model().household.live_matches().any(|(link, _)| link.has_rematch) {
            self.app.reload_page();
        }
        let (mut view, files) = (self.app.view().clone(), self.app.disk.files());
        self.actions += 1;
        if action["kind"] != "dialog" {
            self.in_background = action["kind"] == "suspend";
        }
        let is_sent =
            action["screen"]["link"]["kind"] == "send" && self.app.screen()["live"].is_null();
        if let Some(payload) = self.app.screen()["payload"].as_str().filter(|_| is_sent) {
            self.links.extend(MatchLink::find(&format!("sttt://match#m={payload}")).unwrap());
        }
        let (me, change) = (self.app.me().to_string(), action["action"].clone());
        if self.app.send(action).cue_kinds().contains(&"refused") {
            // Time has passed all the same, and the calls to the relay may have timed out.
            view["relay"] = self.app.view()["relay"].clone();
            assert_eq!(self.app.view(), &view);
            assert!(self.app.disk.files() == files);
            return;
        }
        match self.app.cue_kinds()[..] {
            ["warned"] => self.reached.add("net: warned"),
            ["placed", ..] if self.app.screen()["live"].is_object() => {
                self.reached.add("live: moved")
            }
            _ => {}
        }
        match change["kind"].as_str() {
            Some("remove") => _ = self.counts.remove(&change["id"].to_string()),
            Some("resetStatistics") => self.counts.entry(me).or_default().1 = 0,
            Some("join") => self.recount(),
            _ => self.count_result(),
        }
    }

    /// Any link so far comes again, or is answered: with luck in time, and otherwise as a fork.
    fn hear_from_a_friend(&mut self) {
        let from = if self.random.random() { 0 } else { self.links.len().saturating_sub(1) };
        let Some(mut link) = self.links[from..].choose(&mut self.random).cloned() else { return };
        let (position, to_play) = (*link.record.game.position(), link.to_play.as_mut().unwrap());
        let is_open = position.outcome().is_none() && link.record.termination().is_none();
        if is_open && self.random.random_bool(0.8) {
            to_play.sender = position.turn();
            to_play.sender_id =
                [Some(7), Some(7), Some(7), Some(8), None][self.random.random_range(0..5)];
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
        self.send(json!({ "kind": "import", "text": text, "purpose": "review" }));
    }

    fn back_up_or_restore(&mut self) {
        self.in_background = false;
        match self.backup.take() {
            None => self.backup = Some(self.app.back_up()),
            Some(backup) => {
                self.app.restore(&backup);
                self.recount();
            }
        }
    }

    /// A restore, a join or the relay may bring people and matches, and takes no match away.
    fn recount(&mut self) {
        let mut copy = self.app.reopened();
        for person in list(&self.app.view()["people"]) {
            let counts = self.counts.entry(person["id"].to_string()).or_default();
            let now = (copy.switch_to(&person["id"]).history_ids().len() as u64, copy.counted());
            assert!(now.0 >= counts.0);
            *counts = now;
        }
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
            let now = json!(self.app.model().view());
            assert_eq!(self.app.view(), &now, "a change was kept from the page");
        }
    }

    fn wait(&mut self) {
        if self.app.wait(Duration::from_secs(self.random.random_range(0..15))) {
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
            let screen = self.app.screen();
            self.reached.add(match () {
                () if screen["journey"].is_object() => "journey: match ended",
                () if screen["inTournament"] == true => "tournament: match ended",
                () if screen["live"].is_object() => "live: match ended",
                () => "match ended",
            });
            for owner in list(&self.app.screen()["status"]["rewards"]) {
                let (finished, counted) =
                    self.counts.entry(owner["person"].to_string()).or_default();
                (*finished, *counted) = (*finished + 1, *counted + 1);
            }
        }
    }

    fn kill(&mut self) {
        let household = &self.app.model().household;
        let open = || household.matches.iter().filter(|it| it.has_started());
        let cases = [
            (open().any(|it| it.step().is_some()), "journey: killed in a match"),
            (household.tournament().is_some(), "tournament: killed in one"),
            (open().any(|it| it.has_net.contains(&true)), "net: killed with one"),
            (household.online_tables().next().is_some(), "live: killed in a match"),
        ];
        cases.into_iter().filter(|it| it.0).for_each(|(_, case)| self.reached.add(case));

        let mut reopened = self.app.reopened();
        assert_eq!(reopened.everything(), self.app.everything());
        assert_eq!(reopened.notices(), &json!([]));
        for person in list(&self.app.view()["people"]) {
            let counts = self.counts.get(&person["id"].to_string()).copied().unwrap_or_default();
            let finished = reopened.switch_to(&person["id"]).history_ids().len() as u64;
            assert_eq!((finished, reopened.counted()), counts);
        }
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
        if is_own_turn
            && self.app.screen()["looking"].is_null()
            && matches!(status, "waiting" | "trying" | "slipped" | "hint" | "hinted")
        {
            assert!(!list(&board["choices"]).is_empty(), "the player has no move");
        }
        if matches!(status, "hint" | "hinted") && self.app.screen()["looking"].is_null() {
            assert!(position.play(move_of(&board["suggestion"]).unwrap()).is_ok());
        }
    }

    /// What somebody who wants to get on would do, if it is plain.
    fn sensible_action(&mut self) -> Option<Value> {
        let (app, random) = (&self.app, &mut self.random);
        let kind = match app.status() {
            _ if matches!(app.screen()["stage"].as_str(), Some("drafted" | "unsent")) => "send",
            _ if app.screen()["tournament"]["next"].is_object()
                && app.screen()["kind"] != "menu" =>
            {
                "playNext"
            }
            _ if app.screen()["net"]["warning"].is_object() && random.random() => {
                let warned = &app.screen()["net"]["warning"]["move"];
                return Some(app.whole(json!({ "kind": "playAnyway", "move": warned })));
            }
            "paused" => "resume",
            "waiting" if random.random_bool(0.04) => "resign",
            _ if !app.screen()["looking"].is_null() => "lookAt",
            "over" if app.screen()["kind"] == "link" => ["review", "rematch"].choose(random)?,
            "wrong" | "slower" | "better" => "undo",
            "over" => ["review", "playAgain"].choose(random)?,
            "" if app.screen()["kind"] == "firstMinute" && app.board()["suggestion"].is_null() => {
                "goOn"
            }
            "example" | "solved" => ["next", "back"].choose(random)?,
            "hint" | "hinted" => return Some(app.tap(&app.board()["suggestion"])),
            "" if app.screen()["kind"] == "analyse" && random.random_bool(0.3) => {
                ["edit", "promote", "deleteMove"].choose(random)?
            }
            "trying" if app.screen()["kind"] == "puzzle" && random.random() => "hint",
            _ => return Some(app.tap(&app.board()["choices"].as_array()?.choose(random)?["move"])),
        };
        Some(app.whole(kind))
    }

    fn any_action(&mut self) -> Value {
        let (app, random) = (&self.app, &mut self.random);
        let [kind, own] = [
            "open open back start start start start start start import play change change people people \
             dismiss dialog suspend wake on on on on on on on on on on",
            "links history match review firstMinute puzzle analyse editor link arrival invitation tournament",
        ]
        .map(|words| one_of(words, random));
        let showing = app.screen()["kind"].as_str().unwrap();
        let screen =
            if random.random_bool(0.9) && actions_of(showing).is_some() { showing } else { own };
        let mut action = json!({ "kind": kind });
        match kind {
            "open" => {
                action["page"] = json!(one_of(
                    "menu settings statistics history guide journey puzzles opponents links analyse tournament tournament",
                    random
                ));
            }
            "start" => {
                action["what"] = any_of(
                    "cpu twoPlayer link link resume resume resume step onward puzzle nextStep nextStep",
                    app,
                    random,
                )
            }
            "people" => {
                action["action"] = any_of(
                    "add edit rename switch switch join remove resetStatistics resetScore",
                    app,
                    random,
                )
            }
            "on" => {
                action["screen"] =
                    json!({ screen: any_of(actions_of(screen).unwrap(), app, random) })
            }
            "change" => action["setting"] = any_setting(app, random),
            _ => action = any_of(kind, app, random),
        }
        action
    }
}

fn actions_of(screen: &str) -> Option<&'static str> {
    Some(match screen {
        "links" => "remove",
        "history" => "turnTo filter review",
        "match" => {
            "undo hint pause resume lookAt seat restart resign agreeDraw export playAgain playAnyway takeNet review analyse"
        }
        "review" => "step study goTo goTo undo tryAgain playOn analyse export",
        "firstMinute" => "goOn",
        "tournament" => "begin begin playNext playNext playNext leave close",
        "puzzle" => "hint undo next analyse review",
        "analyse" => "goTo promote deleteMove clear edit playOn export",
        "editor" => "place place setTurn setBoard clear done",
        "link" => "undo send resign claim remove export live live rematch review analyse",
        "invitation" => "join",
        "arrival" => "joinAs choose",
        _ => return None,
    })
}

fn one_of<'a>(words: &'a str, random: &mut Pcg64Mcg) -> &'a str {
    words.split(' ').collect::<Vec<_>>().choose(random).unwrap()
}

/// One of the ids in the list that `pointer` names, if it has any.
fn any_id(within: &Value, pointer: &str, random: &mut Pcg64Mcg) -> Option<Value> {
    let item = within.pointer(pointer)?.as_array()?.choose(random)?;
    item.get("id").or(item[0].get("id")).filter(|id| id.is_string()).cloned()
}

fn any_seat_change(app: &App, random: &mut Pcg64Mcg) -> Value {
    let choices = [
        json!({ "name": one_of("Ana ANA Bo Cy さくら ", random) }),
        json!({ "person": any_id(app.view(), "/people", random) }),
        json!({ "help": random.random_bool(0.7) }),
        json!({ "net": random.random_bool(0.7) }),
    ];
    json!({ "place": random.random_range(0..3), "set": choices.choose(random) })
}

fn any_setting(app: &App, random: &mut Pcg64Mcg) -> Value {
    let choices = [
        json!({ "side": one_of("x o", random) }),
        json!({ "seat": any_seat_change(app, random) }),
        json!({ "seat": any_seat_change(app, random) }),
        json!({ "clocks": { "seconds": [600, 20], "increment": 0 } }),
        json!({ "clocks": null }),
        json!({ "opponent": { "kind": one_of("level matchMe anyStrength", random), "level": Level::ALL.choose(random), "strength": random.random_range(300..=2_000) } }),
        json!({ "takeTurns": true }),
        json!({ one_of("quick lineupQuick", random): random.random_bool(0.7) }),
        json!({ "cpuNet": random.random_bool(0.5) }),
        json!({ "series": (["two", "three"].get(random.random_range(0..3))) }),
    ];
    choices.choose(random).unwrap().clone()
}

/// One of `kinds`, with every field that any action has: each takes those that it knows.
fn any_of(kinds: &str, app: &App, random: &mut Pcg64Mcg) -> Value {
    let (kind, screen) = (one_of(kinds, random), app.screen());
    let listed =
        ["/matches", "/unfinished", "/scores"].iter().find_map(|it| any_id(screen, it, random));
    let [person, other] = [(); 2].map(|()| any_id(app.view(), "/people", random));
    let game = game(one_of("x o", random));
    let line = screen["tree"]["line"].as_array().cloned().unwrap_or_default();
    let is_outdated = random.random_bool(0.25);
    let side = one_of("x o", random);
    let names = &["Ana", "Bo", "Cy", "さくら", "ana"][..random.random_range(2..=5)];
    let begin = tournament_of(names, random.random());
    json!({
        "kind": kind,
        "id": listed.filter(|_| random.random_bool(0.8)).or(person.clone()), "from": person, "into": other,
        "name": one_of("Ana ana Bo Cy さくら", random), "colour": "teal", "friend": one_of("Ana Di ", random),
        "side": Some(side).filter(|_| kind == "link" || random.random()), "player": side,
        "mark": Some(side).filter(|_| random.random()),
        "move": Move::from_index(random.random_range(0..81)), "board": random.random_range(1..=9),
        "fingerprint": app.board()["fingerprint"].as_u64().filter(|_| !is_outdated).unwrap_or(0),
        "path": line[..random.random_range(0..=line.len())], "moves": random.random_range(0..70),
        "index": random.random_range(0..10) * stand_in::BLUNDER_EVERY, "page": random.random_range(0..2),
        "place": random.random_range(0..5),
        "format": one_of("game position utttAi link", random), "extent": one_of("game line", random),
        "text": text_of(&game.moves()[..random.random_range(0..=game.moves().len())]),
        "purpose": one_of("review playOn analyse", random),
        "level": Level::ALL.get(random.random_range(0..12)), "step": path().collect::<Vec<_>>().choose(random),
        "puzzle": {
            "kind": one_of("daily length again rated theme lesson moment", random),
            "winIn": random.random_range(1..9), "theme": Theme::ALL.choose(random),
            "place": random.random_range(0..4),
        },
        "filter": { "against": screen["opponents"][0][0], "result": (["win", "loss"].get(random.random_range(0..3))) },
        "change": any_seat_change(app, random), "arrived": random.random_bool(0.6),
        "notice": { "kind": "engineFailed" }, "open": false, "quick": random.random_bool(0.3),
        "entries": begin["entries"], "terms": begin["terms"], "entrant": random.random_range(0..5),
        "action": one_of("draw takeTheirs goOn", random), "entropy": random.random::<[u8; 32]>(),
    })
}
