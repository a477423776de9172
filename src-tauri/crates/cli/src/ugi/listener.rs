//! Reads ahead on a thread of its own, so that no waiting command can hold back `stop` or `quit`.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result, anyhow};

use super::command::Command;
use crate::input::read_line;

/// The longest real command, a position and a whole game, is under 500 bytes.
const MAX_LINE: usize = 4_096;

/// One line of input.
pub(super) struct Heard {
    pub(super) line: String,
    pub(super) command: Result<Command>,
    /// Set as soon as a later `stop` or `quit` is read.
    pub(super) stop: Arc<AtomicBool>,
}

/// The commands of standard input, in order.
pub(super) fn listen() -> Receiver<io::Result<Heard>> {
    let (queue, commands) = mpsc::channel();
    thread::spawn(move || {
        let (mut input, mut stop) = (io::stdin().lock(), Arc::<AtomicBool>::default());
        while let Some(text) = read_line(&mut input, MAX_LINE).transpose() {
            let Some(heard) = text.map(|text| hear(&text, &mut stop)).transpose() else { continue };
            let failed = heard.is_err();
            if queue.send(heard).is_err() || failed {
                break;
            }
        }
    });
    commands
}

fn hear(text: &str, stop: &mut Arc<AtomicBool>) -> Option<Heard> {
    let line = text.trim_start_matches('\u{feff}').trim();
    let command = match line {
        _ if text.len() > MAX_LINE => Err(anyhow!("a line is at most {MAX_LINE} bytes")),
        "" => return None,
        _ => line.parse::<Command>().with_context(|| line.to_owned()),
    };
    if let Ok(Command::Stop | Command::Quit) = command {
        std::mem::take(stop).store(true, Ordering::Relaxed);
    }
    Some(Heard { line: line.to_owned(), command, stop: Arc::clone(stop) })
}
