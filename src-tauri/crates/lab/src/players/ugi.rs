//! Another program, spoken to in the Universal Game Interface.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use sttt_rules::Game;

use super::{Allowance, Choice, Player};

/// How long an answer may take, beyond the time that was given for it.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Ugi {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Ugi {
    /// `command` is a program and its arguments, with spaces between them.
    pub(super) fn start(command: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().context("ugi: needs a command")?);
        let spawned = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot start {command}"))?;
        let (input, pipe) =
            child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        let (sender, output) = mpsc::channel();
        let lines = BufReader::new(pipe).lines().map_while(Result::ok);
        thread::spawn(move || lines.into_iter().try_for_each(|line| sender.send(line)));
        let mut ugi = Self { child, input, output };
        ugi.ask("ugi", "ugiok", PATIENCE)?;
        Ok(ugi)
    }

    /// Sends `commands`, and gives the words of the replies, up to a line that starts with `answer`.
    fn ask(&mut self, commands: &str, answer: &str, within: Duration) -> Result<Vec<String>> {
        self.input.write_all(format!("{commands}\n").as_bytes()).context("it has exited")?;
        let (deadline, mut words) = (Instant::now() + within, Vec::new());
        loop {
            let line = match self
                .output
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => bail!("it did not say {answer} in time"),
                Err(RecvTimeoutError::Disconnected) => bail!("it exited before saying {answer}"),
            };
            words.extend(line.split_whitespace().map(String::from));
            if line.split_whitespace().next() == Some(answer) {
                return Ok(words);
            }
        }
    }
}

impl Player for Ugi {
    fn new_game(&mut self, _: u64) -> Result<()> {
        self.ask("uginewgame\nisready", "readyok", PATIENCE).map(drop)
    }

    fn choose(&mut self, game: &Game, allowance: Allowance) -> Result<Choice> {
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let moves = if moves.is_empty() { moves } else { format!(" moves{moves}") };
        let limit = match allowance {
            Allowance::Millis(millis) => format!("movetime {millis}"),
            Allowance::Nodes(nodes) => format!("nodes {nodes}"),
        };
        let within = PATIENCE + allowance.limits().time.unwrap_or_default();
        let words =
            self.ask(&format!("position startpos{moves}\ngo {limit}"), "bestmove", within)?;
        let after =
            |name: &str| words.windows(2).rfind(|pair| pair[0] == name).map_or("", |pair| &pair[1]);
        let best = after("bestmove");
        Ok((
            best.parse().with_context(|| format!("it played {best:?}"))?,
            after("nodes").parse().unwrap_or(0),
        ))
    }
}

impl Drop for Ugi {
    fn drop(&mut self) {
        // It may have exited already, which is all that is wanted.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
