//! The engine, and the thread that it searches on.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use sttt_engine::{Analysis, Engine, Level, Limits, Score, Strength};
use sttt_rules::{Move, Position};

pub(super) enum Task {
    /// Move as the app does.
    Play { strength: Strength, seed: u64 },
    /// Move as that level's rival does.
    PlayAs { level: Level, seed: u64 },
    /// With a count of `lines`, each is numbered.
    Search { limits: Limits, lines: Option<usize> },
    /// Search, and keep the move back until told to stop.
    Ponder { limits: Limits, lines: Option<usize> },
}

struct Running {
    thread: JoinHandle<(Option<Engine>, io::Result<()>)>,
    stop: Arc<AtomicBool>,
    endless: bool,
}

#[derive(Default)]
pub(super) struct Thinker {
    /// Made when it is first needed, and lent to the thread while that runs.
    engine: Option<Engine>,
    running: Option<Running>,
}

impl Thinker {
    /// Builds the tables now, so that the first search does not have to.
    pub(super) fn prepare(&mut self) {
        if self.running.is_none() {
            self.engine.get_or_insert_default();
        }
    }

    /// The engine, once any search has ended by itself.
    pub(super) fn idle(&mut self) -> Result<&mut Option<Engine>> {
        ensure!(!self.is_endless(), "an infinite search is running: send stop first");
        self.join()?;
        Ok(&mut self.engine)
    }

    pub(super) fn is_endless(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.endless)
    }

    /// Starts a search, which prints one `bestmove` even if `stop` is already set.
    pub(super) fn start(
        &mut self,
        position: Position,
        task: Task,
        stop: Arc<AtomicBool>,
    ) -> Result<()> {
        let mut engine = self.idle()?.take().unwrap_or_default();
        let (flag, endless) = (Arc::clone(&stop), matches!(task, Task::Ponder { .. }));
        let thread = thread::spawn(move || {
            answer(&mut io::stdout(), || (think(&mut engine, &position, &task, &flag), engine))
        });
        self.running = Some(Running { thread, stop, endless });
        Ok(())
    }

    pub(super) fn stop(&mut self) -> Result<()> {
        if let Some(running) = &self.running {
            running.stop.store(true, Ordering::Relaxed);
            running.thread.thread().unpark();
        }
        self.join()
    }

    fn join(&mut self) -> Result<()> {
        if let Some(running) = self.running.take() {
            let (engine, said) = running.thread.join().map_err(|_| anyhow!("the search failed"))?;
            self.engine = engine;
            said?;
        }
        Ok(())
    }
}

/// Says what `search` found, or that it panicked. An engine that did is not used again.
fn answer<E>(
    out: &mut impl Write,
    search: impl FnOnce() -> (Option<Move>, E),
) -> (Option<E>, io::Result<()>) {
    let (engine, why) = match panic::catch_unwind(AssertUnwindSafe(search)) {
        Ok((Some(best), engine)) => return (Some(engine), writeln!(out, "bestmove {best}")),
        Ok((None, engine)) => (Some(engine), "the game is over"),
        // The panic's own message is already on standard error.
        Err(_) => (None, "the search failed; standard error says why"),
    };
    (engine, writeln!(out, "info string go: {why}\nbestmove none"))
}

fn think(engine: &mut Engine, position: &Position, task: &Task, stop: &AtomicBool) -> Option<Move> {
    let best = match *task {
        Task::Play { strength, seed } => engine.choose(position, strength, seed, stop),
        Task::PlayAs { level, seed } => {
            engine.choose_as(position, level, level.strength(), seed, stop)
        }
        Task::Search { limits, lines } | Task::Ponder { limits, lines } => {
            search(engine, position, limits, lines, stop)
        }
    };
    while matches!(task, Task::Ponder { .. }) && !stop.load(Ordering::Relaxed) {
        thread::park();
    }
    best
}

fn search(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
    lines: Option<usize>,
    stop: &AtomicBool,
) -> Option<Move> {
    let start = Instant::now();
    let report = |found: &[Analysis]| {
        for (place, line) in (1..).zip(found) {
            if say_info(line, lines.map(|_| place), start.elapsed()).is_err() {
                stop.store(true, Ordering::Relaxed);
            }
        }
    };
    let best = match lines {
        Some(count @ 2..) => {
            engine.search_lines(position, count, limits, stop, report).into_iter().next()
        }
        _ => {
            engine.search_with_progress(position, limits, stop, |one| report(slice::from_ref(one)))
        }
    };
    best.map(|found| found.best)
}

fn say_info(found: &Analysis, place: Option<usize>, elapsed: Duration) -> io::Result<()> {
    let Analysis { depth, nodes, .. } = found;
    let score = match found.score {
        Score::Win { plies } => format!("mate {}", plies.div_ceil(2)),
        Score::Loss { plies } => format!("mate -{}", plies / 2),
        Score::Draw => "cp 0".into(),
        Score::Estimate { centi } => format!("cp {centi}"),
    };
    let (time, nps) =
        (elapsed.as_millis(), u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let place = place.map_or(String::new(), |place| format!(" multipv {place}"));
    let pv: String = found.pv.iter().map(|mv| format!(" {mv}")).collect();
    writeln!(
        io::stdout(),
        "info depth {depth}{place} score {score} time {time} nodes {nodes} nps {nps} pv{pv}"
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_search_that_panics_says_so_and_still_answers() {
        let mut out = Vec::new();
        let (engine, said) = super::answer::<()>(&mut out, || panic!("a fault in the search"));
        assert!(engine.is_none() && said.is_ok());
        let expected =
            "info string go: the search failed; standard error says why\nbestmove none\n";
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
