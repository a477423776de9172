//! The web app's shell: it gives the game a browser's clock and store, and decides nothing.
//! `ui/src/shell/web` is the other end.
//!
//! A [`model::Model`] and a [`thinker::Thinker`] run in separate workers, so that a tap never waits
//! for a search. What passes between them is JSON that only they read.

#![cfg(target_family = "wasm")]
#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod folder;
mod model;
mod thinker;

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// A panic ends its worker, and says why only here.
#[wasm_bindgen(start)]
fn log_panics() {
    console_error_panic_hook::set_once();
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data can be written as JSON")
}
