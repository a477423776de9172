//! What a player does, and what they can see of it.

use serde_json::{Value, json};
use sttt_live::Table;
use sttt_rules::Move;

use super::{App, each, game, list, moves_of};
use crate::Action;
use crate::job::Answer;

impl App {
    /// Sends an action that has to be accepted. See [`Self::whole`] for its short forms.
    #[track_caller]
    pub(crate) fn act(&mut self, action: impl Into<Value>) -> &mut Self {
        self.send(self.whole(action));
        assert!(!self.cue_kinds().contains(&"refused"), "{}", self.cues()[0]);
        self
    }

    /// Sends an action that has to be refused and change nothing, and returns the reason.
    #[track_caller]
    pub(crate) fn refusal(&mut self, action: impl Into<Value>) -> Value {
        let state = |app: &Self| (app.view().clone(), app.job(), app.disk.files());
        let before = state(self);
        self.send(self.whole(action));
        assert_eq!(self.cue_kinds(), ["refused"]);
        assert!(state(self) == before, "a refused action has changed something");
        self.cues()[0]["reason"].clone()
    }

    #[track_caller]
    pub(crate) fn refuses(&mut self, action: impl Into<Value>, reason: &str) -> &mut Self {
        assert_eq!(self.refusal(action)["kind"], reason);
        self
    }

    /// A bare string is an action with no fields. One that does not work on every screen is taken
    /// for that of the screen which is showing.
    pub(crate) fn whole(&self, action: impl Into<Value>) -> Value {
        let action = tagged(action);
        if serde_json::from_value::<Action>(action.clone()).is_ok() {
            return action;
        }
        json!({ "kind": "on", "screen": { self.screen()["kind"].as_str().unwrap(): action } })
    }

    /// `start("cpu")`, `start("twoPlayer")` and the rest of `Start`.
    #[track_caller]
    pub(crate) fn start(&mut self, what: impl Into<Value>) -> &mut Self {
        self.act(json!({ "kind": "start", "what": tagged(what) }))
    }

    #[track_caller]
    pub(crate) fn start_puzzle(&mut self, choice: impl Into<Value>) -> &mut Self {
        self.act(self.puzzle_action(choice))
    }

    /// A bare `"daily"` is today's easy one.
    pub(crate) fn puzzle_action(&self, choice: impl Into<Value>) -> Value {
        let mut puzzle = tagged(choice);
        if puzzle == json!({ "kind": "daily" }) {
            puzzle["place"] = json!(0);
        }
        json!({ "kind": "start", "what": { "kind": "puzzle", "puzzle": puzzle } })
    }

    #[track_caller]
    pub(crate) fn people(&mut self, action: impl Into<Value>) -> &mut Self {
        self.act(json!({ "kind": "people", "action": tagged(action) }))
    }

    #[track_caller]
    pub(crate) fn set(&mut self, setting: &str, value: impl Into<Value>) -> &mut Self {
        self.act(json!({ "kind": "change", "setting": { setting: value.into() } }))
    }

    #[track_caller]
    pub(crate) fn set_level(&mut self, level: &str) -> &mut Self {
        self.set("opponent", json!({ "kind": "level", "level": level }))
    }

    /// A step of the journey.
    #[track_caller]
    pub(crate) fn take(&mut self, step: Value) -> &mut Self {
        self.start(json!({ "kind": "step", "step": step }))
    }

    /// Invites a friend to a live match.
    #[track_caller]
    pub(crate) fn invite(&mut self, side: &str, quick: bool, entropy: [u8; 32]) -> &mut Self {
        self.start(
            json!({ "kind": "link", "side": side, "friend": "", "quick": quick, "live": entropy }),
        )
    }

    /// That of the one live match.
    pub(crate) fn table(&mut self) -> Table {
        self.model().household.live_matches().next().expect("a live match").1.table.clone()
    }

    /// Opens the latest live match, from the list.
    pub(crate) fn resume_live(&mut self) -> &mut Self {
        let listed = list(&self.menu().open("links")["matches"]);
        let id =
            listed.iter().find(|it| !it["live"].is_null()).expect("a live match")["id"].clone();
        self.start(json!({ "kind": "resume", "id": id }))
    }

