//! What a player does, and what they can see of it.

use serde_json::{Value, json};
use sttt_rules::Move;

use super::{App, each, game, list, moves_of};
use crate::job::Answer;

impl App {
    /// Sends an action that has to be accepted. A bare string is an action with no fields.
    #[track_caller]
    pub(crate) fn act(&mut self, action: impl Into<Value>) -> &mut Self {
        self.send(whole(action));
        assert!(!self.cue_kinds().contains(&"refused"), "{}", self.cues()[0]);
        self
    }

    /// Sends an action that has to be refused and change nothing, and returns the reason.
    #[track_caller]
    pub(crate) fn refusal(&mut self, action: impl Into<Value>) -> Value {
        let state = |app: &Self| (app.view().clone(), app.job(), app.disk.operations());
        let before = state(self);
        self.send(whole(action));
        assert_eq!(self.cue_kinds(), ["refused"]);
        assert_eq!(state(self), before);
        self.cues()[0]["reason"].clone()
    }

    #[track_caller]
    pub(crate) fn refuses(&mut self, action: impl Into<Value>, reason: &str) -> &mut Self {
        assert_eq!(self.refusal(action)["kind"], reason);
        self
    }

    #[track_caller]
    pub(crate) fn set(&mut self, setting: &str, value: impl Into<Value>) -> &mut Self {
        self.act(json!({ "kind": "change", "setting": { setting: value.into() } }))
    }

    pub(crate) fn open(&mut self, page: &str) -> &Value {
        self.act(json!({ "kind": "open", "page": page })).screen()
    }

    #[track_caller]
    pub(crate) fn resume(&mut self, mode: &str) -> &mut Self {
        self.act(json!({ "kind": "continue", "mode": mode }))
    }

    #[track_caller]
    pub(crate) fn import(&mut self, text: &str, purpose: &str) -> &mut Self {
        self.act(json!({ "kind": "import", "text": text, "purpose": purpose }))
    }

    /// The action of a tap on the board as it is now.
    pub(crate) fn tap(&self, mv: impl serde::Serialize) -> Value {
        json!({ "kind": "play", "move": mv, "turn": self.board()["turn"] })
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
        let pages = 0..self.act("menu").open("history")["pages"].as_u64().unwrap();
        let page = |page| {
            each(&self.act(json!({ "kind": "turnTo", "page": page })).screen()["matches"], "/id")
        };
        pages.map(page).flat_map(|ids| list(&ids).to_vec()).collect()
    }

    /// Adds a person, who becomes the current one, and gives their id.
    #[track_caller]
    pub(crate) fn add_person(&mut self, name: &str) -> Value {
        self.act(json!({ "kind": "addPerson", "name": name, "colour": "purple" })).me()
    }

    pub(crate) fn me(&self) -> Value {
        self.view()["current"].clone()
    }

    #[track_caller]
    pub(crate) fn switch_to(&mut self, id: &Value) -> &mut Self {
        self.act(json!({ "kind": "switchPerson", "id": id }))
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
        let pages =
            ["statistics", "history", "learn", "puzzles", "links"].map(|it| self.open(it).clone());
        self.act("menu");
        json!({ "pages": pages, "menu": self.screen(), "settings": self.view()["settings"] })
    }

    /// The kind of the match that is showing, the CPU's level and the person's side.
    pub(crate) fn terms(&self) -> Value {
        json!(["kind", "level", "side"].map(|field| &self.screen()["setup"][field]))
    }

    pub(crate) fn has_notice(&self, kind: &str, file: &str) -> bool {
        list(self.notices()).contains(&json!({ "kind": kind, "file": file }))
    }
}

fn whole(action: impl Into<Value>) -> Value {
    match action.into() {
        Value::String(kind) => json!({ "kind": kind }),
        action => action,
    }
}
