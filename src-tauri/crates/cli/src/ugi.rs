//! `sttt ugi`: the engine over the Universal Game Interface.

mod command;
mod listener;
mod thinker;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use command::{Command, Go, MAX_HASH, MAX_LINES, Question};
use listener::Heard;
use sttt_engine::{Engine, Level, Limits, Strength};
use sttt_rules::{Outcome, Player, Position};
use thinker::{Task, Thinker};

pub(crate) fn run() -> Result<()> {
    let mut session = Session {
        position: Position::START,
        level: Level::Master,
        rating: None,
        seed: 0,
        lines: None,
        thinker: Thinker::default(),
    };
    for heard in listener::listen() {
        let Heard { line, command, stop } = heard?;
        let done = match command {
            Ok(Command::Quit) => return session.thinker.stop(),
            parsed => parsed.and_then(|command| session.obey(command, stop).context(line)),
        };
        if let Err(error) = done {
            say(&format!("info string {error:#}").replace(char::is_control, " "))?;
        }
    }
    // At the end of a piped script, let the last search finish.
    if session.thinker.is_endless() {
        session.thinker.stop()
    } else {
        session.thinker.idle().map(drop)
    }
}

struct Session {
    position: Position,
    level: Level,
    /// Takes the place of the level.
    rating: Option<Strength>,
    seed: u64,
    /// `MultiPV`, once it has been set.
    lines: Option<usize>,
    thinker: Thinker,
}

impl Session {
    fn obey(&mut self, command: Command, stop: Arc<AtomicBool>) -> Result<()> {
        match command {
            Command::Ugi => introduce()?,
            Command::IsReady => {
                self.thinker.prepare();
                say("readyok")?;
            }
            Command::NewGame => {
                self.thinker.idle()?.iter_mut().for_each(Engine::clear);
                self.position = Position::START;
            }
            Command::Hash(megabytes) => *self.thinker.idle()? = Some(Engine::with_hash(megabytes)),
            Command::Seed(seed) => self.seed = seed,
            Command::Level(level) => (self.level, self.rating) = (level, None),
            Command::Rating(rating) => self.rating = rating,
            Command::Lines(count) => self.lines = Some(count),
            Command::Position(position) => self.position = position,
            Command::Go(go) => self.thinker.start(self.position, self.task(&go), stop)?,
            Command::Stop | Command::Quit => self.thinker.stop()?,
            Command::Query(question) => say(&format!("response {}", self.answer(&question)))?,
        }
        Ok(())
    }

    fn task(&self, go: &Go) -> Task {
        let limits = go.limits(&self.position);
        if go.infinite {
            Task::Ponder { limits, lines: self.lines }
        } else if let Some(strength) = self.rating {
            Task::Play { strength, seed: self.seed }
        } else if self.level == Level::Master && limits != Limits::default() {
            Task::Search { limits, lines: self.lines }
        } else {
            Task::PlayAs { level: self.level, seed: self.seed }
        }
    }

    fn answer(&self, question: &Question) -> String {
        match (question, self.position.outcome()) {
            (Question::P1Turn, _) => (self.position.turn() == Player::X).to_string(),
            (Question::GameOver, outcome) => outcome.is_some().to_string(),
            (Question::Result, Some(Outcome::Win(Player::X))) => "p1win".into(),
            (Question::Result, Some(Outcome::Win(Player::O))) => "p2win".into(),
            (Question::Result, Some(Outcome::Draw)) => "draw".into(),
            (Question::Result, None) => "none".into(),
        }
    }
}

fn introduce() -> io::Result<()> {
    let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
    say(concat!("id name Super Tic-Tac-Toe ", env!("CARGO_PKG_VERSION")))?;
    say("id author the Super Tic-Tac-Toe project")?;
    say(&format!(
        "option name Hash type spin default {} min 1 max {MAX_HASH}",
        Engine::DEFAULT_HASH
    ))?;
    say(&format!("option name Seed type spin default 0 min 0 max {}", i32::MAX))?;
    say(&format!("option name Level type combo default {}{levels}", Level::Master))?;
    say(&format!("option name Rating type spin default 0 min 0 max {}", Strength::MAX))?;
    say(&format!("option name MultiPV type spin default 1 min 1 max {MAX_LINES}"))?;
    say("ugiok")
}

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}