    /// Lets the net's search end, and tries a move that it warns of.
    #[track_caller]
    pub(crate) fn slip(&mut self) -> &mut Self {
        let poor = self.guess().screen()["net"]["pitfalls"][0]["move"].clone();
        assert_eq!(self.act(self.tap(poor)).cue_kinds(), ["warned"]);
        self
    }

    /// Plays the move that the net has warned of.
    #[track_caller]
    pub(crate) fn insist(&mut self) -> &mut Self {
        self.act(json!({ "kind": "playAnyway", "move": self.screen()["net"]["warning"]["move"] }))
    }

    /// Types these two into the line-up.
    #[track_caller]
    pub(crate) fn line_up(&mut self, names: [&str; 2]) -> &mut Self {
        for (place, name) in names.into_iter().enumerate() {
            self.set("seat", json!({ "place": place, "set": { "name": name } }));
        }
        self
    }

    pub(crate) fn open(&mut self, page: &str) -> &Value {
        self.act(json!({ "kind": "open", "page": page })).screen()
    }

    pub(crate) fn menu(&mut self) -> &mut Self {
        self.open("menu");
        self
    }

    /// The latest unfinished match of this mode, by way of the menu.
    #[track_caller]
    pub(crate) fn resume(&mut self, mode: &str) -> &mut Self {
        let unfinished = list(&self.open("menu")["unfinished"]);
        let id = unfinished.iter().find(|it| it["players"]["mode"] == mode).expect("a match")["id"]
            .clone();
        self.start(json!({ "kind": "resume", "id": id }))
    }

    #[track_caller]
    pub(crate) fn import(&mut self, text: &str, purpose: &str) -> &mut Self {
        self.act(json!({ "kind": "import", "text": text, "purpose": purpose }))
    }

    /// The whole of the game that is showing.
    #[track_caller]
    pub(crate) fn export(&mut self, format: &str) -> String {
        let action = json!({ "kind": "export", "format": format, "extent": "game" });
        self.act(action).cues()[0]["text"].as_str().unwrap().into()
    }

    /// In a review: shows the board after so many of the game's moves.
    #[track_caller]
    pub(crate) fn seek(&mut self, moves: usize) -> &mut Self {
        self.act(json!({ "kind": "goTo", "path": list(&self.screen()["game"])[..moves] }))
    }

    #[track_caller]
    pub(crate) fn back_up(&mut self) -> String {
        self.act("backUp").cues()[0]["text"].as_str().unwrap().into()
    }

    /// With the default answers, and gives the plan that was carried out.
    #[track_caller]
    pub(crate) fn restore(&mut self, backup: &str) -> Value {
        self.inspect(backup).act(json!({ "kind": "restore", "action": { "kind": "confirm" } }));
        self.cues()[0]["plan"].clone()
    }

    /// The action of a tap on the board as it is now.
    pub(crate) fn tap(&self, mv: impl serde::Serialize) -> Value {
        json!({ "kind": "play", "move": mv, "fingerprint": self.board()["fingerprint"] })
    }

    /// Plays for both sides, the CPU included.
    #[track_caller]
    pub(crate) fn play_all(&mut self, moves: &[Move]) -> &mut Self {
        for &mv in moves {
            match self.status() {
                "cpuThinking" => self.answer(Answer::CpuMove(mv)),
                _ => self.act(self.tap(mv)),
            };
        }
        self
    }

    #[track_caller]
    pub(crate) fn play(&mut self, moves: &str) -> &mut Self {
        self.play_all(&moves_of(moves))
    }

    /// Plays the rest of the reference game with this label.
    #[track_caller]
    pub(crate) fn finish(&mut self, label: &str) -> &mut Self {
        self.play_all(&game(label).moves()[self.marks()..])
    }

    #[track_caller]
    pub(crate) fn play_suggestion(&mut self) -> &mut Self {
        self.act(self.tap(&self.board()["suggestion"]))
    }

    /// Follows the hints to the end of the puzzle.
    #[track_caller]
    pub(crate) fn solve(&mut self) -> &mut Self {
        while self.status() != "solved" {
            self.act("hint").play_suggestion().guess();
        }
        self
    }

