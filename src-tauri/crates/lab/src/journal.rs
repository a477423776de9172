//! Long jobs: numbered tasks on several threads, whose results are kept so that the job can resume.

use std::fs::{self, File, OpenOptions};
use std::io::{Read, Write};
use std::ops::{ControlFlow, Range};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

/// A text file with a line that describes a job, then a line for each finished task.
pub(crate) struct Journal(File);

impl Journal {
    /// Opens or starts the journal of `job`, and gives the lines of the tasks that it holds.
    pub(crate) fn open(path: &Path, job: &str) -> Result<(Self, Vec<String>)> {
        let mut text = String::new();
        let file = OpenOptions::new().read(true).append(true).create(true).open(path);
        let file = file.and_then(|mut file| file.read_to_string(&mut text).map(|_| file));
        let mut journal = Self(file.with_context(|| format!("cannot open {}", path.display()))?);
        journal.0.try_lock().with_context(|| format!("another run is using {}", path.display()))?;
        let header = format!("# {job}");
        match text.lines().next() {
            None => journal.append(&header)?,
            Some(found) => {
                ensure!(found == header, "{} belongs to another job: {found}", path.display());
                journal.0.set_len(whole_lines(&text).len() as u64)?;
            }
        }
        Ok((journal, tasks(&text).map(String::from).collect()))
    }

    pub(crate) fn append(&mut self, line: &str) -> Result<()> {
        self.0.write_all(format!("{line}\n").as_bytes()).context("cannot write the results")
    }
}

/// The lines of a journal's finished tasks.
pub(crate) fn tasks(text: &str) -> impl Iterator<Item = &str> {
    whole_lines(text).lines().skip(1)
}

/// Leaves out a last line that was cut short.
fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

/// Replaces a file in one step, so that a job that is killed leaves the old one whole.
pub(crate) fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    let written = fs::write(&unfinished, contents).and_then(|()| fs::rename(unfinished, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// A bar on standard error, shown only in a terminal.
pub(crate) fn progress(range: &Range<usize>) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    let bar = ProgressBar::new(range.end as u64).with_position(range.start as u64);
    bar.with_style(style.expect("the template is valid"))
}

/// Does each of `tasks` with a worker from `new_worker`, one for each thread, and hands the results
/// to `collect` in order, until it breaks.
pub(crate) fn run<T: Send, W: FnMut(usize) -> Result<T>>(
    tasks: Range<usize>,
    threads: usize,
    new_worker: impl Fn() -> Result<W> + Sync,
    mut collect: impl FnMut(T, &ProgressBar) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let bar = progress(&tasks);
    let next = AtomicUsize::new(tasks.start);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads.max(1)] {
            let (new_worker, next) = (&new_worker, &next);
            scope.spawn(move || match new_worker() {
                Err(error) => drop(sender.send(Err(error))),
                Ok(mut work) => loop {
                    let task = next.fetch_add(1, Ordering::Relaxed);
                    if task >= tasks.end
                        || sender.send(work(task).map(|done| (task, done))).is_err()
                    {
                        break;
                    }
                },
            });
        }
        let (mut wanted, mut early) = (tasks.start, std::collections::HashMap::new());
        for result in results {
            early.extend([result?]);
            while let Some(done) = early.remove(&wanted) {
                wanted += 1;
                bar.inc(1);
                if collect(done, &bar)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}
