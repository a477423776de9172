//! Builds the UI before Tauri embeds it, so that plain `cargo run` and `cargo install` work.

use std::path::Path;
use std::process::Command;

const INPUTS: [&str; 6] = [
    "ui/src",
    "ui/index.html",
    "ui/vite.config.ts",
    "ui/japanese-phrases.ts",
    "ui/relay-address.js",
    "package-lock.json",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
    }
    for variable in ["STTT_WEB_URL", "STTT_RELAY_URL", "STTT_FOR_PLAYERS"] {
        println!("cargo::rerun-if-env-changed={variable}");
    }
    if !Path::new("node_modules/vite").exists() {
        npm(&["ci", "--include=dev"])?;
    }
    npm(&["run", "build:ui"])?;
    Ok(tauri_build::try_build(tauri_build::Attributes::new())?)
}

fn npm(args: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    // Cargo reads this script's standard output as instructions.
    match Command::new(program).args(args).stdout(std::io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` failed with {status}", args.join(" "))),
        Err(error) => Err(format!("building the UI needs Node.js, but npm did not start: {error}")),
    }
}
