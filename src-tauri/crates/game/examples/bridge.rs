//! The real runtime behind standard input and output, for the browser tests. Never shipped.
//!
//! `bridge FOLDER [haptics]` reads one action a line as JSON, or `subscribe`, and prints one frame
//! a line.

use std::{env, io};

use sttt_game::files::Directory;
use sttt_game::{Device, Runtime};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = env::args().nth(1).ok_or("usage: bridge FOLDER [haptics]")?;
    let device = Device { haptics: env::args().any(|argument| argument == "haptics") };
    let runtime = Runtime::start(Directory::new(folder.into()), device);
    for line in io::stdin().lines() {
        match line?.as_str() {
            "subscribe" => runtime.subscribe(|frame| println!("{}", serde_json::json!(frame))),
            action => runtime.dispatch(serde_json::from_str(action)?),
        }
    }
    Ok(())
}
