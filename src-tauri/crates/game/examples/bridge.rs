//! The real runtime behind standard input and output, for the browser tests. Never shipped.
//!
//! `bridge FOLDER [haptics]` reads one action a line as JSON, `subscribe`, or `backup PATH`, and
//! prints one frame a line.

use std::{env, fs, io};

use sttt_game::{Capabilities, Directory, PlainFiles, Runtime};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = env::args().nth(1).ok_or("usage: bridge FOLDER [haptics]")?;
    let capabilities = Capabilities { haptics: env::args().any(|argument| argument == "haptics") };
    let runtime = Runtime::start(Directory::new(folder.into(), PlainFiles), capabilities);
    for line in io::stdin().lines() {
        match line?.as_str() {
            "subscribe" => runtime.subscribe(|frame| println!("{}", serde_json::json!(frame))),
            line => match line.strip_prefix("backup ") {
                Some(path) => runtime.inspect_backup(fs::read(path)?),
                None => runtime.dispatch(serde_json::from_str(line)?),
            },
        }
    }
    Ok(())
}
