//! What is done on a device between restores. Most of it is actions, but long runs of moves and the
//! facts of lessons and puzzles are put straight into the household.

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};
use sttt_coach::{PuzzleId, Theme};
use sttt_rules::notation::{MatchLink, Record, ToPlay};
use sttt_rules::{Game, Move, Player};

use super::History;
use crate::board::fingerprint_of;
use crate::fact::What;
use crate::id::{PlayerId, hash};
use crate::job::{Answer, Job};
use crate::journey::chapters::CHAPTERS;
use crate::journey::{Attempt, Step};
use crate::matches::Match;
use crate::matches::ending::Ending;
use crate::matches::link::{LinkMatch, LinkStage};
use crate::matches::live::Live;
use crate::model::Model;
use crate::move_tree::MoveTree;
use crate::now::DAY;
use crate::person::Colour;
use crate::person::progress::ProblemId;
use crate::screens::Screen;
use crate::tests::harness::{game, link_to, tournament_of};

/// So few that they often meet.
const NAMES: [&str; 4] = ["Mia", "Bo", "Cy", "Gran"];
static GAMES: LazyLock<[Game; 3]> = LazyLock::new(|| ["x", "o", "draw"].map(game));

impl History<'_> {
    pub(super) fn play(&mut self, at: usize) {
        let (name, step): (_, fn(&mut Self, usize)) = match self.random.random_range(0..124) {
            0..14 => ("match begun", Self::begin),
            14..24 => ("match carried on", Self::carry_on),
            24..38 => ("match ended", Self::end),
            38..48 => ("match played through", |it, at| {
                it.begin(at);
                it.end(at);
            }),
            48..64 => ("link played", Self::play_link),
            64..67 => ("link opened late", Self::open_link),
            67..87 => ("people changed", Self::change_people),
            87..91 => ("progress made", Self::learn),
            91..94 => ("analysis", Self::analyse),
            94..98 => ("setting changed", Self::change_setting),
            98..110 => ("tournament played", Self::play_tournament),
            110..122 => ("live match played", Self::play_live),
            _ => ("wrong clock", Self::set_clock),
        };
        self.note(at, name);
        step(self, at);
        self.devices[at].send(json!({ "kind": "open", "page": "menu" }));
        // A review that is given up is recorded like any other, and costs no thought.
        if self.random.random() && self.devices[at].model().job().is_some() {
            self.devices[at].answer(Answer::Failed);
        }
    }

    /// A way to go on with something that stays open.
    pub(super) fn pastime(&mut self) -> fn(&mut Self, usize) {
        let dabble = |it: &mut Self, at| {
            if it.random.random_ratio(2, 3) {
                it.carry_on(at)
            } else {
                it.end(at)
            }
            it.devices[at].send(json!({ "kind": "open", "page": "menu" }));
        };
        self.pick(&[
            Self::analyse,
            dabble,
            dabble,
            Self::play_link,
            Self::play_link,
            Self::play_link,
            Self::play_tournament,
            Self::play_live,
        ])
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.random).unwrap().clone()
    }

    fn start(&mut self, at: usize, what: Value) {
        self.devices[at].send(json!({ "kind": "start", "what": what }));
    }

    fn on(&mut self, at: usize, screen: &str, action: Value) {
        self.devices[at].send(json!({ "kind": "on", "screen": { screen: action } }));
    }

    fn set(&mut self, at: usize, setting: Value) {
        self.devices[at].send(json!({ "kind": "change", "setting": setting }));
    }

    fn tap(&mut self, at: usize, game: &Game, mv: Move) {
        let fingerprint = fingerprint_of(game.position());
        self.devices[at].send(json!({ "kind": "play", "move": mv, "fingerprint": fingerprint }));
        if let Some(Job::FindPitfalls { .. }) = self.devices[at].model().job() {
            self.devices[at].answer(Answer::Pitfalls(Vec::new()));
        }
    }

    /// One of the first few, so that two devices often choose alike.
    fn any_move(&mut self, game: &Game) -> Move {
        let legal = game.position().legal_moves();
        self.pick(&legal[..legal.len().min(3)])
    }

    /// A whole game that goes on from `game`.
    fn sequel(&mut self, game: &Game) -> Option<&'static [Move]> {
        let moves = GAMES.iter().map(Game::moves).filter(|it| it.starts_with(game.moves()));
        moves.choose(&mut self.random)
    }

    /// Unless it is of the journey, it replaces any unfinished match of its kind, which may be a
    /// rated loss.
    fn begin(&mut self, at: usize) {
        let kind = self.pick(&["cpu", "cpu", "twoPlayer", "twoPlayer", "step"]);
        let (quick, net) = (self.random.random_ratio(1, 5), self.random.random_ratio(1, 3));
        if kind != "twoPlayer" {
            self.set(at, json!({ "quick": quick }));
            self.set(at, json!({ "cpuNet": net }));
        } else if self.random.random() {
            let (place, name) = (self.pick(&[0, 1]), self.pick(&NAMES));
            let series = self.pick(&[None, Some("two")]);
            self.set(at, json!({ "seat": { "place": place, "set": { "name": name } } }));
            self.set(at, json!({ "seat": { "place": place, "set": { "net": net } } }));
            self.set(at, json!({ "lineupQuick": quick }));
            self.set(at, json!({ "series": series }));
        }
        let is_played = |it: &&Step| matches!(it, Step::Match(_) | Step::Challenge(_));
        let step = CHAPTERS[1].steps.iter().filter(is_played).choose(&mut self.random);
        self.start(at, json!({ "kind": kind, "step": step }));
        self.make_first_moves(at);
    }

    /// In the match that has just been begun, unless one was taken up instead.
    fn make_first_moves(&mut self, at: usize) {
        let matches = &self.devices[at].household().matches;
        let Some(mut open) = matches.iter().find(|it| !it.has_started()).cloned() else { return };
        if open.first_chosen() > 0 {
            let moves = if open.is_quick() { 2 } else { 1 };
            (0..moves).for_each(|_| open.game.play(self.any_move(&open.game)).unwrap());
        } else {
            let moves = &self.sequel(&open.game).unwrap()[..self.pick(&[2, 2, 3, 21])];
            moves.iter().for_each(|&mv| open.game.play(mv).unwrap());
        }
        open.commit_if_far_enough();
        self.devices[at].household().matches.put(open);
    }

    fn resumable(&mut self, at: usize) -> Option<Match> {
        self.devices[at].household().resumable().choose(&mut self.random).map(|&it| it.clone())
    }

    fn carry_on(&mut self, at: usize) {
        let Some(mut open) = self.resumable(at) else { return self.begin(at) };
        if self.random.random_ratio(1, 5) {
            self.start(at, json!({ "kind": "resume", "id": open.id }));
            return self.on(at, "match", json!({ "kind": "undo" }));
        }
        let next = self.sequel(&open.game).map(|moves| moves[open.game.moves().len()]);
        let mv = next.filter(|_| self.random.random()).unwrap_or_else(|| self.any_move(&open.game));
        open.game.play(mv).unwrap();
        open.help.x.hint |= self.random.random_ratio(1, 4);
        open.help.x.net |= self.random.random_ratio(1, 4);
        if open.game.position().outcome().is_none() && open.clocks.is_none() {
            self.devices[at].household().matches.put(open);
        }
    }

    fn end(&mut self, at: usize) {
        let Some(mut open) = self.resumable(at) else { return self.begin(at) };
        let sequel = self.sequel(&open.game).filter(|_| self.random.random());
        let Some((&last, moves)) = sequel.and_then(<[_]>::split_last) else {
            self.start(at, json!({ "kind": "resume", "id": open.id }));
            let kind = self.pick(&["resign", "resign", "agreeDraw"]);
            return self.on(at, "match", json!({ "kind": kind }));
        };
        moves[open.game.moves().len()..].iter().for_each(|&mv| open.game.play(mv).unwrap());
        self.devices[at].household().matches.put(open.clone());
        self.start(at, json!({ "kind": "resume", "id": open.id }));
        match open.cpu_to_move() {
            Some(_) => self.devices[at].answer(Answer::CpuMove(last)),
            None => self.tap(at, &open.game, last),
        }
    }

    fn play_tournament(&mut self, at: usize) {
        self.devices[at].send(json!({ "kind": "open", "page": "tournament" }));
        let quick = self.random.random_ratio(1, 5);
        self.on(at, "tournament", tournament_of(&NAMES, quick));
        let (kind, entrant) = (self.random.random_range(0..10), self.pick(&[0, 1, 2, 3]));
        match kind {
            0 => self.on(at, "tournament", json!({ "kind": "close" })),
            1 => self.on(at, "tournament", json!({ "kind": "leave", "entrant": entrant })),
            _ => {
                self.on(at, "tournament", json!({ "kind": "playNext" }));
                self.make_first_moves(at);
                if kind > 3 {
                    self.on(at, "match", json!({ "kind": "resign" }));
                }
            }
        }
        self.devices[at].send(json!({ "kind": "open", "page": "menu" }));
    }

    /// One turn of each side. The friend's messages come as links, which can be opened again late.
    fn play_live(&mut self, at: usize) {
        let household = self.devices[at].household();
        let links = household.links_of(household.device.current);
        if let Some(id) = links.iter().find(|it| it.live.is_some()).map(|it| it.current.id) {
            self.start(at, json!({ "kind": "resume", "id": id }));
        } else {
            let (side, live) = (self.pick(&Player::ALL), self.random.random::<[u8; 32]>());
            self.start(at, json!({ "kind": "link", "side": side, "friend": "", "live": live }));
        }
        let Some(Live { table, is_restored, .. }) = self.live_showing(at) else { return };
        if is_restored {
            self.note(at, "live: restored and gone on with");
            self.on(at, "link", json!({ "kind": "live", "action": "goOn" }));
        }
        let game = table.standing().game;
        if table.can_move() && self.random.random_ratio(3, 4) {
            let mv = self.any_move(&game);
            self.tap(at, &game, mv);
        } else {
            let action = self.pick(&["resign", "draw", "rematch", "takeTheirs"]);
            self.on(at, "link", json!({ "kind": "live", "action": action }));
        }
        if let Some(ours) = self.live_showing(at) {
            let text = link_to(self.live_friend.answer(&ours.table, &mut self.random));
            self.inbox.push(text.clone());
            self.import(at, text);
        }
    }

    fn live_showing(&mut self, at: usize) -> Option<Live> {
        let Model { screen: Screen::Link(shown), household, .. } = self.devices[at].model() else {
            return None;
        };
        household.my_link(shown.id())?.live.clone()
    }

    fn play_link(&mut self, at: usize) {
        let household = self.devices[at].household();
        let links = household.links_of(household.device.current);
        let by_link = links.into_iter().filter(|it| it.live.is_none());
        let Some(link) = by_link.choose(&mut self.random).cloned() else {
            let (side, friend) = (self.pick(&Player::ALL), self.pick(&["", "Bo", "Noor"]));
            let quick = self.random.random_ratio(1, 3);
            self.start(
                at,
                json!({ "kind": "link", "side": side, "friend": friend, "quick": quick }),
            );
            return self.on(at, "link", json!({ "kind": "send" }));
        };
        self.start(at, json!({ "kind": "resume", "id": link.current.id }));
        let kind = match (link.stage(), self.random.random_range(0..10)) {
            (_, 0) => "remove",
            (LinkStage::Over, _) => "rematch",
            (_, 1..4) => "resign",
            (LinkStage::Waiting, _) => return self.hear_from_friend(at, &link),
            (LinkStage::YourMove, chance) => {
                let mv = self.any_move(&link.current.game);
                self.tap(at, &link.current.game, mv);
                if chance == 4 {
                    return;
                }
                "send"
            }
            (LinkStage::Drafted | LinkStage::Unsent, _) => "send",
        };
        self.on(at, "link", json!({ "kind": kind }));
    }

    fn hear_from_friend(&mut self, at: usize, link: &LinkMatch) {
        let (mut game, sender) = (link.current.game.clone(), link.side().opponent());
        let resigns = self.random.random_ratio(1, 4);
        if !resigns {
            game.play(self.any_move(&game)).unwrap();
        }
        let mut record = Record::new(game);
        record.dealt = link.current.dealt;
        if resigns {
            Ending::resigned(sender).write_to(&mut record);
        }
        let name = self.devices[at].household().totals().name_of(link.friend());
        record.names[sender] = name.given();
        let to_play = ToPlay {
            id: link.id_of_links(),
            previous: link.previous.map(|id| id.0),
            sender,
            sender_id: Some(hash(name.spelling())),
        };
        self.inbox.push(format!(
            "#m={}",
            MatchLink { record, to_play: Some(to_play), live: None }.payload()
        ));
        self.import(at, self.inbox[self.inbox.len() - 1].clone());
    }

    fn open_link(&mut self, at: usize) {
        if let Some(text) = self.inbox.choose(&mut self.random).cloned() {
            self.import(at, text);
        }
    }

    fn import(&mut self, at: usize, text: String) {
        self.devices[at].send(json!({ "kind": "import", "text": text, "purpose": "review" }));
        let me = self.devices[at].household().device.current;
        let choose = json!({ "kind": "choose", "arrived": self.random.random::<bool>() });
        for answer in [json!({ "kind": "joinAs", "id": me }), choose] {
            if let Screen::Arrival(_) = self.devices[at].model().screen {
                self.on(at, "arrival", answer);
            }
        }
    }

    fn change_people(&mut self, at: usize) {
        let totals = self.devices[at].household().totals();
        let people: Vec<_> = totals.people.iter().map(|it| it.id).collect();
        let others: Vec<_> = totals.others.keys().copied().chain([PlayerId::NOBODY]).collect();
        let guests: Vec<_> = totals.others.values().filter(|it| !it.is_friend()).cloned().collect();
        let (id, other) = (self.pick(&people), self.pick(&people));
        let (name, colour) = (self.pick(&NAMES), self.pick(&Colour::ALL[..3]));
        let is_a_guests = guests.iter().any(|it| it.name.given().as_deref() == Some(name));
        let added = if is_a_guests { "guest made a person" } else { "person added" };
        let (case, action) = match self.random.random_range(0..20) {
            0..5 => (added, json!({ "kind": "add", "name": name, "colour": colour })),
            5..8 => {
                ("renamed", json!({ "kind": "edit", "id": id, "name": name, "colour": colour }))
            }
            8 => ("renamed", json!({ "kind": "rename", "id": self.pick(&others), "name": name })),
            9..12 if id != other => {
                ("join in People", json!({ "kind": "join", "from": id, "into": other }))
            }
            12..16 if people.len() > 1 => ("person removed", json!({ "kind": "remove", "id": id })),
            16..19 => ("statistics reset", json!({ "kind": "resetStatistics" })),
            19 => ("score reset", json!({ "kind": "resetScore" })),
            _ => ("switched", json!({ "kind": "switch", "id": id })),
        };
        self.note(at, case);
        self.devices[at].send(json!({ "kind": "people", "action": action }));
    }

    fn learn(&mut self, at: usize) {
        let (person, day) =
            (self.devices[at].household().device.current, self.devices[at].now().today);
        let problem = ProblemId::Puzzle(PuzzleId(self.pick(&[1, 2, 3])), 800);
        let facts = [
            What::Tried { person, problem, right: self.random.random(), day },
            What::Solved { person, problem, daily: self.pick(&[None, Some(day)]) },
            What::Journeyed {
                person,
                step: self.pick(CHAPTERS[1].steps),
                attempt: self.pick(&[Attempt::Missed, Attempt::Passed]),
            },
            What::StrategyLesson { person, theme: self.pick(Theme::ALL) },
        ];
        for what in facts.into_iter().filter(|_| self.random.random()) {
            self.devices[at].household().record(what);
        }
    }

    fn analyse(&mut self, at: usize) {
        let mut game = self.devices[at].household().analysis().tree.main_line();
        game.play(self.any_move(&game)).unwrap();
        self.devices[at].household().set_analysis(MoveTree::of(game), true);
    }

    fn change_setting(&mut self, at: usize) {
        let level = self.pick(&["beginner", "hard"]);
        let setting = match self.random.random_range(0..4) {
            0 => json!({ "appearance": "dark" }),
            1 => json!({ "takeTurns": true }),
            _ => json!({ "opponent": { "kind": "level", "level": level } }),
        };
        self.set(at, setting);
    }

    fn set_clock(&mut self, at: usize) {
        let days = self.pick(&[-36_500, -1, 36_500]);
        let now = self.devices[at].now();
        (now.timestamp, now.today) = (now.timestamp + DAY * i64::from(days), now.today + days);
    }
}