    /// How many of the current person's own mistakes are kept.
    pub(crate) fn mistakes(&mut self) -> usize {
        self.model().household.me().progress.mistakes.len()
    }

    /// How many matches the statistics count.
    pub(crate) fn counted(&mut self) -> u64 {
        let statistics = self.open("statistics");
        let cpu = ["/overall/wins", "/overall/draws", "/overall/losses"];
        let two_player = ["/twoPlayer/wins/x", "/twoPlayer/wins/o", "/twoPlayer/draws"];
        let totals = cpu.iter().chain(&two_player).map(|it| statistics.pointer(it).unwrap());
        totals.map(|total| total.as_u64().unwrap()).sum()
    }

    /// The current person's whole history, latest first.
    pub(crate) fn history_ids(&mut self) -> Vec<Value> {
        let pages = 0..self.menu().open("history")["pages"].as_u64().unwrap();
        let page = |page| {
            each(&self.act(json!({ "kind": "turnTo", "page": page })).screen()["matches"], "/id")
        };
        pages.map(page).flat_map(|ids| list(&ids).to_vec()).collect()
    }

    /// Adds a person, who becomes the current one, and gives their id.
    #[track_caller]
    pub(crate) fn add_person(&mut self, name: &str) -> Value {
        self.people(json!({ "kind": "add", "name": name, "colour": "purple" })).me()
    }

    #[track_caller]
    pub(crate) fn name_me(&mut self, name: &str) -> &mut Self {
        self.people(json!({ "kind": "edit", "id": self.me(), "name": name, "colour": "teal" }))
    }

    pub(crate) fn me(&self) -> Value {
        self.view()["current"].clone()
    }

    #[track_caller]
    pub(crate) fn switch_to(&mut self, id: &Value) -> &mut Self {
        self.people(json!({ "kind": "switch", "id": id }))
    }

    /// The [belongings](Self::belongings) of each person, and who is current.
    pub(crate) fn everything(&mut self) -> Value {
        let (people, me) = (self.view()["people"].clone(), self.me());
        let theirs: Vec<_> =
            list(&people).iter().map(|it| self.switch_to(&it["id"]).belongings()).collect();
        self.switch_to(&me);
        json!({ "people": people, "current": me, "theirs": theirs })
    }

    /// Everything that lasts, as the pages show it. Ends on the menu.
    pub(crate) fn belongings(&mut self) -> Value {
        let pages = ["statistics", "history", "journey", "puzzles", "links", "tournament"]
            .map(|it| self.open(it).clone());
        self.menu();
        json!({ "pages": pages, "menu": self.screen(), "settings": self.view()["settings"] })
    }

    /// The mode of the match that is showing, who the CPU is and the person's side.
    pub(crate) fn terms(&self) -> Value {
        let players = &self.screen()["players"];
        let second = if players["firstSide"] == "x" { "o" } else { "x" };
        json!([players["mode"], players["seats"][second]["who"], players["firstSide"]])
    }

    /// The names of X and O in the match that is showing.
    pub(crate) fn names(&self) -> Value {
        let seats = &self.screen()["players"]["seats"];
        json!([seats["x"]["name"], seats["o"]["name"]])
    }

    /// The current person's running scores, latest first: each opponent's name, and the wins.
    pub(crate) fn scores(&mut self) -> Value {
        let scores = list(&self.open("statistics")["scores"]).iter();
        scores.map(|it| json!([it[0]["name"], it[1]["wins"]])).collect()
    }

    pub(crate) fn has_notice(&self, kind: &str, file: &str) -> bool {
        list(self.notices()).contains(&json!({ "kind": kind, "file": file }))
    }
}

/// The action that begins a tournament, in which only the first has the net.
pub(crate) fn tournament_of(names: &[&str], quick: bool) -> Value {
    let entry = |name: &&str| json!({ "who": { "name": name }, "hasNet": *name == names[0] });
    let entries: Vec<_> = names.iter().map(entry).collect();
    let terms = json!({ "quick": quick, "help": false, "clocks": null });
    json!({ "kind": "begin", "entries": entries, "terms": terms })
}

fn tagged(action: impl Into<Value>) -> Value {
    match action.into() {
        Value::String(kind) => json!({ "kind": kind }),
        action => action,
    }
}
