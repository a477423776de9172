//! The real runtime behind standard input and output, for the browser tests. Never shipped.
//!
//! `bridge FOLDER [haptics]` reads one action a line as JSON, or `subscribe`, and prints one frame
//! a line.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::{env, fs};

use sttt_game::{Device, Document, Runtime, Storage, StorageError};

struct Folder(PathBuf);

fn refused(error: io::Error) -> StorageError {
    StorageError::Io(error.to_string())
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => serde_json::from_slice(&bytes.map_err(refused)?)
                .map(Some)
                .map_err(|error| StorageError::Damaged(error.to_string())),
        }
    }

    fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        fs::write(self.0.join(name), format!("{:#}", serde_json::json!(document))).map_err(refused)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        fs::rename(self.0.join(from), self.0.join(to)).map_err(refused)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = env::args().nth(1).ok_or("usage: bridge FOLDER [haptics]")?;
    let device = Device { haptics: env::args().any(|argument| argument == "haptics") };
    let runtime = Runtime::start(Folder(folder.into()), device);
    for line in io::stdin().lines() {
        match line?.as_str() {
            "subscribe" => runtime.subscribe(|frame| println!("{}", serde_json::json!(frame))),
            action => runtime.dispatch(serde_json::from_str(action)?),
        }
    }
    Ok(())
}
