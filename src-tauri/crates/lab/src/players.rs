//! The players that a match can be between.

mod simple;
mod uct;
mod ugi;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ai_ultimate_tictactoe as rival;
use anyhow::{Context, Error, Result, bail};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use sttt_engine::network::Network;
use sttt_engine::{Engine, Habit, Level, Limits, Strength};
use sttt_rules::{Game, Move};

pub(crate) use self::simple::novice_moves;
use crate::rivals::advice;
use crate::weights;

/// What a player may spend on a move, unless it has a budget of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Allowance {
    Millis(u32),
    Nodes(u64),
}

impl Allowance {
    pub(crate) fn limits(self) -> Limits {
        match self {
            Self::Millis(millis) => Limits::time(Duration::from_millis(millis.into())),
            Self::Nodes(nodes) => Limits::nodes(nodes),
        }
    }
}

/// A move, and the nodes that were searched for it.
pub(crate) type Choice = (Move, u64);

pub(crate) trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;

    /// `game` must not be over.
    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Choice>;
}

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub(crate) enum Entrant {
    Random,
    Novice,
    Uct {
        playouts: Option<u64>,
    },
    Crate,
    Rival(Level, Strength),
    /// The CPU, following the advice against a habit.
    Advised(Habit, Strength),
    Cpu(Strength),
    Engine {
        network: Option<PathBuf>,
    },
    Ugi {
        command: String,
    },
}

const ENTRANTS: &str = "random, novice, uct, uct:PLAYOUTS, crate, a level, LEVEL:STRENGTH, a strength, engine, engine:NETWORK or ugi:COMMAND";

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.split_once(':').map_or((text, None), |(kind, rest)| (kind, Some(rest))) {
            ("random", None) => Self::Random,
            ("novice", None) => Self::Novice,
            ("uct", playouts) => Self::Uct { playouts: playouts.map(str::parse).transpose()? },
            ("crate", None) => Self::Crate,
            ("engine", network) => Self::Engine { network: network.map(PathBuf::from) },
            ("ugi", Some(command)) => Self::Ugi { command: command.into() },
            _ if text.parse::<i64>().is_ok() => Self::Cpu(text.parse()?),
            (level, strength) => match level.parse() {
                Ok(level) => {
                    Self::Rival(level, strength.map_or(Ok(Level::strength(level)), str::parse)?)
                }
                Err(_) => bail!("a player is {ENTRANTS}"),
            },
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "random"),
            Self::Novice => write!(f, "novice"),
            Self::Uct { playouts: None } => write!(f, "uct"),
            Self::Uct { playouts: Some(playouts) } => write!(f, "uct:{playouts}"),
            Self::Crate => write!(f, "crate"),
            Self::Rival(level, strength) if *strength == level.strength() => write!(f, "{level}"),
            Self::Rival(level, strength) => write!(f, "{level}:{strength}"),
            Self::Advised(_, strength) => write!(f, "advised:{strength}"),
            Self::Cpu(strength) => write!(f, "{strength}"),
            Self::Engine { network: None } => write!(f, "engine"),
            Self::Engine { network: Some(path) } => write!(f, "engine:{}", path.display()),
            Self::Ugi { command } => write!(f, "ugi:{command}"),
        }
    }
}

impl Entrant {
    /// Whether it plays a whole game in a few milliseconds.
    pub(crate) fn is_quick(&self) -> bool {
        match *self {
            Self::Random | Self::Novice => true,
            Self::Uct { playouts } => playouts.is_some_and(|playouts| playouts <= 300),
            Self::Rival(_, strength) | Self::Advised(_, strength) | Self::Cpu(strength) => {
                strength <= Level::Expert.strength()
            }
            Self::Crate | Self::Engine { .. } | Self::Ugi { .. } => false,
        }
    }

    pub(crate) fn start(&self) -> Result<Box<dyn Player>> {
        let rng = Pcg64Mcg::seed_from_u64(0);
        let ours = |engine| Box::new(Ours { engine, entrant: self.clone(), seed: 0 });
        Ok(match self {
            Self::Random => Box::new(simple::Simple { rng, novice: false }),
            Self::Novice => Box::new(simple::Simple { rng, novice: true }),
            Self::Uct { playouts } => Box::new(uct::Uct::new(rng, *playouts)),
            Self::Crate => Box::new(rival::Searcher::new()),
            Self::Rival(..) | Self::Advised(..) | Self::Cpu(_) | Self::Engine { network: None } => {
                ours(Engine::new())
            }
            Self::Engine { network: Some(path) } => {
                let network = Arc::new(Network::new(&weights::read(path)?));
                ours(Engine::with_network(network, Engine::DEFAULT_HASH))
            }
            Self::Ugi { command } => Box::new(ugi::Ugi::start(command)?),
        })
    }
}

struct Ours {
    engine: Engine,
    entrant: Entrant,
    seed: u64,
}

impl Player for Ours {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.engine.clear();
        self.seed = seed;
        Ok(())
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Choice> {
        let (position, stop) = (game.position(), &AtomicBool::new(false));
        let (engine, seed, uncounted) = (&mut self.engine, self.seed, |mv| (mv, 0));
        let choice = match self.entrant {
            Entrant::Cpu(strength) => engine.choose(position, strength, seed, stop).map(uncounted),
            Entrant::Rival(level, strength) => {
                engine.choose_as(position, level, strength, seed, stop).map(uncounted)
            }
            Entrant::Advised(habit, strength) => {
                let liking = |mv| advice::liking(habit, position, mv);
                engine.choose_with(position, strength, &liking, seed, stop).map(uncounted)
            }
            _ => engine.search(position, allowance.limits(), stop).map(|it| (it.best, it.nodes)),
        };
        choice.context("the engine found no move")
    }
}

impl Player for rival::Searcher {
    fn new_game(&mut self, _: u64) -> Result<()> {
        *self = Self::new();
        Ok(())
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Choice> {
        let theirs = |mv: &Move| rival::Move::new(mv.board.index() as u8, mv.cell.index() as u8);
        let moves: Vec<_> = game.moves().iter().map(theirs).collect();
        let (node_limit, soft_time_ms) = match allowance {
            Allowance::Millis(millis) => (u64::MAX, millis),
            Allowance::Nodes(nodes) => (nodes, 0),
        };
        let options = rival::SearchOptions { max_depth: 64, node_limit, soft_time_ms };
        let report = self.search(rival::Position::from_moves(&moves)?, options);
        let best = report
            .best_move
            .and_then(|mv| Move::from_index(usize::from(9 * mv.board() + mv.cell())));
        Ok((best.context("the crate found no move")?, report.nodes))
    }
}
