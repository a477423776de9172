//! The web app's shell. It decides nothing.

#![cfg(target_family = "wasm")]
