//! Reading one line of the protocol.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use sttt_engine::{Level, Limits, Strength};
use sttt_rules::{ByPlayer, Position};

pub(super) const MAX_HASH: usize = 1_024;
pub(super) const MAX_LINES: usize = 81;

pub(super) enum Command {
    Ugi,
    IsReady,
    NewGame,
    Hash(usize),
    Seed(u64),
    Level(Level),
    Rating(Option<Strength>),
    Lines(usize),
    Position(Position),
    Go(Go),
    Stop,
    Query(Question),
    Quit,
}

pub(super) enum Question {
    P1Turn,
    GameOver,
    Result,
}

#[derive(Default)]
pub(super) struct Go {
    limits: Limits,
    clock: ByPlayer<Option<Duration>>,
    increment: ByPlayer<Duration>,
    moves_to_go: Option<u32>,
    pub(super) infinite: bool,
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        Ok(match line.split_whitespace().collect::<Vec<_>>().as_slice() {
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["setoption", "name", name, "value", value] => option(name, value)?,
            ["setoption", ..] => bail!("write setoption name NAME value VALUE"),
            ["position", words @ ..] => Self::Position(position(words)?),
            ["go", words @ ..] => Self::Go(Go::read(words)?),
            ["stop"] => Self::Stop,
            ["query", "p1turn"] => Self::Query(Question::P1Turn),
            ["query", "gameover"] => Self::Query(Question::GameOver),
            ["query", "result"] => Self::Query(Question::Result),
            ["query", ..] => bail!("the questions are p1turn, gameover and result"),
            ["quit"] => Self::Quit,
            _ => bail!("unknown command"),
        })
    }
}

fn number<T: FromStr>(name: &str, word: Option<&str>) -> Result<T> {
    word.and_then(|word| word.parse().ok()).with_context(|| format!("{name} needs a whole number"))
}

fn option(name: &str, value: &str) -> Result<Command> {
    Ok(match name.to_ascii_lowercase().as_str() {
        "hash" => {
            let megabytes = number(name, Some(value))?;
            ensure!((1..=MAX_HASH).contains(&megabytes), "{name} is from 1 to {MAX_HASH}");
            Command::Hash(megabytes)
        }
        "seed" => Command::Seed(number(name, Some(value))?),
        "level" => Command::Level(value.parse()?),
        "rating" if value.parse() == Ok(0) => Command::Rating(None),
        "rating" => Command::Rating(Some(value.parse()?)),
        "multipv" => {
            let count = number(name, Some(value))?;
            ensure!((1..=MAX_LINES).contains(&count), "{name} is from 1 to {MAX_LINES}");
            Command::Lines(count)
        }
        _ => bail!("the options are Hash, Seed, Level, Rating and MultiPV"),
    })
}

fn position(words: &[&str]) -> Result<Position> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => Position::START,
        ["fen", fen @ ..] => fen.join(" ").parse()?,
        _ => bail!("a position is startpos or fen, then any moves"),
    };
    moves.iter().enumerate().skip(1).try_fold(start, |position, (number, word)| {
        let played = || anyhow::Ok(position.play(word.parse()?)?);
        played().with_context(|| format!("illegal move {number}, {word}"))
    })
}

impl Go {
    fn read(words: &[&str]) -> Result<Self> {
        let (mut go, mut words) = (Self::default(), words.iter().copied());
        let millis = |name, word| number(name, word).map(Duration::from_millis);
        // A match runner may let a clock run a little below zero.
        let clock = |name, word| {
            number(name, word).map(|left: i64| Some(Duration::from_millis(left.max(0) as u64)))
        };
        while let Some(name) = words.next() {
            match name {
                "infinite" => go.infinite = true,
                "nodes" => go.limits.nodes = Some(number(name, words.next())?),
                "depth" => go.limits.depth = Some(number::<u64>(name, words.next())?.min(81) as u8),
                "movetime" => go.limits.time = Some(millis(name, words.next())?),
                "p1time" => go.clock.x = clock(name, words.next())?,
                "p2time" => go.clock.o = clock(name, words.next())?,
                "p1inc" => go.increment.x = millis(name, words.next())?,
                "p2inc" => go.increment.o = millis(name, words.next())?,
                "movestogo" => go.moves_to_go = Some(number(name, words.next())?),
                _ => bail!("unknown limit {name}"),
            }
        }
        Ok(go)
    }

    /// The limits for the side to move in `position`, with a share of its clock.
    pub(super) fn limits(&self, position: &Position) -> Limits {
        let empty: usize =
            position.open_boards().iter().map(|at| position.empty_cells(at).len()).sum();
        // The last moves of a game are proven at once, so the clock is shared among fewer.
        let moves = self.moves_to_go.unwrap_or(u32::MAX).clamp(1, 3 + empty as u32 / 5);
        let mover = position.turn();
        let share =
            self.clock[mover].map(|left| (left / moves + self.increment[mover]).min(left / 2));
        Limits { time: share.into_iter().chain(self.limits.time).min(), ..self.limits }
    }
}
